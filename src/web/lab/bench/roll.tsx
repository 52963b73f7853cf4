// The inputs as a piano roll: a row for each button, and a column for each frame near the cursor.

import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../../engine/button.ts';
import { MAX_SEEKABLE_FRAMES } from '../../../input/inputs.ts';
import { grouped } from '../../../text/numbers.ts';
import type { Track } from '../../shared/reel.ts';
import { Check, Dropdown } from '../../shared/widgets/fields.tsx';
import type { DetailProps } from '../page/lab.ts';
import { useGridKeys } from './grid-keys.ts';

const BUTTON_NAMES = Object.keys(Button) as (keyof typeof Button)[];
const COLUMN_PIXELS = 27;
const LABEL_PIXELS = 56;

export function Roll({ lab, cursor }: DetailProps): JSX.Element {
  const { bench } = lab;
  const { timeline, at, game } = cursor;
  const versus = 'opponent' in timeline.setup;
  const [all, setAll] = useState(false);
  const [side, setSide] = useState<Track>(0);
  const track = versus ? side : 0;
  const names = BUTTON_NAMES.filter((name) => all || game.ruleSet.buttons & Button[name]);

  const box = useRef<HTMLDivElement>(null);
  const [columns, setColumns] = useState(10);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setColumns(Math.max(5, Math.floor((contentRect.width - LABEL_PIXELS) / COLUMN_PIXELS))),
    );
    observer.observe(box.current as Element);
    return () => observer.disconnect();
  }, []);

  // The columns stay under the pointer, and move only when the cursor would leave them.
  const view = useRef({ first: 1, at: -1, columns }).current;
  const [, redraw] = useState({});
  if (view.columns !== columns) Object.assign(view, { first: 1, at: -1, columns });
  if (view.at !== at && (at < view.first || at >= view.first + columns))
    view.first = at - (columns >> 1);
  view.first = Math.max(1, Math.min(view.first, MAX_SEEKABLE_FRAMES - columns + 1));
  view.at = at;
  const keys = useGridKeys(columns, names.length, (way) => {
    view.first += way;
    redraw({});
  });
  const points = Array.from({ length: columns }, (_, x) => view.first + x);
  const frameOf = (point: number): number => timeline.firstFrame + point;
  const columnClass = (point: number): string | undefined => {
    if (point === at) return 'cursor';
    return point > timeline.length ? 'beyond' : undefined;
  };
  const held = timeline.buttonsInto(at, track);

  return (
    <div class="roll" ref={box}>
      <div class="ruler" aria-hidden="true" style={{ '--columns': columns }}>
        <span />
        {points.map((point, x) => (
          <span key={x}>
            {frameOf(point) % 5 === 0 && x < columns - 1 && grouped(frameOf(point))}
          </span>
        ))}
      </div>
      <table
        aria-label="The buttons of each frame"
        onKeyDown={(event) => bench.motion !== 'live' && keys.onKeyDown(event)}
      >
        <tbody>
          {names.map((name, y) => (
            <tr key={name}>
              <th scope="row" class={held & Button[name] ? 'held' : undefined}>
                {name}
                {held & Button[name] ? <span class="visually-hidden"> (held)</span> : null}
              </th>
              {points.map((point, x) => {
                const buttons = timeline.buttonsInto(point, track);
                return (
                  <td key={x} class={columnClass(point)}>
                    <button
                      type="button"
                      {...keys.cell(x, y)}
                      aria-label={`${name} on frame ${frameOf(point)}`}
                      aria-pressed={(buttons & Button[name]) !== 0}
                      onClick={() => bench.setButtons(point, buttons ^ Button[name], track)}
                    />
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="row small">
        <p class="muted">Choose a cell to press or release that button.</p>
        {versus && (
          <Dropdown<Track>
            class="unlabelled"
            label="Whose buttons"
            value={side}
            options={[0, 1]}
            nameOf={(each) => (each ? 'Opponent' : 'Player')}
            onChange={setSide}
          />
        )}
        <Check label="All buttons" checked={all} onChange={setAll} />
        <button
          type="button"
          aria-label="Insert a frame"
          onClick={() => lab.attempt(() => bench.insertFrame(track))}
        >
          Insert
        </button>
        <button
          type="button"
          aria-disabled={at === 0}
          aria-label="Delete this frame"
          onClick={() => bench.deleteFrame(track)}
        >
          Delete
        </button>
      </div>
    </div>
  );
}
