import type { JSX } from 'preact';
import {
  DELAY_KEYS,
  type DxTiming,
  TIMING_V1,
  TOP_SPEED_LEVEL,
} from '../../../engine/dx/timing.ts';
import {
  changedTiming,
  type EngineChange,
  engineChangeOf,
  type TimingKey,
  timingValue,
  withEngineChange,
} from '../../../lab/engine-change.ts';
import { resolveReplay } from '../../../replay/replay.ts';
import type { Props } from '../lab.ts';
import { applyReport, openFile, openReport } from '../opening.ts';
import { Choice, FileButton, NumberField } from '../parts/controls.tsx';

const NAMES: Record<TimingKey, string> = {
  dasDelay: 'Auto-shift delay',
  dasRepeat: 'Auto-shift repeat',
  softDrop: 'Soft drop',
  lockDelay: 'Lock delay',
  entryDelay: 'Entry delay',
  lineClearDelay: 'Line-clear delay',
  gravity: 'Gravity',
};
const NOTHING = 'none';

function EngineOnly({ lab, timing }: Props & { timing: DxTiming }): JSX.Element {
  const { bench } = lab;
  const change = engineChangeOf(bench.timeline.setup);
  const set = (next?: EngineChange): void =>
    void lab.attempt(() => bench.editSetup((replay) => withEngineChange(replay, next)));
  // One frame more than the ROM's, so that the choice alone is enough to cause a divergence.
  const offByOne = (which: Omit<EngineChange, 'value'>): void => {
    const value = timingValue(timing, which);
    set({ ...which, value: value < 255 ? value + 1 : value - 1 });
  };
  const choose = (key: TimingKey | typeof NOTHING): void => {
    if (key === NOTHING) set();
    else if (key !== 'gravity') offByOne({ key });
    else offByOne({ key, level: Math.min(bench.machine.view().level, TOP_SPEED_LEVEL) });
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
          options={[NOTHING, ...DELAY_KEYS, 'gravity']}
          nameOf={(key) => (key === NOTHING ? 'None' : NAMES[key])}
          onChange={choose}
        />
        {change?.key === 'gravity' && (
          <NumberField
            label="At level"
            value={change.level ?? 0}
            max={TOP_SPEED_LEVEL}
            onChange={(level) => offByOne({ key: 'gravity', level })}
          />
        )}
        {change && (
          <NumberField
            label={`Engine (ROM: ${timingValue(timing, change)})`}
            value={change.value}
            min={1}
            max={255}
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
  const field = (label: string, which: Omit<EngineChange, 'value'>): JSX.Element => {
    const value = timingValue(setup.timing, which);
    return (
      <NumberField
        key={label}
        class={value === timingValue(TIMING_V1, which) ? '' : 'altered'}
        label={label}
        value={value}
        min={1}
        max={255}
        onChange={(next) => set(changedTiming(setup.timing, { ...which, value: next }))}
      />
    );
  };
  return (
    <>
      {setup.mode !== 'versus' && <EngineOnly lab={lab} timing={setup.timing} />}
      <h3>Both sides, in frames</h3>
      <div class="fields">{DELAY_KEYS.map((key) => field(NAMES[key], { key }))}</div>
      <fieldset class="gravity">
        <legend>Frames a row, by level</legend>
        {setup.timing.gravity.map((_, level) => field(String(level), { key: 'gravity', level }))}
      </fieldset>
      <div class="row">
        <FileButton onFile={(file) => openFile(lab, file, openReport)}>Load a report</FileButton>
        {report && (
          <button type="button" onClick={() => lab.attempt(() => applyReport(lab))}>
            Use the report
          </button>
        )}
        <button type="button" onClick={() => set(TIMING_V1)}>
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
