// A replay that can be entered at any frame. A point in it, `at`, is the number of inputs played;
// the game's own frame number differs from that when it starts from a saved state.

import { CLEAR_EVENTS, listenTo, type StepEvent } from '../../engine/events.ts';
import { type AnyGame, type Setup, startGame } from '../../engine/index.ts';
import { countFrames, parseInputs } from '../../input/inputs.ts';
import { inputsOf } from '../../input/play.ts';
import type { Replay } from '../../replay/replay.ts';

export const KEY_FRAME_INTERVAL = 600;

/** The player, or the opponent in versus. */
export type Track = 0 | 1;

export interface Mark {
  at: number;
  kind: 'spawn' | 'kick' | 'clear' | 'divergence';
}

function masksOf(inputs: string, most: number): number[] {
  const masks: number[] = [];
  for (const buttons of parseInputs(inputs)) if (masks.push(buttons) === most) break;
  return masks;
}

export class Reel {
  readonly firstFrame: number;
  /** What has happened to the first player. */
  readonly marks: Mark[] = [];
  /** The game after the last input. It stays one object, so the computer can play on it. */
  readonly end: AnyGame;
  /** Inputs after the game's end are kept: an edit may bring them back into play. */
  protected readonly tracks: [number[], number[]];
  readonly #keyFrames: AnyGame[];
  readonly #heard: () => StepEvent[];
  #length = 0;

  /**
   * @param setup What the replay's inputs are played into.
   * @param most How many of them are read.
   */
  constructor(replay: Replay, setup: Setup = replay, most = Infinity) {
    const [own, opponent = ''] = inputsOf(replay);
    this.tracks = [masksOf(own, most), masksOf(opponent, most)];
    this.end = startGame(setup);
    this.#heard = listenTo(this.end.side);
    this.firstFrame = this.end.frame;
    this.#keyFrames = [this.end.clone()];
    const inputs = Math.max(...this.tracks.map((track) => track.length));
    while (this.#length < inputs && this.end.phase !== 'over') this.playNext();
  }

  /** The last point: that of the last input, or of the game's end. */
  get length(): number {
    return this.#length;
  }

  /** The input that leads to a point. */
  buttonsInto(at: number, track: Track = 0): number {
    return this.tracks[track][at - 1] ?? 0;
  }

  protected playNext(): void {
    const at = ++this.#length;
    this.end.step(this.buttonsInto(at), this.buttonsInto(at, 1));
    for (const event of this.#heard()) {
      if (event === 'spawn' || event === 'kick') this.marks.push({ at, kind: event });
      else if (CLEAR_EVENTS.some((clear) => clear === event))
        this.marks.push({ at, kind: 'clear' });
    }
    if (at % KEY_FRAME_INTERVAL === 0) this.#keyFrames.push(this.end.clone());
  }

  /** A game of the caller's own, at a point from 0 to `length`. */
  gameAt(at: number): AnyGame {
    const key = Math.floor(at / KEY_FRAME_INTERVAL);
    const game = this.#keyFrames[key].clone();
    for (let next = key * KEY_FRAME_INTERVAL + 1; next <= at; next++) {
      game.step(this.buttonsInto(next), this.buttonsInto(next, 1));
    }
    return game;
  }
}

/** How many inputs the player who has most of them has. */
export function longestInputs(replay: Replay): number {
  return Math.max(...inputsOf(replay).map((inputs) => countFrames(inputs)));
}
