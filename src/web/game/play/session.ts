import type { DrawOptions } from '../../../art/painter.ts';
import { drawOptionsOf } from '../../../art/scenes.ts';
import { computerPlayer, type Player } from '../../../cpu/index.ts';
import { type AnyGame, startGame } from '../../../engine/index.ts';
import { InputRecorder } from '../../../input/inputs.ts';
import { playInputs, withInputs } from '../../../input/play.ts';
import type { GameRecord } from '../../../profiles/records.ts';
import type { Opponent, Pair } from '../../../profiles/suspended.ts';
import type { Replay } from '../../../replay/replay.ts';
import type { Cue } from '../../shared/sound/effects.ts';
import type { Urgency } from '../../shared/sound/music.ts';
import type { Plan } from '../kinds/kind.ts';
import { isBetweenPeople } from './match.ts';
import { MoveCounter } from './move-counter.ts';
import { type Observer, observe } from './observers.ts';

const AGAINST_COMPUTER = ['YOU', 'CPU'];

/** One game on the page, from its first frame to its record. It writes down its own replay. */
export class Session {
  readonly game: AnyGame;
  readonly moves: MoveCounter;
  /** What happened on the last frame. */
  readonly cues: Cue[] = [];
  readonly #setup: Replay;
  readonly #opponent: Opponent;
  readonly #observer: Observer;
  readonly #inputs = new InputRecorder();
  readonly #opponentInputs = new InputRecorder();
  #computer: Player | undefined;

  /** Starts at frame 0. The replay's inputs are not played. */
  constructor(setup: Replay, opponent: Opponent | null = null, pair?: Pair) {
    this.#setup = setup;
    this.#opponent = opponent ?? 'normal';
    this.game = startGame(setup);
    this.moves = new MoveCounter(this.game.side);
    this.#observer = observe(this.game, setup, { opponent: this.#opponent, pair });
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
    this.#observer.afterStep(this.cues);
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

  get urgency(): Urgency {
    return this.#observer.urgency?.() ?? 0;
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
      ...this.#observer.summary(),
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
    return { ...this.record(id, date), ...this.#observer.secondSummary?.() } as GameRecord;
  }
}
