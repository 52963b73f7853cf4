import type { AnyGame } from '../../../engine/index.ts';
import { need } from '../../../engine/input-error.ts';
import { explainTurn, type TurnStory } from '../../../explain/turns.ts';
import { MAX_SEEKABLE_FRAMES, makeInputs } from '../../../input/inputs.ts';
import { withInputs } from '../../../input/play.ts';
import type { Replay } from '../../../replay/replay.ts';
import { grouped } from '../../../text/numbers.ts';
import { longestInputs, Reel, type Track } from '../../shared/reel.ts';
import { engineChangeOf, engineSetup } from './engine-change.ts';

/** The turn that these buttons make on the next frame, from where any earlier part leaves the piece. */
export function turnMadeBy(game: AnyGame, buttons: number): TurnStory | undefined {
  const turn = game.askedTurn(buttons);
  if (!turn) return undefined;
  const trial = game.clone();
  let planned = explainTurn(trial, turn);
  let made: TurnStory | undefined;
  trial.side.tell = (event) => {
    if (event === 'turn' || event === 'kick' || event === 'refusedTurn') made = planned;
    else if (event === 'shift' || event === 'fall') planned = explainTurn(trial, turn);
  };
  trial.step(buttons);
  return made;
}

export class Timeline extends Reel {
  /** The replay with no inputs. */
  readonly setup: Replay;
  /** The same, with any change that is for the engine alone. */
  readonly engineSetup: Replay;

  /** @throws {InputError} If the game lasts longer than the lab can hold. */
  constructor(replay: Replay) {
    const setup = withInputs(replay);
    const played = engineSetup(setup);
    super(replay, played, MAX_SEEKABLE_FRAMES);
    this.setup = setup;
    this.engineSetup = played;
    need(
      this.end.phase === 'over' || longestInputs(replay) <= MAX_SEEKABLE_FRAMES,
      `lasts over ${grouped(MAX_SEEKABLE_FRAMES)} frames, which is all that the lab holds; tdx trace and tdx verify take it`,
    );
  }

  get canGrow(): boolean {
    return this.end.phase !== 'over' && this.length < MAX_SEEKABLE_FRAMES;
  }

  /** Plays one more frame at the end. */
  append(buttons: number, opponentButtons = 0): void {
    if (!this.canGrow) return;
    put(this.tracks[0], this.length, buttons);
    if ('opponent' in this.setup) put(this.tracks[1], this.length, opponentButtons);
    this.playNext();
  }

  /** The turn that was asked for by the input that leads to a point, if one was. */
  turnInto(at: number): TurnStory | undefined {
    return at === 0 ? undefined : turnMadeBy(this.gameAt(at - 1), this.buttonsInto(at));
  }

  /** The replay, whole or cut at a point. */
  replay(upTo?: number): Replay {
    return withInputs(this.setup, ...this.tracks.map((masks) => makeInputs(masks.slice(0, upTo))));
  }

  /** The replay with one track's masks changed by a function, which gets a copy. */
  edited(track: Track, edit: (masks: number[]) => void): Replay {
    const tracks = this.tracks.map((masks) => [...masks]);
    edit(tracks[track]);
    return withInputs(this.setup, ...tracks.map(makeInputs));
  }

  /** The last point up to which both play the same game, or −1 if they start apart. */
  agreesWith(other: Timeline): number {
    if (rulesOf(this.setup) !== rulesOf(other.setup)) return -1;
    const last = Math.min(this.length, other.length);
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
