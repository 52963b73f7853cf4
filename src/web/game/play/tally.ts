import type { Cue } from '../../shared/sound/effects.ts';

/** What the states of both rule sets have in common. */
export interface Watched {
  phase: string;
  x: number;
  rotation: number;
  lines: number;
}

/** Follows one player's field from frame to frame, and counts what the rules do not. */
export class Tally {
  pieces = 0;
  /** Singles, doubles, triples and Tetrises, across all rounds. */
  readonly clears: number[] = [0, 0, 0, 0];
  readonly #game: Watched;
  #phase: string;
  #x: number;
  #rotation: number;
  #lines: number;

  constructor(game: Watched) {
    this.#game = game;
    this.#phase = game.phase;
    this.#x = game.x;
    this.#rotation = game.rotation;
    this.#lines = game.lines;
  }

  /** Call it after each step. A new round of versus is no move of the player's, so it has no `cues`. */
  follow(cues?: Cue[]): void {
    const { phase, x, rotation, lines } = this.#game;
    if (cues && this.#phase === 'falling') {
      if (rotation !== this.#rotation) cues.push('turn');
      else if (x !== this.#x) cues.push('shift');
      // DX's line counter wraps. Ultra's time can run out on a piece that is still falling.
      const rows = (lines - this.#lines) & 0xffff;
      if (rows > 0 || (phase !== 'falling' && phase !== 'over')) {
        this.pieces++;
        cues.push('lock');
      }
      if (rows > 0) {
        this.clears[rows - 1]++;
        cues.push(rows === 4 ? 'tetris' : 'clear');
      }
    }
    this.#phase = phase;
    this.#x = x;
    this.#rotation = rotation;
    this.#lines = lines;
  }
}
