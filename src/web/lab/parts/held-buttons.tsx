import type { JSX } from 'preact';
import { Button } from '../../../engine/button.ts';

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
