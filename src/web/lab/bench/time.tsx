// The bench's controls of time: the keys, and the timeline with its marks.

import type { JSX } from 'preact';
import { isSoloDx } from '../../../replay/replay.ts';
import { grouped } from '../../../text/numbers.ts';
import type { Mark } from '../../shared/reel.ts';
import { Dropdown, NumberField } from '../../shared/widgets/fields.tsx';
import { Transport } from '../../shared/widgets/transport.tsx';
import { SPEEDS } from '../model/bench.ts';
import { focusPlayButton, PLAY_BUTTON } from '../page/controls.ts';
import type { LabProps } from '../page/lab.ts';
import './time.css';

export function TimeKeys({ lab }: LabProps): JSX.Element {
  const { bench } = lab;
  const { firstFrame, length } = bench.timeline;
  const paused = bench.motion === 'paused';
  const taker = (by: 'live' | 'computer', label: string): JSX.Element => (
    <button
      type="button"
      aria-pressed={bench.motion === by}
      disabled={bench.cursor.game.phase === 'over'}
      title="Plays on from this frame, in place of the later inputs"
      onClick={() => {
        if (bench.motion === by) return bench.pause();
        bench.takeOver(by);
        focusPlayButton();
        document.querySelector('.screens')?.scrollIntoView({ block: 'nearest' });
      }}
    >
      {label}
    </button>
  );
  return (
    <Transport
      plays={!paused}
      toggle={() => bench.togglePlay()}
      step={(way) => bench.step(way)}
      skip={['mark', (way) => bench.goToMark(way)]}
      hasShortcuts
      id={PLAY_BUTTON}
      idle={paused && length === 0}
    >
      <Dropdown
        class="unlabelled"
        label="Speed"
        value={bench.speed.value}
        options={SPEEDS}
        nameOf={(speed) => `${speed}×`}
        onChange={(speed) => (bench.speed.value = speed)}
      />
      <div class="row">
        <NumberField
          class="frame"
          label="Frame"
          value={bench.cursor.game.frame}
          min={firstFrame}
          max={firstFrame + length}
          onChange={(frame) => bench.seek(frame - firstFrame)}
        />
        <span class="muted">of {grouped(firstFrame + length)}</span>
      </div>
      <div class="takers options">
        {taker('live', 'Take over')}
        {taker('computer', 'Computer plays')}
      </div>
    </Transport>
  );
}

const WIDTH = 1000;

/** Each kind has a lane of its own, from y to y, so that colour is not all that tells them apart. */
const LANES: Record<Mark['kind'], [top: number, bottom: number]> = {
  spawn: [20, 28],
  kick: [11, 19],
  clear: [2, 10],
  divergence: [0, 30],
};
const KINDS = Object.keys(LANES) as Mark['kind'][];

/** One stroke for all the marks that fall on the same unit, however long the game. */
function strokes(marks: readonly Mark[], kind: Mark['kind'], length: number): string {
  const units = new Set<number>();
  for (const mark of marks)
    if (mark.kind === kind) units.add(Math.round((mark.at / length) * WIDTH));
  const [top, bottom] = LANES[kind];
  return [...units].map((x) => `M${x} ${top}V${bottom}`).join('');
}

export function Scrubber({ lab: { bench } }: LabProps): JSX.Element {
  const { marks } = bench;
  const { timeline, romTimeline } = bench.cursor;
  const length = Math.max(timeline.length, 1);
  const here = marks.filter(({ at }) => at === bench.at).map(({ kind }) => `, ${kind}`);
  const kinds = KINDS.filter((kind) => kind !== 'divergence' || isSoloDx(timeline.setup));
  const reached = romTimeline?.busy ? (Math.max(romTimeline.reached, 0) / length) * WIDTH : WIDTH;
  return (
    <div class="stack close">
      <div class="track">
        <svg
          viewBox={`0 0 ${WIDTH} 30`}
          preserveAspectRatio="none"
          aria-hidden="true"
          class={marks.length > 300 ? 'dense' : undefined}
        >
          <rect x={reached} width={WIDTH - reached} height={30} />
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
      <ul class="legend row" aria-label="Marks on the timeline">
        {kinds.map((kind) => (
          <li key={kind} class={`mark-${kind}`}>
            {kind}s <b>{grouped(marks.filter((mark) => mark.kind === kind).length)}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}
