import type { Replay } from '../../../replay/replay.ts';
import { KEY_FRAME_INTERVAL, Reel } from '../../shared/reel.ts';
import { ButtonsReader, Session } from '../play/session.ts';

/** Plays a reel as a session, with its sounds and gauges, from any point. */
export class Projector {
  readonly reel: Reel;
  /** These two are new after each seek. */
  session!: Session;
  buttons!: ButtonsReader;
  at = 0;
  readonly #replay: Replay;

  constructor(replay: Replay, at: number) {
    this.#replay = replay;
    this.reel = new Reel(replay);
    this.seek(at);
  }

  /** Tells whether there was a frame left to play. */
  step(): boolean {
    if (this.at === this.reel.length) return false;
    this.at++;
    this.session.step(this.reel.buttonsInto(this.at), this.reel.buttonsInto(this.at, 1));
    this.buttons.afterStep();
    return true;
  }

  seek(point: number): void {
    const to = Math.max(0, Math.min(point, this.reel.length));
    // Some frames are always played, from which the sounds and the gauges learn where the game stands.
    this.at = Math.max(to - KEY_FRAME_INTERVAL, 0);
    this.session = new Session(this.#replay);
    this.session.game.copyFrom(this.reel.gameAt(this.at) as never);
    this.buttons = new ButtonsReader(this.session);
    while (this.at < to) this.step();
  }
}
