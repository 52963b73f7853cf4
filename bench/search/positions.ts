// The position after each lock of computer-played games in which some pieces are misdropped.

import { Random } from '../../rom-harness/players/random.ts';
import { computerPlayer } from '../../src/cpu/index.ts';
import { Button } from '../../src/engine/button.ts';
import { type AnySaved, startGame } from '../../src/engine/index.ts';
import { type ReplayOptions, resolveReplay } from '../../src/replay/replay.ts';

/** One piece in so many is tapped at random and dropped, which leaves holes and overhangs. */
const MISDROP_EVERY = 4;
const MISDROP_FRAMES = 6;

export const GAMES: Record<string, ReplayOptions> = {
  'DX, level 0': { seed: 1, level: 0 },
  'DX, level 9': { seed: 2, level: 9 },
  'TGM, level 0': { rules: 'tgm1', seed: 3, level: 0 },
  'TGM, level 100': { rules: 'tgm1', seed: 4, level: 100 },
  'TGM, 20G': { rules: 'tgm1', seed: 5, mode: '20g' },
};

export function positionsOf(setup: ReplayOptions, pieces: number): AnySaved[] {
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
