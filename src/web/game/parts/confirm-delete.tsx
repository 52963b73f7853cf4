import type { ComponentChildren, JSX } from 'preact';
import { useShell } from '../context.ts';
import { reasonFor } from '../saving/reason.ts';
import { Dialog } from './menu.tsx';

interface Props {
  /** What is to go, as the object of "Delete". */
  children: ComponentChildren;
  remove(): Promise<void>;
  close(): void;
}

/** Asks before anything stored is deleted, and then shows the profiles that are left. */
export function ConfirmDelete({ children, remove, close }: Props): JSX.Element {
  const { go, notify, refresh } = useShell();
  const confirm = async (): Promise<void> => {
    try {
      await remove();
      await refresh();
      go({ screen: 'profiles' });
    } catch (error) {
      notify(`Nothing was deleted: ${reasonFor(error)}.`);
    }
    close();
  };
  return (
    <Dialog title="Delete">
      <p>Delete {children}? This cannot be undone.</p>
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
