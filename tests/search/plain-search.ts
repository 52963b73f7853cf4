// The witness for `placements`: a breadth-first search that knows nothing of the rules. It tries
// every mask on a copy, and merges only states that are equal but for their frame, clock, score
// and drop tallies.

import { Button } from '../../src/engine/button.ts';
import type { PieceLetter } from '../../src/engine/game.ts';
import { cellsOf } from '../../src/engine/geometry.ts';
import type { AnyGame } from '../../src/engine/index.ts';

const SIDEWAYS = Button.Left | Button.Right;
const TALLIES = ['frame', 'clock', 'score', 'shownScore', 'softDrop', 'dropped', 'soft', 'sound'];

/** The cells that the step from one game to the other locked, if it did. */
export function lockedCells(before: AnyGame, after: AnyGame) {
  if (before.phase !== 'falling' || after.phase === 'falling') return undefined;
  const { piece, x, y, rotation } = after.side;
  const letter = after.ruleSet.pieceLetters[piece] as PieceLetter;
  const cells = cellsOf(after.ruleSet, { piece: letter, x, y, rotation });
  return cells.every(([x, y]) => y < 0 || after.cell(x, y) !== '.') ? cells : undefined;
}

interface PlainOptions {
  tap?: number;
  wait?: number;
  fewest?: 'frames' | 'presses';
  /** Where it gives up. TGM's delays cannot be shortened, and are too long for it. */
  lastFrame?: number;
}

/** The presses are counted only where they are to be fewest. */
export interface PlainCost {
  frames: number;
  presses: number;
}

export function countPresses(held: number, mask: number): number {
  let count = 0;
  for (let pressed = mask & ~held; pressed !== 0; pressed >>= 1) count += pressed & 1;
  return count;
}

/** The least cost of each lock, by its cells as JSON. */
export function plainSearch(
  start: AnyGame,
  { tap = 1, wait: firstWait = 0, fewest, lastFrame = Infinity }: PlainOptions = {},
): Record<string, PlainCost> {
  const masks = Array.from({ length: 128 }, (_, mask) => mask).filter(
    (mask) => (mask & ~start.ruleSet.buttons) === 0 && (mask & SIDEWAYS) !== SIDEWAYS,
  );
  // Until the lock, the field and the pieces to come follow from the phase and its timer.
  const fields = Object.entries(start.state)
    .filter(([name, value]) => /number|boolean/.test(typeof value) && !TALLIES.includes(name))
    .map(([name]) => `+state.${name}`);
  // Compiled, since reading them by name takes a third of the search's time.
  const keyOf = new Function('state', 'wait', `return String.fromCharCode(wait, ${fields})`);
  /** The fewest presses with which each state has been reached. */
  const seen = new Map<string, number>();
  const found: Record<string, PlainCost> = {};
  const game = start.clone();
  let games = [{ game: start, wait: firstWait, presses: 0 }];
  for (let frames = 1; games.length > 0 && frames <= lastFrame; frames++) {
    const next = new Map<string, (typeof games)[number]>();
    for (const from of games) {
      const { held } = from.game.side;
      for (const mask of masks) {
        const isPress = (mask & ~held) !== 0;
        if (isPress && from.wait > 0) continue;
        const presses = fewest === 'presses' ? from.presses + countPresses(held, mask) : 0;
        game.copyFrom(from.game as never);
        game.step(mask);
        const locked = lockedCells(from.game, game);
        const cells = locked && JSON.stringify(locked);
        if (cells && presses < (found[cells]?.presses ?? Infinity))
          found[cells] = { frames, presses };
        if (cells || game.phase === 'over') continue;
        const wait = isPress ? tap - 1 : Math.max(0, from.wait - 1);
        const key = game.phase + keyOf(game.state, wait);
        if ((seen.get(key) ?? Infinity) <= presses) continue;
        seen.set(key, presses);
        next.set(key, { game: game.clone(), wait, presses });
      }
    }
    games = [...next.values()];
  }
  return found;
}
