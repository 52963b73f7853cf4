import type { Cheer } from '../../../art/celebration.ts';
import { newId } from '../../../profiles/profile.ts';
import type { GameRecord } from '../../../profiles/records.ts';
import type { SuspendedGame } from '../../../profiles/suspended.ts';
import type { Music } from '../../shared/sound/music.ts';
import { cheerFor } from '../kinds/index.ts';
import { Ending, saveForLater, saveProgress } from '../saving/saves.ts';
import { unlessStalled } from '../saving/storage.ts';
import type { Attempt, Practice, Shell } from '../shell.ts';
import {
  COUNT_FRAMES,
  END_FRAMES,
  READY_FRAMES,
  RESUME_FRAMES,
  Session,
  VERDICT_FRAMES,
} from './session.ts';

/** Frames of a thrown-away match for each frame of READY. */
const WARM_UP_FRAMES = 30;

type Needs = Pick<Shell, 'controller' | 'store' | 'sound' | 'refresh' | 'library'>;

/** A session with a person at the controls: its waits, its saving, and its end. */
export class LiveSession {
  readonly session: Session;
  music: Music | undefined;
  /** Set on the game's last frame, when its result is already on its way to storage. */
  ending: Ending | undefined;
  /** The celebration that the result has earned, known once it is stored. */
  cheer: Cheer | undefined;
  /** Takes the place of `ending` in practice, of which nothing is stored. */
  attempt: Attempt | undefined;
  readonly #practice: Practice | undefined;
  readonly #firstFrame: number;
  readonly #game: SuspendedGame;
  readonly #shell: Needs;
  #wait = 0;
  #count = 0;
  #warmUp: Session | undefined;
  #abandoned = false;
  #savingIsOver = false;

  constructor(game: SuspendedGame, shell: Needs, practice?: Practice) {
    this.#practice = practice;
    this.#game = game;
    this.#shell = shell;
    this.session = Session.resume(game);
    this.music = shell.sound.chosenMusic();
    this.#firstFrame = this.session.game.frame;
    const rulesCountDown = this.session.phase === 'ready';
    if ((practice || game.replay.inputs === '') && !rulesCountDown) this.#wait = READY_FRAMES;
  }

  get isGettingReady(): boolean {
    return this.#wait > 0 && this.session.game.frame === this.#firstFrame;
  }

  get hasEnded(): boolean {
    return (this.ending ?? this.attempt) !== undefined;
  }

  /** What stands over the field while the page, and not the rules, counts down. */
  get banner(): string | undefined {
    if (this.#count > 0) return String(Math.ceil(this.#count / COUNT_FRAMES));
    return this.isGettingReady ? 'READY' : undefined;
  }

  /** After a pause the game counts down, with whichever tune is chosen by then. */
  resume(): void {
    this.#count = RESUME_FRAMES;
    this.music = this.#shell.sound.chosenMusic(this.music);
  }

  /** Whether the game's end has been seen, and stored if it can be. No celebration begins before that. */
  get isDone(): boolean {
    return this.#savingIsOver && this.#wait === 0;
  }

  /** One sixtieth of a second. Tells whether the rules took a step in it. */
  tick(): boolean {
    // Polled during waits too, so that taps made then do not pile up.
    const { controller } = this.#shell;
    const buttons = controller.poll();
    const secondButtons = this.#game.pair && controller.secondHeld.sample(controller.layout);
    if (this.music) this.music.urgency = this.session.observer.urgency?.() ?? 0;
    if (this.#count > 0) {
      if (this.#count-- % COUNT_FRAMES === 0) this.#shell.sound.cue('ready');
      return false;
    }
    if (this.#wait > 0) {
      if (this.isGettingReady) this.#warmUpComputer();
      this.#wait--;
      return false;
    }
    if (this.hasEnded) return false;

    const { session } = this;
    session.step(buttons, secondButtons);
    if (session.phase === 'over' || session.phase === 'roundOver') this.#wait = END_FRAMES;
    if (this.#practice) this.#judge(this.#practice);
    else if (session.phase === 'over') this.#finish(session.record(this.#game.id, Date.now()));
    else if (session.cues.includes('lock') || session.phase === 'roundOver') this.save();
    return true;
  }

  #judge({ drill }: Practice): void {
    const { session } = this;
    const verdict = drill?.judge(session.game);
    if (!verdict && session.phase !== 'over') return;
    const record = session.record(this.#game.id, Date.now());
    this.attempt = { replay: session.replay(), record, verdict };
    this.#savingIsOver = true;
    if (!verdict) return;
    this.#wait = VERDICT_FRAMES;
    session.cues.push(verdict.passed ? 'win' : 'lose');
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

  get #needsSaving(): boolean {
    return !this.#practice && !this.ending && !this.#abandoned && this.session.game.frame > 0;
  }

  save(): void {
    if (this.#needsSaving) saveProgress(this.#shell.store, this.snapshot());
  }

  /** Tells whether the game can now be left, and resumed from where it stands. */
  async suspend(): Promise<boolean> {
    if (!this.#needsSaving) return true;
    const { frame } = this.session.game;
    const isSaved = await saveForLater(this.#shell.store, this.snapshot());
    return isSaved && this.session.game.frame === frame;
  }

  /** A retry or a quit, which counts for nothing. A game that has ended stays counted. */
  async abandon(): Promise<void> {
    this.#abandoned = true;
    // If this fails, the game is only offered for resuming once more.
    if (!this.ending && !this.#practice)
      await unlessStalled(this.#shell.store.abandon(this.#game.id)).catch(() => {});
  }

  /** A second player's profile gets the match too, unless it has been deleted since the match began. */
  #secondEnding({ date }: GameRecord): Ending | undefined {
    const profileId = this.#game.pair?.second?.profileId;
    if (!profileId || !this.#shell.library.profiles.some(({ id }) => id === profileId))
      return undefined;
    const id = newId();
    return new Ending(
      { ...this.snapshot(), id, profileId },
      this.session.secondRecord(id, date),
      this.#shell,
    );
  }

  async #finish(record: GameRecord): Promise<void> {
    this.ending = new Ending(this.snapshot(), record, this.#shell);
    await unlessStalled(Promise.all([this.ending.save(), this.#secondEnding(record)?.save()]));
    const { finished } = this.ending;
    this.cheer = finished && cheerFor(finished.record, finished.profile.games);
    this.#savingIsOver = true;
  }
}
