// The loops that bench/against.ts times. Each gives its last state, to show that the work was done.

import type { DxGame, DxOptions, DxView } from '../../src/index.ts';

export interface Workloads {
  /** Plays the tape over and over, with a new game at each top-out. */
  play(tape: Uint8Array, frames: number): DxView;
  /** Copies the game that the tape leads to. */
  clone(tape: Uint8Array, count: number): DxView;
}

export function workloads(createGame: (setup: DxOptions) => DxGame, setup: DxOptions): Workloads {
  const { level } = setup;
  function playOnce(tape: Uint8Array): DxGame {
    let seed = 0;
    let game = createGame({ level, seed });
    for (let at = 0; at < tape.length; at++) {
      if (game.phase === 'over') game = createGame({ level, seed: ++seed });
      game.step(tape[at]);
    }
    return game;
  }
  return {
    play(tape, frames) {
      for (let left = frames; left > tape.length; left -= tape.length) playOnce(tape);
      return playOnce(tape.subarray(0, frames % tape.length || tape.length)).view();
    },
    clone(tape, count) {
      let game = playOnce(tape);
      for (let made = 0; made < count; made++) game = game.clone();
      return game.view();
    },
  };
}
