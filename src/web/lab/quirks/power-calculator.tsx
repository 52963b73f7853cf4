import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { LINES_CAP } from '../../../engine/dx/counters.ts';
import { grouped, UINT32_MAX } from '../../../text/numbers.ts';
import { type PowerInputs, powerSteps } from '../model/power-steps.ts';
import { NumberField } from '../parts/form-fields.tsx';
import { Section } from '../parts/section.tsx';

const NEW_PROFILE = { softDrop: 0, power: 0, games: 0 };
const EXAMPLES: Record<string, PowerInputs> = {
  'Six Tetrises': { ...NEW_PROFILE, score: 72_000, lines: 24 },
  'A short game': { score: 9350, lines: 14, softDrop: 250, power: 1200, games: 5 },
  'Past the wrap': { ...NEW_PROFILE, score: 412_504_800, lines: 65_557 },
};

const FIELDS: [key: keyof PowerInputs, label: string, max: number][] = [
  ['score', 'Internal score', UINT32_MAX],
  ['lines', 'Lines', LINES_CAP],
  ['softDrop', 'Soft-drop tally', 0xffff],
  ['power', 'Power before', 0xffff],
  ['games', 'Games before', UINT32_MAX],
];

/** It outlives the view. */
const entered = signal(EXAMPLES['Past the wrap']);

export function PowerCalculator(): JSX.Element {
  const inputs = entered.value;
  return (
    <Section
      class="panel"
      title="Power"
      lead="The cartridge’s rating of a player: roughly points a line, averaged over recent games, in arithmetic that can overflow."
    >
      <div class="row small">
        {Object.entries(EXAMPLES).map(([name, example]) => (
          <button
            key={name}
            type="button"
            aria-pressed={inputs === example}
            onClick={() => (entered.value = example)}
          >
            {name}
          </button>
        ))}
      </div>
      <div class="fields">
        {FIELDS.map(([key, label, max]) => (
          <NumberField
            key={key}
            eager
            label={label}
            value={inputs[key]}
            max={max}
            onChange={(value) => (entered.value = { ...inputs, [key]: value })}
          />
        ))}
      </div>
      <ol class="steps">
        {powerSteps(inputs).map(({ title, working, value, quirk }) => (
          <li key={title}>
            <p>
              <b>{title}</b>
              <span class="muted">{working}</span>
              {quirk && <span class="quirk">{quirk}</span>}
            </p>
            <data value={value}>{grouped(value)}</data>
          </li>
        ))}
      </ol>
    </Section>
  );
}
