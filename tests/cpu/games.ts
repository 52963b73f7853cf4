// Whole games played by the computer, with what an onlooker could count of them.

import type { Player, Style } from '../../src/cpu/index.ts';
import { dxPlayer, tgmPlayer, versusPlayer } from '../../src/cpu/index.ts';
import { endGame } from '../../src/engine/dx/phases.ts';
import { startState as startDx } from '../../src/engine/dx/setup.ts';
import type { DxState } from '../../src/engine/dx/state.ts';
import { step as stepDx } from '../../src/engine/dx/step.ts';
import { startState as startTgm } from '../../src/engine/tgm/setup.ts';
import type { TgmState } from '../../src/engine/tgm/state.ts';
import { step as stepTgm } from '../../src/engine/tgm/step.ts';
import { startState as startVersus } from '../../src/engine/versus/setup.ts';
import type { VersusState } from '../../src/engine/versus/state.ts';
import { ATTACK_ROWS, step as stepVersus } from '../../src/engine/versus/step.ts';
import type { DxOptions, TgmOptions } from '../../src/index.ts';
import { resolveReplay } from '../../src/replay/replay.ts';

const SECOND = 60;
export const MINUTE = 60 * SECOND;
export const ROUND_LIMIT = 10 * MINUTE;
/** Three wins end a match. One that has not had them after so many rounds has no winner. */
const MOST_ROUNDS = 9;

export const newDx = (options: DxOptions): DxState => startDx(resolveReplay({ ...options }));
export const newTgm = (options: Omit<TgmOptions, 'rules'>): TgmState =>
  startTgm(resolveReplay({ ...options, rules: 'tgm1' }));
export const newMatch = (seed: number, level: number): VersusState =>
  startVersus(resolveReplay({ mode: 'versus', seed, level }));

/** Counts one player's play, over any number of games. */
export class PlayCounts {
  frames = 0;
  pieces = 0;
  lines = 0;
  tetrises = 0;
  rowsSent = 0;
  /** The most presses, of all buttons together, in any 60 frames running. */
  mostPresses = 0;

  readonly #window = new Uint8Array(SECOND);
  #presses = 0;
  #held = 0;
  #wasFalling = false;
  #lastLines = 0;

  /** Call before a game's first frame. */
  begin(game: { lines: number }): void {
    this.#window.fill(0);
    this.#presses = this.#held = 0;
    this.#wasFalling = false;
    this.#lastLines = game.lines;
  }

  /** Call after each step, with its buttons. */
  see(game: { phase: string; lines: number }, buttons: number): void {
    let pressed = 0;
    for (let bits = buttons & ~this.#held; bits !== 0; bits &= bits - 1) pressed++;
    const slot = this.frames++ % SECOND;
    this.#presses += pressed - this.#window[slot];
    this.#window[slot] = pressed;
    this.#held = buttons;
    this.mostPresses = Math.max(this.mostPresses, this.#presses);

    if (this.#wasFalling && game.phase !== 'falling') this.pieces++;
    this.#wasFalling = game.phase === 'falling';
    // A new round takes the lines back to 0.
    const cleared = Math.max(0, game.lines - this.#lastLines);
    this.#lastLines = game.lines;
    this.lines += cleared;
    this.rowsSent += ATTACK_ROWS[cleared];
    if (cleared === 4) this.tetrises++;
  }

  perMinute(count: number): number {
    return (count * MINUTE) / this.frames;
  }

  get tetrisShare(): number {
    return (4 * this.tetrises) / this.lines;
  }
}

/** Plays until the game is over, or until `isDone`. */
export function playOut<State extends DxState | TgmState>(
  game: State,
  player: Player,
  step: (game: State, buttons: number) => void,
  counts: PlayCounts,
  isDone: (game: State) => boolean = () => false,
): State {
  counts.begin(game);
  while (game.phase !== 'over' && !isDone(game)) {
    const buttons = player.buttons();
    step(game, buttons);
    counts.see(game, buttons);
  }
  return game;
}

export function playDx(
  options: DxOptions,
  style: Style,
  counts: PlayCounts,
  isDone?: (game: DxState) => boolean,
): DxState {
  const game = newDx(options);
  return playOut(game, dxPlayer(game, style, options.seed ?? 0), stepDx, counts, isDone);
}

export function playTgm(options: Omit<TgmOptions, 'rules'>, counts: PlayCounts): TgmState {
  const game = newTgm(options);
  return playOut(game, tgmPlayer(game), stepTgm, counts);
}

/** Plays a match, in which a round is drawn after ten minutes. Gives each side's rounds. */
export function playMatch(
  seed: number,
  level: number,
  styles: readonly Style[],
  sideCounts: readonly PlayCounts[],
): number[] {
  const match = newMatch(seed, level);
  const games = match.sides.map((side) => side.game);
  const players = ([0, 1] as const).map((side) => versusPlayer(match, side, styles[side], seed));
  for (const side of [0, 1]) sideCounts[side].begin(games[side]);
  while (match.phase !== 'over' && match.round <= MOST_ROUNDS) {
    const first = players[0].buttons();
    const second = players[1].buttons();
    stepVersus(match, first, second);
    sideCounts[0].see(games[0], first);
    sideCounts[1].see(games[1], second);
    if (!match.roundOver && games[0].frame >= ROUND_LIMIT) {
      for (const game of games) endGame(game, 'finished');
      match.roundOver = true;
    }
  }
  return match.sides.map((side) => side.wins);
}
