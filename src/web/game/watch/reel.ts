import { type AnyGame, startGame } from '../../../engine/index.ts';
import { parseInputs } from '../../../input/inputs.ts';
import { inputsOf, playInputs } from '../../../input/play.ts';
import type { Replay } from '../../../replay/replay.ts';
import { Session } from '../play/session.ts';
import { ButtonsReader } from '../practice/gauges.ts';

const KEY_FRAME_INTERVAL = 600;

/** A replay that can be shown at any place. A place is the number of inputs played. */
export class Reel {
  readonly length: number;
  /** It is not 0 in a game that starts from a saved state. */
  readonly firstFrame: number;
  /** The places at which a piece appears. */
  readonly spawns: number[] = [];
  /** These two are new after each seek. */
  session!: Session;
  buttons!: ButtonsReader;
  at = 0;
  readonly #replay: Replay;
  readonly #tracks: Uint16Array[];
  readonly #keyFrames: AnyGame[] = [];

  constructor(replay: Replay, place: number) {
    this.#replay = replay;
    this.#tracks = inputsOf(replay).map((inputs) => Uint16Array.from(parseInputs(inputs)));
    let [at, wasFalling] = [-1, false];
    for (const game of playInputs(startGame(replay), replay)) {
      if (++at % KEY_FRAME_INTERVAL === 0) this.#keyFrames.push(game.clone());
      const isFalling = game.phase === 'falling';
      if (isFalling && !wasFalling) this.spawns.push(at);
      wasFalling = isFalling;
    }
    this.length = at;
    this.firstFrame = this.#keyFrames[0].frame;
    this.seek(place);
  }

  /** Tells whether there was a frame left to play. */
  step(): boolean {
    if (this.at === this.length) return false;
    const [own, other] = this.#tracks;
    this.session.step(own[this.at] ?? 0, other?.[this.at] ?? 0);
    this.buttons.afterStep();
    this.at++;
    return true;
  }

  seek(place: number): void {
    const to = Math.max(0, Math.min(place, this.length));
    // Some frames are always played, from which the sounds and the gauges learn where the game stands.
    const key = Math.max(Math.ceil(to / KEY_FRAME_INTERVAL) - 2, 0);
    this.session = new Session(this.#replay);
    this.session.game.copyFrom(this.#keyFrames[key] as never);
    this.buttons = new ButtonsReader(this.session.game);
    this.at = key * KEY_FRAME_INTERVAL;
    while (this.at < to) this.step();
  }
}
