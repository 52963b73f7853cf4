// What some games have compared and reached, as plain data that a worker can send.

import type { RulesName } from '../../src/engine/rule-set.ts';
import type { FrameState } from '../sides/side.ts';
import type { ComparedFrame } from './comparison.ts';
import { MECHANICS } from './mechanics.ts';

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

/**
 * Counts a frame, and its mechanics if it matched.
 *
 * @param partial Whether a side may leave keys out.
 */
export function tallyFrame(
  tally: Tally,
  rules: RulesName,
  { engine, rom, divergence }: ComparedFrame<FrameState>,
  reached: readonly string[],
  partial = false,
): void {
  const keys = partial ? Object.keys(rom).filter((key) => key in engine) : undefined;
  // Between two pieces, the frame's number may be all that they have in common.
  if (keys?.length !== 1) {
    tally.frames++;
    for (const key of keys ?? []) count(tally.keys, key);
  }
  for (const name of divergence ? [] : reached) {
    count(tally.mechanics, name);
    if (keys && !MECHANICS[rules][name].some((key) => keys.includes(key))) count(tally.blind, name);
  }
}

export function addTally(sum: Tally, more: Tally): void {
  sum.games += more.games;
  sum.frames += more.frames;
  for (const part of ['keys', 'mechanics', 'blind', 'pieces', 'waits'] as const) {
    for (const name in more[part]) count(sum[part], name, more[part][name]);
  }
}
