// A cartridge compared piece by piece while somebody plays it, from its menus on and past any
// divergence. It works in Node and in browsers.

import type { DxLiveGame } from '../../src/engine/dx/game.ts';
import { type Tuning, tuningOf } from '../../src/engine/dx/handling.ts';
import { saveState } from '../../src/engine/dx/save.ts';
import type { DxState } from '../../src/engine/dx/state.ts';
import { step } from '../../src/engine/dx/step.ts';
import { DEFAULT_TIMING } from '../../src/engine/dx/timing.ts';
import { InputRecorder } from '../../src/input/inputs.ts';
import { Comparison, type Divergence } from '../compare/comparison.ts';
import { suspectsOf } from '../compare/mechanics.ts';
import { PieceByPiece } from '../compare/piece-by-piece.ts';
import { tallyFrame } from '../compare/tally.ts';
import {
  type CartridgeMachine,
  type Published,
  publishedOf,
  whyImplausible,
} from '../sides/cartridge-machine.ts';
import { CartridgeSide } from '../sides/cartridge-side.ts';
import type { FrameState } from '../sides/side.ts';
import type { Shadow } from './rivals.ts';
import {
  type CartridgeDivergence,
  type Waiting,
  type WatchEvent,
  WatchSummary,
} from './watch-summary.ts';

export interface WatchOptions extends Partial<Tuning> {
  /** As in a report: the engine gets each button so many frames after the ROM reads it. */
  inputDelay?: number;
  /** The watch over an earlier game, whose summary this one carries on. */
  after?: CartridgeWatch;
}

/** Whether this game has the ROM's values where the engine's differ. */
function fitsRom(game: DxState, { rom, fields }: Divergence<FrameState>): boolean {
  if (rom.phase !== 'falling') return game.phase !== 'falling';
  const shown: Partial<FrameState> = publishedOf(game);
  return fields.every(({ name, rom: value }) => String(shown[name]) === String(value));
}

export class CartridgeWatch {
  readonly machine: CartridgeMachine;
  /** Live: it changes with each step. */
  readonly summary: WatchSummary;
  readonly #tuning: Tuning;
  readonly #side: CartridgeSide;
  readonly #engine: PieceByPiece<DxLiveGame>;
  readonly #comparison = new Comparison<FrameState>();
  #waiting: Waiting = 'menus';
  #fromSpawn!: { game: DxState; recorder: InputRecorder };

  /** @param machine Just switched on. */
  constructor(
    machine: CartridgeMachine,
    { timing = DEFAULT_TIMING, handling, inputDelay = 0, after }: WatchOptions = {},
  ) {
    this.machine = machine;
    this.#tuning = tuningOf({ timing, handling });
    this.summary = after?.summary ?? new WatchSummary(this.#tuning);
    this.#side = new CartridgeSide(machine, this.#tuning, inputDelay, this.summary.skip);
    this.#engine = new PieceByPiece(this.#side, this.summary.tally);
  }

  /** The ROM's state at its published addresses. */
  get rom(): Published {
    return this.#side.now;
  }

  /** The engine's state in the same form, while it is attached. */
  get engine(): Published | undefined {
    return this.#engine.game && publishedOf(this.#engine.game.state);
  }

  /** The engine's game, or else what memory shows of it. */
  get game(): DxState | undefined {
    if (this.#engine.game) return this.#engine.game.state;
    if (this.rom.phase !== 'falling' || whyImplausible(this.rom)) return undefined;
    return this.#side.stateUnder(this.#tuning);
  }

  /** For a computer player: a copy of this game, as it will be when the next buttons act. */
  ahead(now: DxState): DxState {
    const game = now.clone();
    for (const buttons of this.#side.delayed) step(game, buttons);
    return game;
  }

  /**
   * Runs one video frame with this `Button` mask held.
   *
   * @throws As `CartridgeMachine.runFrame` does.
   */
  step(buttons: number): WatchEvent {
    const [side, engine, { summary }] = [this.#side, this.#engine, this];
    const [held, wasFollowing] = [side.buttons, engine.game !== undefined];
    side.step(buttons);
    engine.step();
    const frame = this.#comparison.compare(buttons, engine.snapshot, side.snapshot);
    const [{ divergence }, { reached }] = [frame, engine];
    tallyFrame(summary.tally, 'dx', frame, reached, true);
    if (divergence)
      summary.suspects.push(suspectsOf(divergence, 'dx', reached, held, side.buttons));

    let event: WatchEvent;
    if (side.move === 'dropped' && side.inGame) event = { kind: 'lag' };
    else if (!engine.game) event = this.#unattached(wasFollowing);
    else if (wasFollowing) event = this.#followed(engine.game.state, divergence);
    else event = this.#attached(engine.game.state);
    summary.count(event);
    return event;
  }

  #unattached(wasFollowing: boolean): WatchEvent {
    const side = this.#side;
    if (wasFollowing) this.#detach('pause');
    if (side.move !== 'spawned' && side.hasEnded) return this.#end(false);
    const problem = side.move === 'spawned' && whyImplausible(side.now);
    if (problem) [this.summary.implausibleMemory, this.#waiting] = [problem, 'implausible'];
    else if (side.inGame && this.#waiting === 'menus') this.#waiting = 'unknown';
    return { kind: 'waiting', reason: this.#waiting };
  }

  #attached(game: DxState): WatchEvent {
    const { rivals } = this.summary;
    this.#fromSpawn = { game: game.clone(), recorder: new InputRecorder() };
    if (rivals.shadows.length === 0) rivals.attach((tuning) => this.#side.stateUnder(tuning));
    return { kind: 'attached' };
  }

  #followed(game: DxState, divergence: Divergence<FrameState> | null): WatchEvent {
    const [side, { decides }, { rivals }] = [this.#side, this.#engine, this.summary];
    const wasFalling = side.before.phase === 'falling';
    this.#fromSpawn.recorder.add(side.buttons);
    // Lag between pieces may count towards a delay or not, which the rivals do not follow.
    if (game.phase === 'over' || (side.lag > 0 && !wasFalling)) rivals.detach();
    const parted = rivals.step(game, side.buttons);
    if (side.lag > 0 && game.phase !== 'falling') rivals.detach();
    if (divergence) return this.#diverge(game, divergence, parted);
    if (game.phase === 'over') return decides ? this.#end(true) : { kind: 'between' };

    if (!wasFalling || !decides) this.summary.observeWait(side, game.phase === 'clearing');
    if (!wasFalling && decides) this.#attached(game);
    return { kind: decides ? 'matched' : 'between' };
  }

  #diverge(game: DxState, found: Divergence<FrameState>, parted: Shadow[]): WatchEvent {
    this.#detach('divergence');
    const { game: spawn, recorder } = this.#fromSpawn;
    const divergence = {
      ...found,
      engine: publishedOf(game),
      rom: this.rom,
      fits: parted
        .filter((shadow) => fitsRom(shadow.game, found))
        .map(({ rival }) => `${rival.rule}: ${rival.value}`),
      fromSpawn: { state: saveState(spawn), inputs: recorder.inputs },
    };
    return { kind: 'diverged', divergence: divergence as CartridgeDivergence };
  }

  #detach(reason: Waiting): void {
    this.#engine.letGo();
    this.summary.rivals.detach();
    this.#waiting = reason;
  }

  #end(matched: boolean): WatchEvent {
    this.#detach('menus');
    this.#side.inGame = false;
    return { kind: 'over', matched };
  }
}
