import type { JSX } from 'preact';
import { isSoloDx } from '../../../../rom-harness/lockstep/solo.ts';
import {
  DEFAULT_TIMING,
  DELAY_KEYS,
  type DxTiming,
  LONGEST_DELAY,
  TOP_SPEED_LEVEL,
  waitAt,
} from '../../../engine/dx/timing.ts';
import { resolveReplay } from '../../../replay/replay.ts';
import { Dropdown } from '../../shared/widgets/choice.tsx';
import {
  changedTiming,
  type EngineChange,
  engineChangeOf,
  nearestChange,
  TIMING_FIELDS,
  TIMING_KEYS,
  type TimingKey,
  type TimingSlot,
  timingValue,
  withEngineChange,
} from '../model/engine-change.ts';
import type { DetailProps } from '../page/lab.ts';
import { NumberField } from '../parts/form-fields.tsx';
import { ReportButtons } from '../parts/report-buttons.tsx';

const NOTHING = 'none';

function EngineOnly({ lab, cursor, timing }: DetailProps & { timing: DxTiming }): JSX.Element {
  const change = engineChangeOf(cursor.timeline.setup);
  const set = (next?: EngineChange): void =>
    lab.editSetup((replay) => withEngineChange(replay, next));
  const { level } = cursor.game;
  // So that the choice alone is enough to cause a divergence.
  const nudge = (slot: TimingSlot): void => set(nearestChange(timing, slot, level));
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
        <Dropdown<TimingKey | typeof NOTHING>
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

export function TimingPanel({ lab, cursor }: DetailProps): JSX.Element {
  const report = lab.report.value;
  const { setup } = cursor.timeline;
  if (!('timing' in setup))
    return <p>{cursor.game.ruleSet.name}’s delays are fixed. Only DX has a timing to set.</p>;
  const set = (timing: DxTiming): void =>
    lab.editSetup((replay) => resolveReplay({ ...replay, timing }));
  const { level } = cursor.game;
  const wait = (key: 'lockDelay' | 'firstFall'): number =>
    waitAt(setup.timing, level, setup.timing[key]);
  const field = (label: string, slot: TimingSlot): JSX.Element => {
    const value = timingValue(setup.timing, slot);
    return (
      <NumberField
        key={label}
        class={value === timingValue(DEFAULT_TIMING, slot) ? '' : 'altered'}
        label={label}
        value={value}
        min={TIMING_FIELDS[slot.key].least}
        max={LONGEST_DELAY}
        onChange={(next) => set(changedTiming(setup.timing, { ...slot, value: next }))}
      />
    );
  };
  return (
    <>
      {isSoloDx(setup) && <EngineOnly lab={lab} cursor={cursor} timing={setup.timing} />}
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
        <ReportButtons lab={lab} />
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
