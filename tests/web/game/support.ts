import { computerPlayer } from '../../../src/cpu/index.ts';
import { startGame } from '../../../src/engine/index.ts';
import { makeInputs } from '../../../src/input/inputs.ts';
import { resolveReplay } from '../../../src/replay/replay.ts';

/** A computer-played game, to its end or until `stop` says so. */
export function played(setup, stop = (_game) => false) {
  const replay = resolveReplay({ seed: 3, ...setup });
  const game = startGame(replay);
  const player = computerPlayer(game, { seed: 1 });
  const masks = [];
  while (game.phase !== 'over' && !stop(game)) {
    masks.push(player.buttons());
    game.step(masks.at(-1));
  }
  return { ...replay, inputs: makeInputs(masks) };
}
