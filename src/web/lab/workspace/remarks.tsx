// What stands beside the pictures: how the comparison stands, the held buttons and the keys.

import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../../../engine/button.ts';
import type { Action } from '../../shared/input/bindings.ts';
import { keyLabel } from '../../shared/input/labels.ts';
import { settings } from '../../shared/settings.ts';
import { Icon } from '../../shared/widgets/transport.tsx';
import type { LabProps } from '../page/lab.ts';

const ICONS = { good: 'tick', bad: 'alert', waiting: 'wait' } as const;

interface BannerProps {
  tone: keyof typeof ICONS;
  /** What a screen reader announces, so it must not change with every frame. */
  text: string;
  children?: ComponentChildren;
}

/** How the comparison stands. */
export function Banner({ tone, text, children }: BannerProps): JSX.Element {
  return (
    <div class={`banner row small ${tone}`}>
      <Icon name={ICONS[tone]} />
      <p role="status">{text}</p>
      {children}
    </div>
  );
}

/** Why there is no emulator yet. */
export function EmulatorBanner({ lab: { emulator } }: LabProps): JSX.Element {
  const problem = emulator.problem.value;
  if (problem === undefined) return <Banner tone="waiting" text="Loading the emulator" />;
  return (
    <Banner tone="bad" text={`The emulator did not load: ${problem}.`}>
      <button type="button" onClick={() => emulator.start()}>
        Try again
      </button>
    </Banner>
  );
}

type Name = keyof typeof Button;

/** x, y, width, height and the corners' radius. */
const SHAPES: Record<Name, readonly number[]> = {
  Left: [0, 22, 22, 20, 2],
  Right: [42, 22, 22, 20, 2],
  Up: [22, 0, 20, 22, 2],
  Down: [22, 42, 20, 22, 2],
  Select: [70, 54, 20, 8, 4],
  Start: [95, 54, 20, 8, 4],
  C: [78, 14, 26, 26, 13],
  B: [108, 22, 26, 26, 13],
  A: [138, 12, 26, 26, 13],
};

/** A pad with the held buttons lit. */
export function HeldButtons({ buttons, third }: { buttons: number; third?: boolean }): JSX.Element {
  const names = (Object.keys(SHAPES) as Name[]).filter((name) => third || name !== 'C');
  const held = names.filter((name) => buttons & Button[name]);
  return (
    <svg
      class="pad"
      viewBox="0 0 164 64"
      role="img"
      aria-label={`Held: ${held.join(', ') || 'nothing'}`}
    >
      <rect x={20} y={20} width={24} height={24} />
      {names.map((name) => {
        const [x, y, width, height, rx] = SHAPES[name];
        return (
          <g key={name} class={held.includes(name) ? 'lit' : undefined}>
            <rect {...{ x, y, width, height, rx }} />
            {name.length === 1 && (
              <text x={x + 13} y={y + 17.5}>
                {name}
              </text>
            )}
          </g>
        );
      })}
    </svg>
  );
}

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
    <p class="key-hints row muted">
      {hints.map(([meaning, ...inputs]) => (
        <span key={meaning}>
          {inputs.map((input) => labelOf(input) && <kbd key={input}>{labelOf(input)}</kbd>)}
          {meaning}
        </span>
      ))}
    </p>
  );
}
