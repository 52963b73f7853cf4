import type { JSX } from 'preact';
import type { Action } from '../../shared/input/bindings.ts';
import { keyLabel } from '../../shared/input/labels.ts';
import { settings } from '../../shared/settings.ts';

/** An input is one of the game's actions, or else a key's code. */
export type Hint = [meaning: string, ...inputs: string[]];

/** For browsers that do not tell their layout. */
const SIGNS: Record<string, string> = {
  Comma: ',',
  Period: '.',
  BracketLeft: '[',
  BracketRight: ']',
};

function labelOf(input: string): string | undefined {
  const { keys } = settings.current;
  const code = input in keys ? keys[input as Action][0] : input;
  if (code === undefined) return undefined;
  return keyLabel(code).length > 1 && code in SIGNS ? SIGNS[code] : keyLabel(code);
}

/** The user's own keys. */
export function KeyHints({ hints }: { hints: Hint[] }): JSX.Element {
  return (
    <p class="key-hints muted">
      {hints.map(([meaning, ...inputs]) => (
        <span key={meaning}>
          {inputs.map((input) => labelOf(input) && <kbd key={input}>{labelOf(input)}</kbd>)}
          {meaning}
        </span>
      ))}
    </p>
  );
}
