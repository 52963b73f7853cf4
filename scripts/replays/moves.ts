// Replays about a piece's movement: kicks, climbing, infinity, and buttons that make no sense.

import { KICKING_PIECES, kicksOf } from '../../rom-harness/fuzz/mechanics.ts';
import { EVERY_BUTTON, MOVES, masher } from '../../rom-harness/players/players.ts';
import { Random } from '../../rom-harness/players/random.ts';
import { fits, parseField } from '../../src/engine/dx/field.ts';
import { pieceId } from '../../src/engine/dx/pieces.ts';
import type { PieceLetter } from '../../src/engine/game.ts';
import { parseInputs } from '../../src/input/inputs.ts';

import type { DxReplayOptions } from '../../src/replay/replay.ts';
import { record, search } from './record.ts';

export function scatteredBlocks(seed: number): string[] {
  const random = new Random(seed);
  const cell = (): string => (random.chance(0.12) ? 'X' : '.');
  return Array.from({ length: 13 }, () => Array.from({ length: 10 }, cell).join(''));
}

function kicks(piece: string): DxReplayOptions {
  const wanted = kicksOf(piece);
  return search(wanted, (seed) => {
    const comment = `All eight kicks of the ${piece} piece, among scattered blocks`;
    const start = { board: scatteredBlocks(seed), pieces: piece.repeat(8) };
    return record({ comment, level: 9, start }, masher(seed, MOVES, 2), 1500, wanted);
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

export function moveReplays(): Record<string, DxReplayOptions> {
  const pieces = [...KICKING_PIECES] as PieceLetter[];
  const named = (name: string, make: (piece: PieceLetter) => DxReplayOptions): object =>
    Object.fromEntries(pieces.map((piece) => [`${name}-${piece.toLowerCase()}`, make(piece)]));
  return {
    ...named('kicks', kicks),
    ...named('climb', climb),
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
