// A replay that can be entered at any frame. A place in it, `at`, is the number of inputs played;
// the game's own frame number differs from that when it starts from a saved state.

import { listenTo, type StepEvent } from '../../../engine/events.ts';
import { type AnyGame, startGame } from '../../../engine/index.ts';
import { need } from '../../../engine/input-error.ts';
import type { TurnStory } from '../../../explain/turns.ts';
import {
  countFrames,
  MAX_SEEKABLE_FRAMES,
  makeInputs,
  parseInputs,
} from '../../../input/inputs.ts';
import { inputsOf, withInputs } from '../../../input/play.ts';
import type { Replay } from '../../../replay/replay.ts';
import { grouped } from '../../../text/numbers.ts';
import { engineChangeOf, engineSetup } from './engine-change.ts';
import { type Mark, marksOf, turnMadeBy } from './marks.ts';

const KEY_FRAME_INTERVAL = 600;

/** The player, or the opponent in versus. */
export type Track = 0 | 1;

function masksOf(inputs: string): number[] {
  const masks: number[] = [];
  for (const buttons of parseInputs(inputs)) if (masks.push(buttons) === MAX_SEEKABLE_FRAMES) break;
  return masks;
}

export class Timeline {
  /** The replay with no inputs. */
  readonly setup: Replay;
  /** The same, with any change that is for the engine alone. */
  readonly engineSetup: Replay;
  readonly firstFrame: number;
  readonly marks: Mark[] = [];
  /** The game after the last input. It stays one object, so the computer can play on it. */
  readonly end: AnyGame;
  /** Inputs after the game's end are kept: an edit may bring them back into play. */
  readonly #tracks: [number[], number[]];
  readonly #keyFrames: AnyGame[];
  /** What has happened to the first player. */
  readonly #heard: () => StepEvent[];
  #length = 0;

  /** @throws {InputError} If the game lasts longer than the lab can hold. */
  constructor(replay: Replay) {
    const [, opponent = ''] = inputsOf(replay);
    this.#tracks = [masksOf(replay.inputs), masksOf(opponent)];
    this.setup = withInputs(replay);
    this.engineSetup = engineSetup(this.setup);
    this.end = startGame(this.engineSetup);
    this.#heard = listenTo(this.end.side);
    this.firstFrame = this.end.frame;
    this.#keyFrames = [this.end.clone()];

    const inputs = Math.max(...this.#tracks.map((track) => track.length));
    while (this.#length < inputs && this.end.phase !== 'over') this.#playNext();
    need(
      this.end.phase === 'over' ||
        Math.max(countFrames(replay.inputs), countFrames(opponent)) === inputs,
      `lasts over ${grouped(MAX_SEEKABLE_FRAMES)} frames, which is all that the lab holds; tdx trace and tdx verify take it`,
    );
  }

  /** The last place: that of the last input, or of the game's end. */
  get length(): number {
    return this.#length;
  }

  get canGrow(): boolean {
    return this.end.phase !== 'over' && this.#length < MAX_SEEKABLE_FRAMES;
  }

  /** The input that leads to a place. */
  buttonsInto(at: number, track: Track = 0): number {
    return this.#tracks[track][at - 1] ?? 0;
  }

  #playNext(): void {
    const at = ++this.#length;
    this.end.step(this.buttonsInto(at), this.buttonsInto(at, 1));
    this.marks.push(...marksOf(this.#heard(), at));
    if (at % KEY_FRAME_INTERVAL === 0) this.#keyFrames.push(this.end.clone());
  }

  /** Plays one more frame at the end. */
  append(buttons: number, opponentButtons = 0): void {
    if (!this.canGrow) return;
    put(this.#tracks[0], this.#length, buttons);
    if ('opponent' in this.setup) put(this.#tracks[1], this.#length, opponentButtons);
    this.#playNext();
  }

  /** A game of the caller's own, at a place from 0 to `length`. */
  gameAt(at: number): AnyGame {
    const key = Math.floor(at / KEY_FRAME_INTERVAL);
    const game = this.#keyFrames[key].clone();
    for (let next = key * KEY_FRAME_INTERVAL + 1; next <= at; next++) {
      game.step(this.buttonsInto(next), this.buttonsInto(next, 1));
    }
    return game;
  }

  /** The turn that was asked for by the input that leads to a place, if one was. */
  turnInto(at: number): TurnStory | undefined {
    return at === 0 ? undefined : turnMadeBy(this.gameAt(at - 1), this.buttonsInto(at));
  }

  /** The replay, whole or cut at a place. */
  replay(upTo?: number): Replay {
    return withInputs(this.setup, ...this.#tracks.map((masks) => makeInputs(masks.slice(0, upTo))));
  }

  /** The replay with one track's masks changed by a function, which gets a copy. */
  edited(track: Track, edit: (masks: number[]) => void): Replay {
    const tracks = this.#tracks.map((masks) => [...masks]);
    edit(tracks[track]);
    return withInputs(this.setup, ...tracks.map(makeInputs));
  }

  /** The last place up to which both play the same game, or −1 if they start apart. */
  agreesWith(other: Timeline): number {
    if (rulesOf(this.setup) !== rulesOf(other.setup)) return -1;
    const last = Math.min(this.#length, other.#length);
    const same = (at: number, track: Track): boolean =>
      this.buttonsInto(at, track) === other.buttonsInto(at, track);
    let at = 0;
    while (at < last && same(at + 1, 0) && same(at + 1, 1)) at++;
    return at;
  }
}

/** Sets one mask, with blank frames before it where the list is too short. */
export function put(masks: number[], index: number, buttons: number): void {
  while (masks.length < index) masks.push(0);
  masks[index] = buttons;
}

/** All that decides how a set-up plays, as text. */
function rulesOf(setup: Replay): string {
  return JSON.stringify([{ ...setup, comment: undefined, meta: undefined }, engineChangeOf(setup)]);
}
