// The power routine's working, step by step. The results are the engine's own.

import { divide, gamePower, nextProfilePower, shownPower } from '../../../engine/dx/power.ts';
import { grouped } from '../../../text/numbers.ts';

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
