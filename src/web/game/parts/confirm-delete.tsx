import type { ComponentChildren, JSX } from 'preact';
import type { SuspendedGame } from '../../../profiles/suspended.ts';
import { counted } from '../../../text/numbers.ts';
import { useShell } from '../context.ts';
import { dateAndTimeText, replayName } from '../names.ts';
import { reasonFor } from '../saving/reason.ts';
import { Dialog } from './menu.tsx';

interface Props {
  /** What is to go, as the object of "Delete". */
  children: ComponentChildren;
  /** Those that go with it. */
  suspended: readonly SuspendedGame[];
  remove(): Promise<void>;
  close(): void;
}

/** Asks before anything stored is deleted, and then shows the profiles that are left. */
export function ConfirmDelete({ children, suspended, remove, close }: Props): JSX.Element {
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
