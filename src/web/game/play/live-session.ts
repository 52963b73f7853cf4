import type { GameRecord } from '../../../profiles/records.ts';
import type { SuspendedGame } from '../../../profiles/suspended.ts';
import type { Music } from '../../shared/sound/music.ts';
import { type Ending, reasonFor, type Shell } from '../context.ts';
import { cheerFor, kindOfReplay } from '../kinds/index.ts';
import { askToKeepStorage } from './launch.ts';
import { Session } from './session.ts';
import { END_FRAMES, READY_FRAMES } from './waits.ts';

/** Frames of a thrown-away match for each frame of READY. */
const WARM_UP_FRAMES = 30;

type Needs = Pick<Shell, 'controller' | 'store' | 'sound' | 'notify' | 'refresh'>;

/** A session with a person at the controls: its waits, its saving, and its end. */
export class LiveSession {
  readonly session: Session;
  readonly music: Music | undefined;
  /** Set on the game's last frame, when its result is already on its way to storage. */
  ending: Ending | undefined;
  /** The celebration that the result has earned, known once it is stored. */
  cheer: string | undefined;
  readonly #game: SuspendedGame;
  readonly #shell: Needs;
  #wait = 0;
  #warmUp: Session | undefined;
  #abandoned = false;
  #savingIsOver = false;

  constructor(game: SuspendedGame, shell: Needs) {
    this.#game = game;
    this.#shell = shell;
    this.session = Session.resume(game);
    this.music = shell.sound.chosenMusic();
    if (game.replay.inputs === '' && !kindOfReplay(game.replay).hasCountdown)
      this.#wait = READY_FRAMES;
  }

  get isGettingReady(): boolean {
    return this.#wait > 0 && this.session.game.frame === 0;
  }

  /** Whether the game's end has been seen and stored. No celebration begins before that. */
  get isDone(): boolean {
    return this.#savingIsOver && this.#wait === 0;
  }

  /** One sixtieth of a second. Tells whether the rules took a step in it. */
  tick(): boolean {
    // Polled during waits too, so that taps made then do not pile up.
    const buttons = this.#shell.controller.poll();
    if (this.#wait > 0) {
      if (this.isGettingReady) this.#warmUpComputer();
      this.#wait--;
      return false;
    }
    if (this.ending) return false;

    const { session } = this;
    session.step(buttons);
    if (session.phase === 'over' || session.phase === 'roundOver') this.#wait = END_FRAMES;
    if (session.phase === 'over') this.#finish(session.record(this.#game.id, Date.now()));
    else if (session.cues.includes('lock') || session.phase === 'roundOver') this.save();
    return true;
  }

  /** The computer's search is slow until the browser has compiled it, so it first runs unseen. */
  #warmUpComputer(): void {
    const { replay, opponent } = this.#game;
    if (!opponent) return;
    this.session.seatComputer();
    this.#warmUp ??= new Session(replay, opponent);
    for (let frame = 0; frame < WARM_UP_FRAMES; frame++) this.#warmUp.step(0);
  }

  /** The game as it stands. */
  snapshot(): SuspendedGame {
    return { ...this.#game, date: Date.now(), replay: this.session.replay() };
  }

  /** Tells whether the game is now safe in storage. */
  async save(): Promise<boolean> {
    if (this.ending || this.#abandoned || this.session.game.frame === 0) return true;
    try {
      await this.#shell.store.suspend(this.snapshot());
      return true;
    } catch (error) {
      this.#shell.notify(`This game is not being saved: ${reasonFor(error)}.`);
      return false;
    }
  }

  /** A retry or a quit, which counts for nothing. A game that has ended stays counted. */
  async abandon(): Promise<void> {
    this.#abandoned = true;
    // If this fails, the game is only offered for resuming once more.
    if (!this.ending) await this.#shell.store.abandon(this.#game.id).catch(() => {});
  }

  #finish(record: GameRecord): void {
    const game = this.snapshot();
    const saving = this.#shell.store.finish(game.profileId, record, game.replay);
    saving.then(
      async ({ profile }) => {
        this.cheer = cheerFor(record, profile.games);
        askToKeepStorage();
        // A retry from the results starts from the power that this game has left.
        await this.#shell.refresh();
        this.#savingIsOver = true;
      },
      (error) => {
        this.#savingIsOver = true;
        // Said here as well as in the results, which a quick retry never sees.
        this.#shell.notify(`That game was not saved: ${reasonFor(error)}.`);
      },
    );
    this.ending = { game, record, saving };
  }
}
