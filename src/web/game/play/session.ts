import type { Player } from '../../../cpu/index.ts';
import { InputRecorder } from '../../../input/inputs.ts';
import { playInputs } from '../../../input/play.ts';
import type { GameRecord } from '../../../profiles/records.ts';
import type { Opponent, SuspendedGame } from '../../../profiles/suspended.ts';
import type { Replay } from '../../../replay/replay.ts';
import type { AnyView } from '../../shared/draw/options.ts';
import type { Cue } from '../../shared/sound/effects.ts';
import { type Run, startRun } from './runs.ts';

/** One game on the page, from its first frame to its record. It writes down its own replay. */
export class Session {
  readonly run: Run;
  /** What happened on the last frame. */
  readonly cues: Cue[] = [];
  readonly #setup: Replay;
  readonly #inputs = new InputRecorder();
  readonly #opponentInputs = new InputRecorder();
  #computer: Player | undefined;

  /** Starts at frame 0. The replay's inputs are not played. */
  constructor(setup: Replay, opponent: Opponent | null = null) {
    this.#setup = setup;
    this.run = startRun(setup, opponent);
  }

  /** Plays a suspended game up to where it stopped. */
  static resume({ replay, opponent }: SuspendedGame): Session {
    const session = new Session(replay, opponent);
    for (const _ of playInputs(session, replay));
    return session;
  }

  get phase(): string {
    return this.run.state.phase;
  }

  /** In versus the computer plays the other side, unless its buttons are given. */
  step(buttons: number, opponentButtons: number = this.#computerButtons()): void {
    this.cues.length = 0;
    if (this.phase === 'over') return;
    this.#inputs.add(buttons);
    this.#opponentInputs.add(opponentButtons);
    this.run.step(buttons, opponentButtons, this.cues);
    if (this.phase === 'over' || this.phase === 'roundOver') {
      this.cues.push(this.run.view().result === 'finished' ? 'win' : 'lose');
    }
  }

  /** Seats the computer player, which otherwise happens on the first step. */
  prepare(): void {
    this.#computer ??= this.run.opponent?.();
  }

  #computerButtons(): number {
    this.prepare();
    return this.#computer?.buttons() ?? 0;
  }

  /** The game so far. */
  replay(): Replay {
    const replay = { ...this.#setup, inputs: this.#inputs.inputs };
    return 'opponent' in replay
      ? { ...replay, opponent: { inputs: this.#opponentInputs.inputs } }
      : replay;
  }

  record(id: string, date: number): GameRecord {
    const { result, level } = this.run.view();
    const { pieces, clears } = this.run.tally;
    const startLevel = this.#setup.level;
    return {
      ...this.run.summary(),
      id,
      date,
      result: result ?? 'topout',
      startLevel,
      level,
      pieces,
      clears: [...clears],
    };
  }
}

/** The words across the field when a round or a game has ended. */
export function endBanner(view: AnyView, mode: Replay['mode']): string | undefined {
  if (view.result === null) return undefined;
  if ('opponent' in view) {
    if (view.result === view.opponent.result) return 'DRAW';
    const outcome = view.result === 'finished' ? 'WON' : 'LOST';
    return `${view.phase === 'over' ? 'MATCH' : 'ROUND'} ${outcome}`;
  }
  if (view.result === 'topout') return 'GAME OVER';
  return mode === 'ultra' ? 'TIME!' : 'CLEAR!';
}
