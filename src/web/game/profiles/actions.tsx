// Naming, renaming and deleting.

import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { InputError } from '../../../engine/input-error.ts';
import { GUEST_ID, gamesPlayed, type Profile } from '../../../profiles/profile.ts';
import type { SuspendedGame } from '../../../profiles/suspended.ts';
import { counted } from '../../../text/numbers.ts';
import { dateAndTimeText, replayName } from '../kinds/index.ts';
import { Dialog, Keypad } from '../menu.tsx';
import { reasonFor } from '../saving/storage.ts';
import { useShell } from '../shell.ts';

interface Props {
  profile: Profile;
  /** Whether they stand in a list, beside those of other profiles. */
  listed?: boolean;
}

/** Rename and Delete. Key it by the profile, so that an open question never passes on to another. */
export function ProfileActions({ profile, listed }: Props): JSX.Element {
  const { library, store, refresh } = useShell();
  const [dialog, setDialog] = useState<'rename' | 'delete'>();
  const close = (): void => setDialog(undefined);
  const { id, name } = profile;
  const [verb, noun] = id === GUEST_ID ? ['Erase', 'records'] : ['Delete', 'profile'];
  const label = (action: string): string | undefined => (listed ? `${action} ${name}` : undefined);
  return (
    <div class="actions">
      {id !== GUEST_ID && (
        <button type="button" aria-label={label('Rename')} onClick={() => setDialog('rename')}>
          Rename
        </button>
      )}
      <button
        type="button"
        class={listed ? undefined : 'danger'}
        aria-label={label(verb)}
        onClick={() => setDialog('delete')}
      >
        {listed ? verb : `${verb} ${noun}`}
      </button>
      {dialog === 'rename' && (
        <NameDialog
          title="Rename"
          initial={name}
          save={(typed, cancel) => store.rename(id, typed, cancel).then(refresh)}
          close={close}
        />
      )}
      {dialog === 'delete' && (
        <ConfirmDelete
          suspended={library.suspended.filter(({ profileId }) => profileId === id)}
          remove={() => store.remove(id)}
          close={close}
        >
          the power, {counted(gamesPlayed(profile), 'game')} and replays of <bdi>{name}</bdi>
        </ConfirmDelete>
      )}
    </div>
  );
}

interface NameProps {
  title: string;
  initial?: string;
  /** `cancel` is aborted when the dialog closes, which it can while storage stalls. */
  save(name: string, cancel: AbortSignal): Promise<void>;
  close(): void;
}

export function NameDialog({ title, initial = '', save, close }: NameProps): JSX.Element {
  const [name, setName] = useState(initial);
  const [problem, setProblem] = useState('');
  const [closing] = useState(() => new AbortController());
  useLayoutEffect(() => () => closing.abort(), []);
  const submit = (event: Event): void => {
    event.preventDefault();
    save(name, closing.signal).then(close, (error) =>
      setProblem(error instanceof InputError ? error.message : `Not saved: ${reasonFor(error)}.`),
    );
  };
  return (
    <Dialog title={title}>
      <form class="stack" onSubmit={submit}>
        <div class="field">
          <label for="name">Name</label>
          <input
            id="name"
            type="text"
            dir="auto"
            data-first
            autoComplete="off"
            value={name}
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        </div>
        <Keypad label="Letters" keys="ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-" edit={setName} />
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        <div class="actions">
          <button type="submit" class="primary">
            Save
          </button>
          <button type="button" data-back onClick={close}>
            Cancel
          </button>
        </div>
      </form>
    </Dialog>
  );
}

interface DeleteProps {
  /** What is to go, as the object of "Delete". */
  children: ComponentChildren;
  /** Those that go with it. */
  suspended: readonly SuspendedGame[];
  remove(): Promise<void>;
  close(): void;
}

/** Asks before anything stored is deleted, and then shows the profiles that are left. */
export function ConfirmDelete({ children, suspended, remove, close }: DeleteProps): JSX.Element {
  const { go, notify, refresh } = useShell();
  const confirm = async (): Promise<void> => {
    // At once, since storage may keep it waiting, and it is too late to keep anything.
    close();
    try {
      await remove();
      await refresh();
      go({ screen: 'profiles' });
    } catch (error) {
      notify(`Nothing was deleted: ${reasonFor(error)}.`);
    }
  };
  return (
    <Dialog title="Delete">
      <p>Delete {children}? This cannot be undone.</p>
      {suspended.length > 0 && (
        <div>
          <p>This also deletes {counted(suspended.length, 'suspended game')}:</p>
          <ul>
            {suspended.map(({ id, replay, date }) => (
              <li key={id}>
                {replayName(replay)}, {dateAndTimeText(date)}
              </li>
            ))}
          </ul>
        </div>
      )}
      <div class="actions">
        <button type="button" data-back onClick={close}>
          Keep
        </button>
        <button type="button" class="danger" onClick={confirm}>
          Delete for good
        </button>
      </div>
    </Dialog>
  );
}
