import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { InputError } from '../../../engine/input-error.ts';
import { reasonFor } from '../saving/reason.ts';
import { Keypad } from './keypad.tsx';
import { Dialog } from './menu.tsx';

interface Props {
  title: string;
  initial?: string;
  /** `cancel` is aborted when the dialog closes, which it can while storage stalls. */
  save(name: string, cancel: AbortSignal): Promise<void>;
  close(): void;
}

export function NameDialog({ title, initial = '', save, close }: Props): JSX.Element {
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
        <label class="field">
          Name
          <input
            type="text"
            dir="auto"
            data-first
            autoComplete="off"
            value={name}
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        </label>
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
