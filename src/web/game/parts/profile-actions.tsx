import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { GUEST_ID, gamesPlayed, type Profile } from '../../../profiles/profile.ts';
import { counted } from '../../../text/numbers.ts';
import { useShell } from '../context.ts';
import { ConfirmDelete } from './confirm-delete.tsx';
import { NameDialog } from './name-dialog.tsx';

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
