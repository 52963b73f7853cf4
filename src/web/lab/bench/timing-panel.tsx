import type { JSX } from 'preact';
import {
  DEFAULT_TIMING,
  DELAY_KEYS,
  type DxTiming,
  LONGEST_DELAY,
  TOP_SPEED_LEVEL,
  waitAt,
} from '../../../engine/dx/timing.ts';
import { resolveReplay } from '../../../replay/replay.ts';
import type { Props } from '../lab.ts';
import {
  changedTiming,
  type EngineChange,
  engineChangeOf,
  nearestChange,
  TIMING_FIELDS,
  TIMING_KEYS,
  type TimingKey,
  timingValue,
  type Which,
  withEngineChange,
} from '../model/engine-change.ts';
import { applyReport, openFile, openReport } from '../opening.ts';
import { Choice, FileButton, NumberField } from '../parts/controls.tsx';

const NOTHING = 'none';

function EngineOnly({ lab, timing }: Props & { timing: DxTiming }): JSX.Element {
  const { bench } = lab;
  const change = engineChangeOf(bench.timeline.setup);
  const set = (next?: EngineChange): void =>
    void lab.attempt(() => bench.editSetup((replay) => withEngineChange(replay, next)));
  const { level } = bench.machine.view();
  // So that the choice alone is enough to cause a divergence.
  const nudge = (which: Which): void => set(nearestChange(timing, which, level));
  const choose = (key: TimingKey | typeof NOTHING): void => {
    if (key === NOTHING) set();
    else nudge(key === 'gravity' ? { key, level: Math.min(level, TOP_SPEED_LEVEL) } : { key });
  };
  return (
    <section class="story stack">
      <h3>Cause a divergence</h3>
      <p class="muted">
        Change one value on the engine’s side alone, then play. The comparison stops on the first
        frame that shows it.
      </p>
      <div class="fields">
        <Choice<TimingKey | typeof NOTHING>
          class="whole"
          label="Value to change"
          value={change?.key ?? NOTHING}
          options={[NOTHING, ...TIMING_KEYS]}
          nameOf={(key) => (key === NOTHING ? 'None' : TIMING_FIELDS[key].label)}
          onChange={choose}
        />
        {change?.key === 'gravity' && (
          <NumberField
            label="At level"
            value={change.level ?? 0}
            max={TOP_SPEED_LEVEL}
            onChange={(at) => nudge({ key: 'gravity', level: at })}
          />
        )}
        {change && (
          <NumberField
            label={`Engine (ROM: ${timingValue(timing, change)})`}
            value={change.value}
            min={TIMING_FIELDS[change.key].least}
            max={LONGEST_DELAY}
            onChange={(value) => set({ ...change, value })}
          />
        )}
      </div>
    </section>
  );
}

export function TimingPanel({ lab }: Props): JSX.Element {
  const { bench, report } = lab;
  const { setup } = bench.timeline;
  if (setup.rules !== 'dx') return <p>TGM’s delays are fixed. Only DX has a timing to set.</p>;
  const set = (timing: DxTiming): void =>
    void lab.attempt(() => bench.editSetup((replay) => resolveReplay({ ...replay, timing })));
  const { level } = bench.machine.view();
  const wait = (key: 'lockDelay' | 'firstFall'): number =>
    waitAt(setup.timing, level, setup.timing[key]);
  const field = (label: string, which: Which): JSX.Element => {
    const value = timingValue(setup.timing, which);
    return (
      <NumberField
        key={label}
        class={value === timingValue(DEFAULT_TIMING, which) ? '' : 'altered'}
        label={label}
        value={value}
        min={TIMING_FIELDS[which.key].least}
        max={LONGEST_DELAY}
        onChange={(next) => set(changedTiming(setup.timing, { ...which, value: next }))}
      />
    );
  };
  return (
    <>
      {setup.mode !== 'versus' && <EngineOnly lab={lab} timing={setup.timing} />}
      <h3>Both sides, in frames</h3>
      <div class="fields">{DELAY_KEYS.map((key) => field(TIMING_FIELDS[key].label, { key }))}</div>
      <p class="muted">
        Unless the margin is 0, the lock delay and the first-fall wait last at least a row’s gravity
        plus the margin. At level {level} they come to {wait('lockDelay')} and {wait('firstFall')}.
      </p>
      <fieldset class="gravity">
        <legend>Frames a row, by level</legend>
        {setup.timing.gravity.map((_, at) => field(String(at), { key: 'gravity', level: at }))}
      </fieldset>
      <div class="row">
        <FileButton onFile={(file) => openFile(lab, file, openReport)}>Load a report</FileButton>
        {report && (
          <button type="button" onClick={() => lab.attempt(() => applyReport(lab))}>
            Use the report
          </button>
        )}
        <button type="button" onClick={() => set(DEFAULT_TIMING)}>
          Reset
        </button>
      </div>
      <p class="muted">
        {report ? (
          `The loaded report was measured on ${report.rom.name}.`
        ) : (
          <>
            A report is what <code>tdx measure ROM --json</code> prints.
          </>
        )}
      </p>
    </>
  );
}
