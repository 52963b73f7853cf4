// One game on the page.

import { type Signal, signal } from '@preact/signals';
import type { DrawOptions } from '../../../art/painter.ts';
import { drawOptionsOf } from '../../../art/scenes.ts';
import { computerPlayer, type Player } from '../../../cpu/index.ts';
import { type AnyGame, type GameKind, type GameOf, startGame } from '../../../engine/index.ts';
import { InputRecorder } from '../../../input/inputs.ts';
import { playInputs, withInputs } from '../../../input/play.ts';
import type { GameRecord } from '../../../profiles/records.ts';
import type { Opponent, Pair } from '../../../profiles/suspended.ts';
import type { Replay } from '../../../replay/replay.ts';
import type { Cue } from '../../shared/sound/effects.ts';
import { dxObserver } from '../kinds/dx/observer.ts';
import type { Plan } from '../kinds/kind.ts';
import { type Gauges, MoveCounter, type Observer, type Opposition } from '../kinds/observer.ts';
import { tgmObserver } from '../kinds/tgm/observer.ts';
import { isBetweenPeople, versusObserver } from '../kinds/versus/observer.ts';

// These waits belong to the page. The rules stand still during them, so no replay holds them.

/** A moment to get from the menu's key to the game's. */
export const READY_FRAMES = 45;

/** Each of the three numbers that are counted down after a pause. */
export const COUNT_FRAMES = 30;
export const RESUME_FRAMES: number = 3 * COUNT_FRAMES;

/** How long the end of a round or a game stays on screen. */
export const END_FRAMES = 100;

/** The same for a drill, which is tried many times over. */
export const VERDICT_FRAMES = 30;

const OBSERVERS: {
  [Kind in GameKind]: (game: GameOf<Kind>, replay: never, rivals: Opposition) => Observer;
} = { dx: dxObserver, versus: versusObserver, tgm: tgmObserver };

const AGAINST_COMPUTER = ['YOU', 'CPU'];

/** One game on the page, from its first frame to its record. It writes down its own replay. */
export class Session {
  readonly game: AnyGame;
  readonly moves: MoveCounter;
  readonly observer: Observer;
  /** What happened on the last frame. */
  readonly cues: Cue[] = [];
  readonly #setup: Replay;
  readonly #opponent: Opponent;
  readonly #inputs = new InputRecorder();
  readonly #opponentInputs = new InputRecorder();
  #computer: Player | undefined;

  /** Starts at frame 0. The replay's inputs are not played. */
  constructor(setup: Replay, opponent: Opponent | null = null, pair?: Pair) {
    this.#setup = setup;
    this.#opponent = opponent ?? 'normal';
    this.game = startGame(setup);
    this.moves = new MoveCounter(this.game.side);
    const rivals = { opponent: this.#opponent, pair };
    // The game was started from this set-up, so the two are of one kind.
    this.observer = OBSERVERS[this.game.kind](this.game as never, setup as never, rivals);
  }

  /** Plays a suspended game up to where it stopped. */
  static resume({ replay, opponent, pair }: Plan): Session {
    const session = new Session(replay, opponent, pair);
    for (const _ of playInputs(session, replay));
    return session;
  }

  get phase(): string {
    return this.game.phase;
  }

  /** In versus the computer plays the other side, unless its buttons are given. */
  step(buttons: number, opponentButtons: number = this.#computerButtons()): void {
    this.cues.length = 0;
    if (this.phase === 'over') return;
    this.#inputs.add(buttons);
    this.#opponentInputs.add(opponentButtons);
    this.game.step(buttons, opponentButtons);
    this.moves.afterStep(this.cues);
    this.observer.afterStep(this.cues);
    if (this.phase === 'over' || this.phase === 'roundOver') {
      const isWon = this.game.view().result === 'finished' || isBetweenPeople(this.#setup);
      this.cues.push(isWon ? 'win' : 'lose');
    }
  }

  /** In versus, this otherwise happens on the first step. */
  seatComputer(): void {
    if (!('opponent' in this.#setup)) return;
    const { seed } = this.#setup;
    this.#computer ??= computerPlayer(this.game, { side: 1, style: this.#opponent, seed });
  }

  #computerButtons(): number {
    this.seatComputer();
    return this.#computer?.buttons() ?? 0;
  }

  drawOptions(): DrawOptions {
    const options = drawOptionsOf(this.game);
    if (!isBetweenPeople(this.#setup)) options.sideNames = AGAINST_COMPUTER;
    return options;
  }

  /** The game so far. */
  replay(): Replay {
    return withInputs(this.#setup, this.#inputs.inputs, this.#opponentInputs.inputs);
  }

  record(id: string, date: number): GameRecord {
    const { result, level } = this.game.view();
    const { pieces, clears } = this.moves;
    const startLevel = this.#setup.level;
    return {
      ...this.observer.summary(),
      id,
      date,
      result: result ?? 'topout',
      startLevel,
      level,
      pieces,
      clears: [...clears],
    };
  }

  /** Of a match between two people. */
  secondRecord(id: string, date: number): GameRecord {
    return { ...this.record(id, date), ...this.observer.secondSummary?.() } as GameRecord;
  }
}

interface ButtonsReading extends Gauges {
  held: number;
}

/** A session's held buttons and gauges, as a signal that changes only when they do. */
export class ButtonsReader {
  readonly game: AnyGame;
  readonly reading: Signal<ButtonsReading>;
  readonly #read: () => ButtonsReading;

  constructor({ game, observer: { gauges } }: Session) {
    this.game = game;
    this.#read = () => ({ held: game.side.held, ...gauges() });
    this.reading = signal(this.#read());
  }

  afterStep(): void {
    const [now, before] = [this.#read(), this.reading.peek()];
    const isSame =
      now.held === before.held &&
      now.charge[0] === before.charge[0] &&
      now.lock[0] === before.lock[0] &&
      now.lock[1] === before.lock[1];
    if (!isSame) this.reading.value = now;
  }
}
