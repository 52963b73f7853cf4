// Reads a replay from standard input, plays it, and prints one trace line for each frame.

import { json } from 'node:stream/consumers';
import { Game } from './dx.mjs';

const replay = await json(process.stdin);
const game = new Game(replay);

function printLine() {
  const { frame, phase, level, next, score, lines, result, softDrop, shownScore, power } = game;
  const line = { frame, phase, level, next, score, lines, result, softDrop, shownScore, power };
  line.profilePower = game.profilePower;
  line.shownLines = game.cappedLines % 100_000;
  line.board = game.board.map((row) => row.join(''));
  Object.assign(line, game.active ?? { piece: null, x: null, y: null, rotation: null });
  console.log(JSON.stringify(line));
}

printLine();
for (const [, frames, buttons] of replay.inputs.matchAll(/(\d+):(\S+)/g)) {
  for (let frame = 0; frame < Number(frames) && game.phase !== 'over'; frame++) {
    game.step(buttons);
    printLine();
  }
}
