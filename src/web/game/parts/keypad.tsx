import type { JSX } from 'preact';

interface Props {
  label: string;
  keys: string;
  edit(change: (typed: string) => string): void;
}

/** Shown to a gamepad, which cannot type. */
export function Keypad({ label, keys, edit }: Props): JSX.Element {
  return (
    <fieldset class="letters" aria-label={label}>
      {[...keys].map((key) => (
        <button key={key} type="button" onClick={() => edit((typed) => typed + key)}>
          {key}
        </button>
      ))}
      <button
        type="button"
        class="erase"
        onClick={() => edit((typed) => [...typed].slice(0, -1).join(''))}
      >
        Erase
      </button>
    </fieldset>
  );
}
