// Replays about a piece's movement: kicks, climbing, infinity, and buttons that make no sense.

import { BEYOND_A_TRACE, KICKING_PIECES, kicksOf } from '../../rom-harness/compare/dx-mechanics.ts';
import { EVERY_BUTTON, masher, STEERING } from '../../rom-harness/fuzz/players.ts';
import { Random } from '../../rom-harness/random.ts';
import { Button } from '../../src/engine/button.ts';
import { fits, parseField } from '../../src/engine/dx/field.ts';
import type { DxHandling } from '../../src/engine/dx/handling.ts';
import { pieceId } from '../../src/engine/dx/pieces.ts';
import type { PieceLetter } from '../../src/engine/game.ts';
import { parseInputs } from '../../src/input/inputs.ts';

import type { DxReplayOptions } from '../../src/replay/replay.ts';
import { record, recordWith, search, untilLock } from './record.ts';

export function scatteredBlocks(seed: number): string[] {
  const random = new Random(seed);
  const cell = (): string => (random.chance(0.12) ? 'X' : '.');
  return Array.from({ length: 13 }, () => Array.from({ length: 10 }, cell).join(''));
}

/** One placed piece makes them all, so that a game with its own waits and pieces is tried too. */
function kicks(piece: PieceLetter): DxReplayOptions {
  const wanted = kicksOf(piece);
  return search(wanted, (seed) => {
    const comment = `All eight kicks of the ${piece} piece, among scattered blocks`;
    const start = { board: scatteredBlocks(seed), active: { piece, x: 3, y: 2, rotation: 0 } };
    return recordWith({ comment, level: 9, start }, untilLock(masher(seed, STEERING, 2)), wanted);
  });
}

/** Tries each rotation and order of turns against the left wall until the piece gains height. */
function climb(piece: PieceLetter): DxReplayOptions {
  const cycles = ['1:B 1:L 1:A 1:.', '1:A 1:L 1:B 1:.', '1:B 1:L 1:. 1:L 1:A 1:.'];
  return search([`climb ${piece}`], (seed) => {
    const rotation = seed % 4;
    const x = [-2, -1, 0].find((x) => fits(parseField([]), pieceId(piece), x, 12, rotation)) ?? 0;
    const inputs = parseInputs(`${cycles[(seed >> 2) % cycles.length]} `.repeat(16));
    const comment = `The ${piece} piece climbs the left wall until the ceiling stops it`;
    const start = { active: { piece, x, y: 12, rotation } };
    return record({ comment, start }, () => inputs.next().value ?? 0, 100);
  });
}

/** Random buttons under a handling that departs in every key. Quick delays make many pieces lock. */
function handled(wanted: RegExp, comment: string, longest: number): DxReplayOptions {
  const handling: DxHandling = {
    order: ['fall', 'shift', 'turn'],
    restarts: ['shift', 'turn'],
    cancels: longest > 4 ? [] : ['shift', 'turn'],
    dasCharges: false,
    dropAnew: false,
    dropWhileShifting: true,
    dropLock: 'step',
    dropPoints: 'lock',
    kicks: { T0A: [2, 0], T1A: [0, -2], T2A: null, T3A: null },
  };
  const names = Object.keys(BEYOND_A_TRACE).filter((name) => wanted.test(name));
  const timing = { lockDelay: 6, firstFall: 20, dasDelay: 4 };
  return search(names, (seed) => {
    const start = { board: scatteredBlocks(seed).slice(5), pieces: 'T'.repeat(20) };
    const buttons = masher(seed, STEERING | (longest > 4 ? Button.Down : 0), longest);
    return record({ comment, level: 18, timing, handling, start }, buttons, 3000, names);
  });
}

export function moveReplays(): Record<string, DxReplayOptions> {
  const pieces = [...KICKING_PIECES] as PieceLetter[];
  const named = (name: string, make: (piece: PieceLetter) => DxReplayOptions): object =>
    Object.fromEntries(pieces.map((piece) => [`${name}-${piece.toLowerCase()}`, make(piece)]));
  return {
    ...named('kicks', kicks),
    ...named('climb', climb),
    'handling-moves': handled(
      / before |lock delay|cut by|kick/,
      'Every key of the handling departs, under quick taps',
      4,
    ),
    'handling-drops': handled(
      /drop|at a spawn/,
      'Every key of the handling departs, under held buttons',
      12,
    ),
    infinity: {
      comment: 'An I piece turned back and forth in the corner stays up for 300 frames',
      level: 20,
      start: { active: { piece: 'I', x: -1, y: 15, rotation: 1 } },
      inputs: `${'1:B 1:A 8:. '.repeat(30)}40:.`,
    },
    'mash-every-button': record(
      { comment: 'Random sets of all nine buttons, Left with Right included', seed: 3, level: 5 },
      masher(3, EVERY_BUTTON, 25),
      5000,
    ).replay,
    'mash-at-the-ceiling': search(['lock in the hidden row'], (seed) => {
      const comment = 'Random buttons on a tall stack, with a lock in the hidden row';
      const start = { board: Array.from({ length: 14 }, () => 'XXXX.XXXXX') };
      return record({ comment, seed, level: 12, start }, masher(seed, EVERY_BUTTON, 3), 3000);
    }),
  };
}
