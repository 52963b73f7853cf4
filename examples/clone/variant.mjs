// The same game with waits and pieces of its own, as most clones have, and an adapter that prints
// only what --resync needs. It passes with --resync, and fails without.

import { json } from 'node:stream/consumers';
import { Game } from './dx.mjs';

const READY_FRAMES = 100;

class Variant extends Game {
  constructor(replay) {
    const { timing } = replay;
    const entryDelay = Math.max(1, timing.entryDelay - 1);
    super({ ...replay, timing: { ...timing, entryDelay, lineClearDelay: 20 } });
    if (!this.active) this.timer = READY_FRAMES;
  }

  /** All seven pieces in some order, and then all seven again. */
  deal() {
    if (!this.bag?.length) this.bag = [...'IJLOSTZ'];
    this.state = (Math.imul(this.state, 69069) + 1) >>> 0;
    return this.bag.splice((this.state >>> 16) % this.bag.length, 1)[0];
  }
}

const replay = await json(process.stdin);
const game = new Variant(replay);

function printLine() {
  const { frame, level } = game;
  const active = game.active ?? { piece: null, x: null, y: null, rotation: null };
  const board = game.board.map((row) => row.join(''));
  console.log(JSON.stringify({ frame, level, ...active, board }));
}

printLine();
for (const [, frames, buttons] of replay.inputs.matchAll(/(\d+):(\S+)/g)) {
  for (let frame = 0; frame < Number(frames) && game.phase !== 'over'; frame++) {
    game.step(buttons);
    printLine();
  }
}
