import type { JSX } from 'preact';
import {
  HANDLING,
  HANDLING_KEYS,
  type HandlingKey,
  type Tuning,
  wholeHandling,
} from '../../../engine/dx/handling.ts';
import {
  DEFAULT_TIMING,
  DELAY_KEYS,
  LONGEST_DELAY,
  TOP_SPEED_LEVEL,
  waitAt,
} from '../../../engine/dx/timing.ts';
import { handlingWords } from '../../../explain/evidence.ts';
import { isSoloDx } from '../../../replay/replay.ts';
import { Dropdown, NumberField } from '../../shared/widgets/fields.tsx';
import {
  type EngineChange,
  engineChangeOf,
  isTimingChange,
  nearestChange,
  oppositeChange,
  withEngineChange,
} from '../model/engine-change.ts';
import {
  changedTiming,
  isTimingKey,
  TIMING_FIELDS,
  TIMING_KEYS,
  type TimingKey,
  type TimingSlot,
  timingValue,
  withTuning,
} from '../model/tuning.ts';
import type { DetailProps } from '../page/lab.ts';
import { reportWords } from '../page/opening.ts';
import { ReportButtons, TableButtons } from '../workspace/buttons.tsx';
import { HandlingField } from './handling-field.tsx';

const NOTHING = 'none';
type Changeable = TimingKey | HandlingKey | typeof NOTHING;

function labelOf(key: Changeable): string {
  if (key === NOTHING) return 'None';
  return isTimingKey(key) ? TIMING_FIELDS[key].label : HANDLING[key].label;
}

function EngineOnly({ lab, cursor, tuning }: DetailProps & { tuning: Tuning }): JSX.Element {
  const [timing, handling] = [tuning.timing, wholeHandling(tuning.handling)];
  const change = engineChangeOf(cursor.timeline.setup);
  const set = (next?: EngineChange): void =>
    lab.editSetup((replay) => withEngineChange(replay, next));
  const { level } = cursor.game;
  // So that the choice alone is enough to cause a divergence.
  const nudge = (slot: TimingSlot): void => set(nearestChange(timing, slot, level));
  const choose = (key: Changeable): void => {
    if (key === NOTHING) set();
    else if (!isTimingKey(key)) set(oppositeChange(handling, key));
    else nudge(key === 'gravity' ? { key, level: Math.min(level, TOP_SPEED_LEVEL) } : { key });
  };
  return (
    <section class="story stack tight">
      <h3>Cause a divergence</h3>
      <p class="muted">
        Change one value on the engine’s side alone, then play. The comparison stops on the first
        frame that shows it.
      </p>
      <div class="fields columns">
        <Dropdown<Changeable>
          class="whole"
          label="Value to change"
          value={change?.key ?? NOTHING}
          options={[NOTHING, ...TIMING_KEYS, ...HANDLING_KEYS]}
          nameOf={labelOf}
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
        {change &&
          (isTimingChange(change) ? (
            <NumberField
              label={`Engine (ROM: ${timingValue(timing, change)})`}
              value={change.value}
              min={TIMING_FIELDS[change.key].least}
              max={LONGEST_DELAY}
              onChange={(value) => set({ ...change, value })}
            />
          ) : (
            <HandlingField
              of={change.key}
              label={`Engine (ROM: ${handlingWords(handling[change.key])})`}
              value={change.value}
              onChange={(value) => set({ ...change, value })}
            />
          ))}
      </div>
    </section>
  );
}

export function TimingPanel({ lab, cursor }: DetailProps): JSX.Element {
  const report = lab.report.value;
  const { setup } = cursor.timeline;
  if (!('timing' in setup))
    return <p>{cursor.game.ruleSet.name}’s delays are fixed. Only DX has a timing to set.</p>;
  const handling = wholeHandling(setup.handling);
  const set = (changes: Partial<Tuning>): void =>
    lab.editSetup((replay) => withTuning(replay, { timing: setup.timing, handling, ...changes }));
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
        onChange={(next) => set({ timing: changedTiming(setup.timing, { ...slot, value: next }) })}
      />
    );
  };
  return (
    <>
      {isSoloDx(setup) && <EngineOnly lab={lab} cursor={cursor} tuning={setup} />}
      <h3>Both sides, in frames</h3>
      <div class="fields columns">
        {DELAY_KEYS.map((key) => field(TIMING_FIELDS[key].label, { key }))}
      </div>
      <p class="muted">
        Unless the margin is 0, the lock delay and the first-fall wait last at least a row’s gravity
        plus the margin. At level {level} they come to {wait('lockDelay')} and {wait('firstFall')}.
      </p>
      <fieldset class="gravity">
        <legend>Frames a row, by level</legend>
        {setup.timing.gravity.map((_, at) => field(String(at), { key: 'gravity', level: at }))}
      </fieldset>
      <h3>Both sides’ handling</h3>
      <div class="fields columns">
        {HANDLING_KEYS.map((key) => (
          <HandlingField
            key={key}
            of={key}
            label={HANDLING[key].label}
            value={handling[key]}
            onChange={(value) => set({ handling: { ...handling, [key]: value } })}
          />
        ))}
      </div>
      <div class="row">
        <ReportButtons lab={lab} />
        <button type="button" onClick={() => set({ timing: DEFAULT_TIMING, handling: {} })}>
          Reset
        </button>
      </div>
      {report ? (
        <>
          <p class="muted">The loaded report has the {reportWords(report)}.</p>
          <div class="row">
            <TableButtons report={() => report} />
          </div>
        </>
      ) : (
        <p class="muted">
          A report is what <code>tdx measure ROM --json</code> prints, or what your answers under
          Open questions make.
        </p>
      )}
    </>
  );
}
