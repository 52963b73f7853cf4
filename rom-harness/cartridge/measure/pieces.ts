// The pieces as the ROM deals them: where each spawns, and how often it comes.

import { Button } from '../../../src/engine/button.ts';
import { PIECE_LETTERS, SPAWN_ROTATION, SPAWN_X, SPAWN_Y } from '../../../src/engine/dx/pieces.ts';
import { PIECE_SHARES } from '../../../src/explain/deal-stats.ts';
import { counted } from '../../../src/text/numbers.ts';
import { Random } from '../../players/random.ts';
import type { Finding, Share } from '../report.ts';
import type { Baselines } from './baselines.ts';
import { attempt, finding, Unmeasurable } from './findings.ts';
import { LOW, MID_AIR } from './rig.ts';

const MOST_PIECES = 1000;
/** A slow timing gets fewer pieces, and wider intervals. */
const MOST_FRAMES = 30_000;
/** A generator that counts frames would repeat itself under a player with a fixed rhythm. */
const LONGEST_WAIT = 7;

/** Below this, some piece is expected fewer than five times, and χ² does not hold. */
const FEWEST_PIECES = 41;
/** χ² on 6 degrees of freedom passes this once in 1,000 counts of pieces that fit. */
const CHI_SQUARED_LIMIT = 22.46;
const Z_95 = 1.96;

export interface Dealt {
  /** By piece id. */
  counts: number[];
  spawns: Set<string>[];
  /** Why the count ended early, if it did. */
  stop?: string;
}

const spawnText = (x: number, y: number, rotation: number | string): string =>
  `x ${x}, y ${y}, rotation ${rotation}`;

/** Locks piece after piece on an empty floor. It never writes a piece's id. */
export function dealPieces({ rig, start }: Baselines): Dealt {
  const counts = Array.from(PIECE_LETTERS, () => 0);
  const spawns = counts.map(() => new Set<string>());
  const random = new Random(1);
  const stop = attempt(() => {
    rig.restore(start());
    for (let dealt = 0, frames = 0; dealt < MOST_PIECES && frames < MOST_FRAMES; dealt++) {
      const { piece, x, y, rotation } = rig.memory.active();
      const id = PIECE_LETTERS.indexOf(piece);
      if (id < 0) throw new Unmeasurable(`a piece had the id ${piece}`);
      counts[id]++;
      spawns[id].add(spawnText(x, y, rotation));

      for (let wait = random.between(0, LONGEST_WAIT); wait > 0; wait--, frames++) rig.hover(0);
      // As they spawn, pieces are at most two rows high.
      rig.move(MID_AIR.x, LOW + 1);
      frames += rig.untilLock(Button.Down).frames + rig.untilSpawn().frames;
      rig.paint();
    }
  });
  return { counts, spawns, stop: stop?.message };
}

const totalOf = ({ counts }: Dealt): number => counts.reduce((sum, count) => sum + count);
const percent = (share: number): number => Math.round(share * 10_000) / 100;

/** Each share with Wilson's 95% interval. */
export function sharesOf(dealt: Dealt): Share[] {
  const total = totalOf(dealt);
  if (total === 0) return [];
  const square = Z_95 ** 2;
  return dealt.counts.map((count, id) => {
    const middle = (count + square / 2) / (total + square);
    const half =
      (Z_95 * Math.sqrt((count * (total - count)) / total + square / 4)) / (total + square);
    return {
      piece: PIECE_LETTERS[id],
      count,
      share: percent(count / total),
      low: percent(Math.max(0, middle - half)),
      high: percent(middle + half),
      engine: PIECE_SHARES.rules[id],
    };
  });
}

export function* pieceFindings(dealt: Dealt): Generator<Finding, void> {
  const total = totalOf(dealt);
  const pieces = counted(total, 'piece');
  const then = dealt.stop ? `; then ${dealt.stop}` : '';
  for (const [id, spawns] of dealt.spawns.entries()) {
    const piece = PIECE_LETTERS[id];
    const engine = spawnText(SPAWN_X, SPAWN_Y[id], SPAWN_ROTATION[id]);
    yield finding(`spawn.${piece}`, `Spawn of ${piece}`, engine, () => {
      if (spawns.size === 0) throw new Unmeasurable(`it was not among ${pieces}${then}`);
      return [...spawns].sort().slice(0, 3).join(' or ');
    });
  }
  yield finding('shares', 'The shares of the pieces fit', true, () => {
    if (total < FEWEST_PIECES) throw new Unmeasurable(`it dealt only ${pieces}${then}`);
    const chiSquared = dealt.counts.reduce((sum, count, id) => {
      const expected = (total * PIECE_SHARES.rules[id]) / 100;
      return sum + (count - expected) ** 2 / expected;
    }, 0);
    return {
      measured: chiSquared <= CHI_SQUARED_LIMIT,
      note: `χ² is ${chiSquared.toFixed(1)} for ${pieces}, and the limit ${CHI_SQUARED_LIMIT}`,
    };
  });
}
