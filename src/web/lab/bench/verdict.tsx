import type { JSX } from 'preact';
import { isSoloDx } from '../../../../rom-harness/sides/side.ts';
import { makeReplay } from '../../../replay/replay.ts';
import { counted, grouped } from '../../../text/numbers.ts';
import { download } from '../../shared/files.ts';
import { engineChangeOf, isTimingChange } from '../model/engine-change.ts';
import type { LabProps } from '../page/lab.ts';
import { Banner } from '../parts/banner.tsx';
import { EmulatorBanner } from '../parts/emulator-banner.tsx';

export function Verdict({ lab }: LabProps): JSX.Element {
  const { bench } = lab;
  const { romTimeline, timeline, rom } = bench.cursor;
  if (!isSoloDx(timeline.setup)) {
    return (
      <Banner tone="waiting" text="The test ROM plays solo DX only, so the engine runs alone." />
    );
  }
  if (!romTimeline) return <EmulatorBanner lab={lab} />;
  const { failure } = romTimeline;
  if (failure) return <Banner tone="bad" text={`The engine runs alone: ${failure}.`} />;

  const { divergence, reached } = romTimeline;
  const change = engineChangeOf(timeline.setup);
  const changed = change && (
    <span class="chip warning">
      Engine’s {isTimingChange(change) ? 'timing' : 'handling'} changed
    </span>
  );
  const progress = (
    <progress
      aria-label="Frames that the ROM has run"
      max={timeline.length}
      value={Math.max(reached, 0)}
    />
  );
  if (divergence) {
    const { at, frame, fields } = divergence;
    const save = (): void => download(`divergence-${frame}.json`, makeReplay(timeline.replay(at)));
    const names = fields.map(({ name }) => name).join(', ');
    return (
      <Banner tone="bad" text={`Divergence on frame ${grouped(frame)}: ${names}`}>
        {changed}
        {!rom && progress}
        <button type="button" aria-disabled={bench.at === at} onClick={() => bench.seek(at)}>
          Go there
        </button>
        <button type="button" onClick={save}>
          Save its replay
        </button>
      </Banner>
    );
  }
  if (romTimeline.busy && !(bench.recording && rom)) {
    return (
      <Banner tone="waiting" text="The ROM is catching up">
        {progress}
        <span class="count">
          {grouped(Math.max(reached, 0))} of {grouped(timeline.length)}
        </span>
      </Banner>
    );
  }
  return (
    <Banner tone="good" text="In lockstep">
      {changed}
      <span class="count">Every field equal for {counted(reached, 'frame')}</span>
    </Banner>
  );
}
