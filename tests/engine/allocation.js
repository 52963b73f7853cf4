// Plays whole games, and prints by how much the heap grew meanwhile. See properties.test.ts.

import { Button, createGame } from '../../dist/src/index.js';

const SETUPS = {
  dx: { level: 20 },
  versus: { mode: 'versus', level: 20 },
  tgm1: { rules: 'tgm1', mode: '20g' },
};
const start = {
  board: Array(8).fill('XXXX..XXXX'),
  pieces: 'OOOO',
  // In DX this is past what a small integer holds. TGM's score cannot get there by play.
  score: process.argv[2] === 'tgm1' ? 0 : 2 ** 32 - 5000,
};
const newGames = (count) =>
  Array.from({ length: count }, (_, seed) =>
    createGame({ ...SETUPS[process.argv[2]], seed, start }),
  );

const [copy] = newGames(1);

function playAll(games) {
  let steps = 0;
  for (let index = 0; index < games.length; index++) {
    for (let frame = 0; games[index].phase !== 'over'; frame++, steps++) {
      const mashing = frame > 600 ? (frame >> 2) & 63 : 0;
      games[index].step(mashing, frame & 7 ? Button.Down : 0);
      if (frame % 50 === 0) copy.copyFrom(games[index]);
    }
  }
  return steps;
}

// The first games give the interpreter its one-off structures.
playAll(newGames(100));
const games = newGames(250);
globalThis.gc();
process.memoryUsage();
const before = process.memoryUsage().heapUsed;
const steps = playAll(games);
const bytes = process.memoryUsage().heapUsed - before;
const lines = games.reduce((sum, game) => sum + game.view().lines + (game.view().round ?? 0), 0);
console.log(JSON.stringify({ steps, lines, bytes }));
