// The computer's games on a cartridge that is the engine itself, which spares an emulator.

import { expect, test } from 'vitest';
import { Computer } from '../../../rom-harness/cartridge/session.ts';
import { CartridgeWatch } from '../../../rom-harness/cartridge/watch.ts';
import { publishedOf } from '../../../rom-harness/sides/cartridge-machine.ts';
import { KICK_TURNS } from '../../../src/engine/dx/kicks.ts';
import { DEFAULT_TIMING, DELAY_KEYS } from '../../../src/engine/dx/timing.ts';
import { createGame } from '../../../src/index.ts';

/** Each game's set-up and buttons, and the summary of them all. */
function probed(tuning, start) {
  const computer = new Computer([]);
  const games = [];
  let watch;
  do {
    const setup = { ...tuning, seed: games.length, start };
    const game = createGame(setup);
    const memory = { read: () => publishedOf(game.state), phaseCode: 0 };
    const machine = { emulator: { polling: true }, memory, runFrame: (mask) => game.step(mask) };
    watch = new CartridgeWatch(machine, { ...tuning, after: watch });
    const masks = [];
    for (const buttons of computer.buttons(watch)) {
      masks.push(buttons);
      if (watch.step(buttons).kind === 'over') break;
    }
    games.push({ setup, masks });
  } while (computer.playsAgain(watch));
  return { games, summary: watch.summary };
}

function showsOtherwise({ setup, masks }, change) {
  const games = [setup, { ...setup, ...change }].map((each) => createGame(each));
  return masks.some((mask) => {
    for (const game of games) game.step(mask);
    const [one, other] = [games[0].state, games[1].state];
    if (one.phase !== other.phase) return true;
    return one.x !== other.x || one.y !== other.y || one.rotation !== other.rotation;
  });
}

test('every rule is tried, so that any other kick or delay would have shown', () => {
  const { games, summary } = probed({});
  expect(summary).toMatchObject({ untried: [], divergences: 0, uncompared: 0 });

  const offsets = [-2, -1, 0, 1, 2].flatMap((x) => [-2, -1, 0, 1, 2].map((y) => [x, y]));
  const kicks = KICK_TURNS.flatMap(({ name, usual }) =>
    offsets
      .filter((offset) => `${offset}` !== `${usual}`)
      .map((offset) => ({
        handling: { kicks: { [name]: `${offset}` === '0,0' ? null : offset } },
      })),
  );
  const delays = DELAY_KEYS.flatMap((key) => [1, 17, 255].map((n) => ({ timing: { [key]: n } })));
  const gravities = DEFAULT_TIMING.gravity.map((frames, level, all) => ({
    timing: { gravity: all.with(level, frames + 3) },
  }));
  const unseen = [...kicks, ...delays, ...gravities].filter(
    (change) => !games.some((game) => showsOtherwise(game, change)),
  );
  expect(unseen).toEqual([]);
});

test('it plays again while that tries more, and then names what is left', () => {
  const board = Array(15).fill('.X.X.X.X.X');
  const { games, summary } = probed({ timing: { ...DEFAULT_TIMING, gravityMargin: 0 } }, { board });
  expect(games.length).toBeGreaterThan(2);
  expect(summary).toMatchObject({ games: games.length, divergences: 0 });
  expect(summary.untried).toContain('gravity.20');
  expect(summary.untried).not.toContain('dasDelay');
});
