// Which rules a comparison has really tried. Beside the engine run its rivals, each with one rule
// changed. A rule is tried once all its rivals have shown something else at a published address.

import {
  type DxHandling,
  HANDLING,
  HANDLING_KEYS,
  type HandlingKey,
  type HandlingRow,
  ordersOf,
  type Tuning,
  wholeHandling,
} from '../../src/engine/dx/handling.ts';
import { KICK_TURNS, type KickTurn } from '../../src/engine/dx/kicks.ts';
import type { DxState } from '../../src/engine/dx/state.ts';
import { step } from '../../src/engine/dx/step.ts';
import { DELAY_KEYS, DELAYS, LONGEST_DELAY } from '../../src/engine/dx/timing.ts';
import { handlingWords } from '../../src/explain/evidence.ts';

export interface Rival extends Tuning {
  /** A key, or a part of one: `dasDelay`, `gravity.9`, `restarts.shift`, `kicks.I0A`. */
  rule: string;
  /** Its value for that rule, in words. */
  value: string;
  /** Set where the rule is a kick, or the gravity of a level. */
  kick?: KickTurn;
  level?: number;
}

type Change = Pick<Rival, 'rule' | 'value' | 'kick'> & { to: DxHandling[HandlingKey] };

/** Once a kick has been made, any other would have shown. So one rival does for each turn. */
function changesOf(key: HandlingKey, handling: DxHandling): Change[] {
  const row: HandlingRow = HANDLING[key];
  if (row.form === 'kicks') {
    return KICK_TURNS.map((kick) => {
      const other = handling.kicks[kick.name] === null ? kick.usual : null;
      const to = { ...handling.kicks, [kick.name]: other };
      return { rule: `${key}.${kick.name}`, value: `${other ?? 'none'}`, kick, to };
    });
  }
  if (row.form === 'set') {
    const words = handling[key] as readonly string[];
    return row.values.map((word) => {
      const to = row.values.filter((each) => words.includes(each) !== (each === word));
      return { rule: `${key}.${word}`, value: handlingWords(to.includes(word)), to } as Change;
    });
  }
  const values = (row.form === 'choice' ? row.values : ordersOf(row.values)) as Change['to'][];
  return values
    .map((to) => ({ rule: key, value: handlingWords(to), to }))
    .filter(({ value }) => value !== handlingWords(handling[key]));
}

/** A delay that is further off would have shown on the same frame, or sooner. */
function oneOff(frames: number, least: number): number[] {
  return [frames - 1, frames + 1].filter((each) => each >= least && each <= LONGEST_DELAY);
}

function rivalsOf({ timing, handling: some }: Tuning): Rival[] {
  const handling = wholeHandling(some);
  return [
    ...HANDLING_KEYS.flatMap((key) =>
      changesOf(key, handling).map(({ to, ...change }) => ({
        ...{ ...change, timing },
        handling: { ...handling, [key]: to },
      })),
    ),
    ...DELAY_KEYS.flatMap((key) =>
      oneOff(timing[key], DELAYS[key].least).map((frames) => ({
        ...{ rule: key, value: `${frames}`, handling: some },
        timing: { ...timing, [key]: frames },
      })),
    ),
    ...timing.gravity.flatMap((usual, level) =>
      oneOff(usual, 1).map((frames) => ({
        ...{ rule: `gravity.${level}`, value: `${frames}`, level, handling: some },
        timing: { ...timing, gravity: timing.gravity.with(level, frames) },
      })),
    ),
  ];
}

/** A rival's own game, which so far has looked like the engine's. */
export interface Shadow {
  rival: Rival;
  game: DxState;
}

/** Only as much as a cartridge is held to: between pieces, just that no piece is falling. */
function looksOtherwise(game: DxState, other: DxState, spawned: boolean): boolean {
  if (game.phase !== 'falling') return other.phase === 'falling';
  return (
    other.phase !== 'falling' ||
    other.x !== game.x ||
    other.y !== game.y ||
    other.rotation !== game.rotation ||
    other.score !== game.score ||
    (spawned && other.field.some((bits, at) => bits !== game.field[at]))
  );
}

/**
 * Plays the frame that the engine's game has just played.
 *
 * @returns The shadows that now look otherwise, which it takes out of the list.
 */
export function stepShadows(shadows: Shadow[], game: DxState, buttons: number): Shadow[] {
  const parted: Shadow[] = [];
  for (let at = shadows.length - 1; at >= 0; at--) {
    const other = shadows[at].game;
    const wasBetweenPieces = other.phase !== 'falling';
    // The clock and the preview are taken from the cartridge.
    other.frame = game.frame - 1;
    step(other, buttons);
    other.next = game.next;
    if (looksOtherwise(game, other, wasBetweenPieces)) parted.unshift(...shadows.splice(at, 1));
  }
  return parted;
}

export class Rivals {
  /** Those that have not yet shown otherwise than the engine. */
  untried: readonly Rival[];
  /** Their games. There are none while the engine's own state is in doubt. */
  shadows: Shadow[] = [];

  constructor(tuning: Tuning) {
    this.untried = rivalsOf(tuning);
  }

  /** @param gameUnder Gives the game as it stands at a spawn, under other rules. */
  attach(gameUnder: (tuning: Tuning) => DxState): void {
    this.shadows = this.untried.map((rival) => ({ rival, game: gameUnder(rival) }));
  }

  detach(): void {
    this.shadows = [];
  }

  /** As `stepShadows`, for a frame that was compared with the cartridge. */
  step(game: DxState, buttons: number): Shadow[] {
    const parted = stepShadows(this.shadows, game, buttons);
    for (const { rival } of parted) this.untried = this.untried.filter((each) => each !== rival);
    return parted;
  }
}

/** A line for each key, such as "gravity: 19, 20". */
export function untriedLines({ untried }: { untried: readonly string[] }): string[] {
  const parts = new Map<string, string[]>();
  for (const [key, ...part] of untried.map((rule) => rule.split('.'))) {
    parts.set(key, [...(parts.get(key) ?? []), ...part]);
  }
  return Array.from(parts, ([key, some]) => (some.length > 0 ? `${key}: ${some.join(', ')}` : key));
}
