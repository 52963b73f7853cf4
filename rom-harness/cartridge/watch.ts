// Compares the engine with a cartridge while somebody plays it. It works in Node and in browsers.

import { Button } from '../../src/engine/button.ts';
import { type Tuning, tuningOf } from '../../src/engine/dx/handling.ts';
import { saveState } from '../../src/engine/dx/save.ts';
import type { DxState } from '../../src/engine/dx/state.ts';
import { step } from '../../src/engine/dx/step.ts';
import { DEFAULT_TIMING } from '../../src/engine/dx/timing.ts';
import { InputRecorder, makeInputs } from '../../src/input/inputs.ts';
import { type FieldDifference, REPORTED_INPUTS } from '../compare/comparison.ts';
import { NEW_GAME } from '../gameboy/memory-map.ts';
import type { Snapshot } from '../gameboy/snapshot.ts';
import type { CartridgeMachine } from '../sides/cartridge-machine.ts';
import {
  isAtSpawn,
  isUnknown,
  type Published,
  publishedOf,
  whyImplausible,
} from '../sides/cartridge-machine.ts';
import { BetweenPieces } from './between-pieces.ts';
import { Controls } from './controls.ts';
import { EngineFollower, stateFrom } from './follower.ts';
import { Rivals, type Shadow } from './rivals.ts';
import type { Waiting, WatchEvent } from './watch-event.ts';
import { SummaryKeeper, type WatchSummary } from './watch-summary.ts';

export { identifyRom, type RomIdentity, UNTRIED_NOTICE } from '../gameboy/identity.ts';
export type { Published } from '../sides/cartridge-machine.ts';
export type { CartridgeDivergence, WatchEvent } from './watch-event.ts';
export type { WatchSummary } from './watch-summary.ts';

export interface WatchOptions extends Partial<Tuning> {
  /** As in a report: the engine gets each button so many frames after the ROM reads it. */
  inputDelay?: number;
  /** The watch over an earlier game, whose summary this one carries on. */
  after?: CartridgeWatch;
}

interface FromSpawn {
  game: DxState;
  recorder: InputRecorder;
}

/** Whether this game has the ROM's values where the engine's differ. */
function fitsRom(game: DxState, rom: Published, fields: FieldDifference[]): boolean {
  if (rom.phase !== 'falling') return game.phase !== 'falling';
  const shown: Partial<Snapshot> = publishedOf(game);
  return fields.every(({ name, rom: value }) => String(shown[name]) === String(value));
}

export class CartridgeWatch {
  readonly machine: CartridgeMachine;
  readonly rivals: Rivals;
  readonly #tuning: Tuning;
  readonly #between: BetweenPieces;
  readonly #keeper: SummaryKeeper;
  readonly #controls: Controls;
  #follower: EngineFollower | undefined;
  #waiting: Waiting = 'menus';
  #seen: Published;
  #phaseCode: number;
  /** Buttons that the ROM has read and has yet to act on, oldest first. */
  readonly #delayed: number[];
  /** The buttons that the ROM last acted on, and the frames that it has dropped since. */
  #buttons = 0;
  #startPressed = false;
  #lag = 0;
  readonly #lastInputs: number[] = [];
  #fromSpawn: FromSpawn | undefined;

  /** @param machine Just switched on. */
  constructor(
    machine: CartridgeMachine,
    { timing = DEFAULT_TIMING, handling, inputDelay = 0, after }: WatchOptions = {},
  ) {
    this.machine = machine;
    this.#tuning = tuningOf({ timing, handling });
    this.rivals = after?.rivals ?? new Rivals(this.#tuning);
    this.#between = after ? after.#between : new BetweenPieces();
    this.#keeper = after ? after.#keeper : new SummaryKeeper(this.#between.happenings, this.rivals);
    this.#delayed = Array(inputDelay).fill(0);
    this.#controls = new Controls(this.#tuning);
    this.#seen = machine.memory.read();
    this.#phaseCode = machine.memory.phaseCode;
  }

  /** The live picture: 160 × 144 pixels of red, green and blue bytes. */
  get picture(): Uint8Array {
    return this.machine.emulator.picture;
  }

  /** The ROM's state at its published addresses. */
  get rom(): Published {
    return this.#seen;
  }

  /** The engine's state in the same form, while it is attached. */
  get engine(): Published | undefined {
    return this.#follower && publishedOf(this.#follower.game);
  }

  /** The engine's game, or else what memory shows of it. */
  get game(): DxState | undefined {
    if (this.#follower) return this.#follower.game;
    if (this.#seen.phase !== 'falling' || whyImplausible(this.#seen)) return undefined;
    return stateFrom(this.#seen, this.#tuning, this.#controls);
  }

  /** For a computer player: the game as it will be when the next buttons act. */
  get gameAhead(): DxState | undefined {
    const { game } = this;
    return game && this.#ahead(game);
  }

  /** The untried rivals' games on that same frame. */
  get shadowsAhead(): Shadow[] {
    return this.rivals.shadows.map(({ rival, game }) => ({ rival, game: this.#ahead(game) }));
  }

  #ahead(now: DxState): DxState {
    const game = now.clone();
    for (const buttons of this.#delayed) step(game, buttons);
    return game;
  }

  /** Live: it changes with each step. */
  get summary(): Readonly<WatchSummary> {
    return this.#keeper.summary;
  }

  /**
   * Runs one video frame with this `Button` mask held.
   *
   * @throws As `CartridgeMachine.runFrame` does.
   */
  step(buttons: number): WatchEvent {
    const event = this.#runFrame(buttons);
    this.#keeper.count(event);
    return event;
  }

  #runFrame(buttons: number): WatchEvent {
    const { emulator, memory } = this.machine;
    if (this.#lastInputs.push(buttons) > REPORTED_INPUTS) this.#lastInputs.shift();
    if (emulator.polling) {
      this.#delayed.push(buttons);
      const [acting] = this.#delayed.splice(0, 1);
      this.#startPressed = (acting & ~this.#buttons & Button.Start) !== 0;
      this.#buttons = acting;
      this.#lag = 0;
    }
    this.machine.runFrame(buttons);
    // Until it polls again, the ROM may be half-way through a change.
    if (!emulator.polling) {
      this.#lag++;
      return this.#inGame ? { kind: 'lag' } : { kind: 'waiting', reason: this.#waiting };
    }

    const [before, phaseBefore] = [this.#seen, this.#phaseCode];
    this.#seen = memory.read();
    this.#phaseCode = memory.phaseCode;
    // A game begins with no button held, whatever was held in its menus.
    const playing = this.#inGame || !(isUnknown(before.phase) || before.phase === 'over');
    const locks = before.phase === 'falling' && this.#seen.phase !== 'falling';
    this.#controls.hold(playing ? this.#buttons : 0, locks || !playing);
    if (!playing || this.#startPressed) this.#controls.doubt(this.#buttons);
    // No address tells of a pause, so Start is taken for one.
    if (this.#startPressed && this.#follower && this.#follower.game.phase !== 'over') {
      this.#detach('pause');
    }
    if (this.#follower) return this.#compare(this.#follower, before);
    const ended = this.#seen.phase === 'over' || before.phase === 'over';
    if (this.#inGame && (ended || this.#phaseCode === NEW_GAME)) return this.#end(false);
    if (this.#seen.phase === 'falling' && before.phase !== 'falling') {
      // A game that is set up or resumed may come with a piece that has been falling for a while.
      const spawned = playing || (phaseBefore === NEW_GAME && isAtSpawn(this.#seen));
      if (this.#attach(spawned)) return { kind: 'attached' };
    }
    return { kind: 'waiting', reason: this.#waiting };
  }

  get #inGame(): boolean {
    return this.#follower !== undefined || this.#waiting !== 'menus';
  }

  #attach(spawned: boolean): boolean {
    const problem = whyImplausible(this.#seen);
    if (problem !== undefined) {
      this.#keeper.summary.implausibleMemory = problem;
      this.#waiting = 'implausible';
      return false;
    }
    this.machine.gameFound = true;
    if (!spawned || !this.#controls.known) {
      if (this.#waiting === 'menus') this.#waiting = 'unknown';
      return false;
    }
    this.#follower = new EngineFollower(this.#seen, this.#tuning, this.#controls, (name, reason) =>
      this.#keeper.skip(name, reason),
    );
    this.#spawned(this.#follower.game);
    return true;
  }

  #spawned(game: DxState): void {
    this.#fromSpawn = { game: game.clone(), recorder: new InputRecorder() };
    if (this.rivals.shadows.length > 0) return;
    this.rivals.attach((tuning) => stateFrom(this.#seen, tuning, this.#controls));
  }

  #detach(reason: Waiting): void {
    this.#follower = undefined;
    this.rivals.detach();
    this.#waiting = reason;
  }

  #compare(follower: EngineFollower, before: Published): WatchEvent {
    const fields = follower.follow(this.#buttons, this.#lag, this.#seen);
    const { game } = follower;
    this.#fromSpawn?.recorder.add(this.#buttons);
    // Lag between pieces may count towards a delay or not, which the rivals do not follow.
    if (game.phase === 'over' || (this.#lag > 0 && before.phase !== 'falling'))
      this.rivals.detach();
    const parted = this.rivals.step(game, this.#buttons);
    if (this.#lag > 0 && game.phase !== 'falling') this.rivals.detach();
    if (fields && fields.length > 0) return this.#diverge(game, fields, parted);
    if (game.phase === 'over') return fields ? this.#end(true) : { kind: 'between' };

    if (before.phase === 'falling' && !fields) this.#between.locked(game.phase === 'clearing');
    if (before.phase !== 'falling' || !fields) {
      this.#between.observe(before, this.#seen, this.#phaseCode);
    }
    if (before.phase !== 'falling' && fields) this.#spawned(game);
    return { kind: fields ? 'matched' : 'between' };
  }

  #diverge(game: DxState, fields: FieldDifference[], parted: Shadow[]): WatchEvent {
    this.#detach('divergence');
    const { game: spawn, recorder } = this.#fromSpawn as FromSpawn;
    const divergence = {
      frame: this.machine.frames,
      fields,
      lastInputs: makeInputs(this.#lastInputs),
      engine: publishedOf(game),
      rom: this.#seen,
      fits: parted
        .filter((shadow) => fitsRom(shadow.game, this.#seen, fields))
        .map(({ rival }) => `${rival.rule}: ${rival.value}`),
      fromSpawn: { state: saveState(spawn), inputs: recorder.inputs },
    };
    return { kind: 'diverged', divergence };
  }

  #end(matched: boolean): WatchEvent {
    this.#detach('menus');
    return { kind: 'over', matched };
  }
}
