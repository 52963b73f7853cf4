// What some games have compared and reached, as plain data that a worker can send.

import type { RulesName } from '../../src/engine/rule-set.ts';
import type { FrameState } from '../sides/side.ts';
import type { Divergence } from './comparison.ts';
import { MECHANICS, suspectsOf } from './mechanics.ts';

type Counts = Record<string, number>;

export interface Tally {
  games: number;
  /** Frames compared, the one before a game's first input included. */
  frames: number;
  /** On how many of them each key was compared, where a side may leave keys out. */
  keys: Counts;
  /** How often each mechanic was reached, in frames on which the two sides agreed. */
  mechanics: Counts;
  /** How many of those frames had no key that would have shown it going wrong. */
  blind: Counts;
  /** Piece by piece: those `compared` and `skipped`. */
  pieces: Counts;
  /** Piece by piece: how often each wait came, by the JSON of its name and both sides' frames. */
  waits: Counts;
}

export function emptyTally(): Tally {
  // With no prototype it is a hash table from the start, and takes no new shape for each new name.
  const mechanics = Object.create(null);
  return { games: 0, frames: 0, keys: {}, mechanics, blind: {}, pieces: {}, waits: {} };
}

export function count(counts: Counts, name: string, times = 1): void {
  counts[name] = (counts[name] ?? 0) + times;
}

interface Compared {
  divergence: Divergence<FrameState> | null;
  reached: readonly string[];
  /** Has the keys that were compared, where that is not all of them. */
  keys?: object;
}

/**
 * Counts the mechanics of a frame that matched. Of one that diverged, it gives the suspects.
 *
 * @param buttons Those of the frame before, and of this one.
 */
export function tallyMechanics(
  tally: Tally,
  rules: RulesName,
  { divergence, reached, keys }: Compared,
  buttons: readonly number[],
): string[] | undefined {
  const mechanics = MECHANICS[rules];
  if (divergence) return suspectsOf(divergence, reached, mechanics, buttons);
  for (const name of reached) {
    count(tally.mechanics, name);
    if (keys && !mechanics[name].some((key) => key in keys)) count(tally.blind, name);
  }
  return undefined;
}

export function addTally(sum: Tally, more: Tally): void {
  sum.games += more.games;
  sum.frames += more.frames;
  for (const part of ['keys', 'mechanics', 'blind', 'pieces', 'waits'] as const) {
    for (const name in more[part]) count(sum[part], name, more[part][name]);
  }
}
