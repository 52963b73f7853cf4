import type { JSX } from 'preact';
import { isSoloDx } from '../../../../rom-harness/sides/side.ts';
import { grouped } from '../../../text/numbers.ts';
import type { Mark, MarkKind } from '../model/marks.ts';
import type { LabProps } from '../page/lab.ts';

const WIDTH = 1000;

/** Each kind has a lane of its own, from y to y, so that colour is not all that tells them apart. */
const LANES: Record<MarkKind, [top: number, bottom: number]> = {
  spawn: [20, 28],
  kick: [11, 19],
  clear: [2, 10],
  divergence: [0, 30],
};
const KINDS = Object.keys(LANES) as MarkKind[];

/** One stroke for all the marks that fall on the same unit, however long the game. */
function strokes(marks: readonly Mark[], kind: MarkKind, length: number): string {
  const places = new Set<number>();
  for (const mark of marks)
    if (mark.kind === kind) places.add(Math.round((mark.at / length) * WIDTH));
  const [top, bottom] = LANES[kind];
  return [...places].map((x) => `M${x} ${top}V${bottom}`).join('');
}

export function Scrubber({ lab: { bench } }: LabProps): JSX.Element {
  const { marks } = bench;
  const { timeline, romTimeline } = bench.cursor;
  const length = Math.max(timeline.length, 1);
  const here = marks.filter(({ at }) => at === bench.at).map(({ kind }) => `, ${kind}`);
  const kinds = KINDS.filter((kind) => kind !== 'divergence' || isSoloDx(timeline.setup));
  const reached = romTimeline?.busy ? (Math.max(romTimeline.reached, 0) / length) * WIDTH : WIDTH;
  return (
    <div class="scrubber">
      <div class="track">
        <svg
          viewBox={`0 0 ${WIDTH} 30`}
          preserveAspectRatio="none"
          aria-hidden="true"
          class={marks.length > 300 ? 'dense' : undefined}
        >
          <rect class="unreached" x={reached} width={WIDTH - reached} height={30} />
          {KINDS.map((kind) => (
            <path key={kind} class={`mark-${kind}`} d={strokes(marks, kind, length)} />
          ))}
        </svg>
        <input
          type="range"
          aria-label="Timeline"
          aria-valuetext={`Frame ${grouped(bench.cursor.game.frame)}${here.join('')}`}
          max={timeline.length}
          value={bench.at}
          onInput={({ currentTarget }) => bench.seek(currentTarget.valueAsNumber)}
        />
      </div>
      <ul class="legend" aria-label="Marks on the timeline">
        {kinds.map((kind) => (
          <li key={kind} class={`mark-${kind}`}>
            {kind}s <b>{grouped(marks.filter((mark) => mark.kind === kind).length)}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}
