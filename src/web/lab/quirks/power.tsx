// The power routine's working, step by step. The results are the engine's own.

import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { LINES_CAP } from '../../../engine/dx/counters.ts';
import { divide, gamePower, nextProfilePower, shownPower } from '../../../engine/dx/power.ts';
import { grouped, UINT32_MAX } from '../../../text/numbers.ts';
import { NumberField } from '../../shared/widgets/fields.tsx';
import { Section } from '../../shared/widgets/text.tsx';

export interface PowerInputs {
  score: number;
  /** As cleared, before the counter wraps. */
  lines: number;
  softDrop: number;
  /** The profile's, before this game. */
  power: number;
  games: number;
}

export interface PowerStep {
  title: string;
  working: string;
  value: number;
  /** Where the cartridge's arithmetic departs from the true one. */
  quirk?: string;
}

function weighing(lines: number, perLine: string): string {
  if (lines === 0) return 'No lines, so no power';
  if (lines <= 10) return `1–10 lines keep a quarter of ${perLine}`;
  if (lines <= 15) return `11–15 lines keep half of ${perLine}`;
  if (lines <= 20) return `16–20 lines lose a quarter of ${perLine}`;
  return `Over 20 lines keep all of ${perLine}`;
}

export function powerSteps({
  score,
  lines: cleared,
  softDrop,
  power,
  games,
}: PowerInputs): PowerStep[] {
  const lines = cleared & 0xffff;
  const tally = softDrop & 0xfff0;
  const value = (score - tally) >>> 0;
  const perLine = lines === 0 ? 0 : divide(value, lines);
  const exact = lines === 0 ? 0 : Math.floor(value / lines);
  const earned = gamePower(score, lines, softDrop);
  const weight = Math.min(games, 5);
  const sum = power * weight + earned;
  const profile = nextProfilePower(power, games, earned);
  const when = (holds: boolean, quirk: string): string | undefined => (holds ? quirk : undefined);
  return [
    {
      title: 'Count the lines',
      working: `${grouped(cleared)} in 16 bits`,
      value: lines,
      quirk: when(lines !== cleared, 'The counter has wrapped.'),
    },
    {
      title: 'Take off the soft drops',
      working: `${grouped(score)} − ${grouped(tally)}, the tally rounded down to a multiple of 16`,
      value,
      quirk: when(tally > score, 'The difference wraps below zero.'),
    },
    {
      title: 'Divide by the lines',
      working: lines === 0 ? 'Nothing to divide by' : `${grouped(value)} ÷ ${grouped(lines)}`,
      value: perLine,
      quirk: when(
        perLine !== exact,
        `The divider overflows. The true answer is ${grouped(exact)}.`,
      ),
    },
    { title: 'The game’s power', working: weighing(lines, grouped(perLine)), value: earned },
    {
      title: 'The profile’s new power',
      working: `(${grouped(power)} × ${weight} + ${grouped(earned)}) ÷ ${weight + 1}`,
      value: profile,
      quirk: when(
        sum > 0xffff,
        `The sum, ${grouped(sum)}, wraps to ${grouped(sum & 0xffff)} first.`,
      ),
    },
    {
      title: 'On the screen',
      working: `The last four digits of ${grouped(profile)}`,
      value: shownPower(profile),
      quirk: when(shownPower(profile) !== profile, 'The first digit is lost.'),
    },
  ];
}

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
      <div class="fields columns">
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
