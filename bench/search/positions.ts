// The position after each lock of computer-played games in which some pieces are misdropped.

import { Random } from '../../rom-harness/random.ts';
import { computerPlayer } from '../../src/cpu/index.ts';
import { Button } from '../../src/engine/button.ts';
import { type AnySaved, startGame } from '../../src/engine/index.ts';
import { type ReplayOptions, resolveReplay } from '../../src/replay/replay.ts';

/** One piece in so many is tapped at random and dropped, which leaves holes and overhangs. */
const MISDROP_EVERY = 4;
const MISDROP_FRAMES = 6;

export const TAPS = [1, 6];

const GAMES: ReplayOptions[] = [
  { seed: 1, level: 0 },
  { seed: 2, level: 9 },
  { rules: 'tgm1', seed: 3, level: 0 },
  { rules: 'tgm1', seed: 4, level: 100 },
  { rules: 'tgm1', seed: 5, mode: '20g' },
];

function positionsOf(setup: ReplayOptions, pieces: number): AnySaved[] {
  const game = startGame(resolveReplay(setup));
  const player = computerPlayer(game);
  const random = new Random(1);
  const positions: AnySaved[] = [];
  for (let age = 0; positions.length < pieces && game.phase !== 'over'; ) {
    const wasFalling = game.phase === 'falling';
    const isMisdrop = wasFalling && positions.length % MISDROP_EVERY === 1;
    if (!isMisdrop) game.step(player.buttons());
    else if (age >= MISDROP_FRAMES) game.step(Button.Down);
    else game.step(random.pick([0, Button.Left, Button.Right, Button.A]));
    age = wasFalling ? age + 1 : 0;
    if (wasFalling && game.phase !== 'falling') positions.push(game.save());
  }
  return positions;
}

/** So many from each game. */
export function ordinaryPositions(pieces: number): AnySaved[] {
  return GAMES.flatMap((setup) => positionsOf(setup, pieces));
}
