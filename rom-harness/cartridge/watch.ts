// Compares the engine with a cartridge while somebody plays it. It works in Node and in browsers.

import { Button, directionOf } from '../../src/engine/button.ts';
import { autoShift, RULE_BUTTONS } from '../../src/engine/dx/controls.ts';
import { startState } from '../../src/engine/dx/start.ts';
import type { DxState } from '../../src/engine/dx/state.ts';
import { step } from '../../src/engine/dx/step.ts';
import type { DxTiming } from '../../src/engine/dx/timing.ts';
import { resolveDxSetup } from '../../src/replay/dx-setup.ts';
import { makeInputs } from '../../src/replay/inputs.ts';
import { SteppedWasmBoy } from '../emulators/stepped-wasmboy.ts';
import type { FieldDifference } from '../lockstep/compare.ts';
import { Follower, stateFrom } from './follower.ts';
import { checkRom } from './header.ts';
import { Machine } from './machine.ts';
import { isUnknown, nonsense, type Published, publishedOf } from './published.ts';
import { type CartridgeDivergence, Tally, type WatchSummary } from './tally.ts';

export { identifyRom, type RomIdentity, UNTRIED_NOTICE } from './identity.ts';
export type { Published } from './published.ts';
export type { CartridgeDivergence, WatchSummary } from './tally.ts';

/** Why nothing is being compared. All but the first end at the next spawn. */
export type Waiting = 'menus' | 'divergence' | 'pause' | 'nonsense';

export type WatchEvent =
  | { kind: 'waiting'; reason: Waiting }
  /** A piece has spawned, and the engine has taken the ROM's state. */
  | { kind: 'attached' }
  | { kind: 'matched' }
  /** The ROM dropped this frame of a game. */
  | { kind: 'lag' }
  | { kind: 'diverged'; divergence: CartridgeDivergence }
  /** Told once a game, a frame late if its last frame diverged. */
  | { kind: 'over' };

export interface WatchOptions {
  /** As in a report. A missing key takes the engine's value. */
  timing?: Partial<DxTiming>;
  /** As in a report: the engine gets each button so many frames after the ROM reads it. */
  inputDelay?: number;
  /** A `.sav` file to start with. */
  save?: Uint8Array;
}

const KEPT_INPUTS = 60;

export class CartridgeWatch {
  readonly #machine: Machine;
  readonly #tally = new Tally();
  /** Never played: it follows the buttons, so that auto-shift is known when the engine attaches. */
  readonly #controls: DxState;
  /** Lost when a direction is held across a pause, until it changes. */
  #controlsKnown = true;
  #follower: Follower | undefined;
  #waiting: Waiting = 'menus';
  #seen: Published;
  /** Buttons that the ROM has read and has yet to act on, oldest first. */
  readonly #delayed: number[];
  /** The buttons that the ROM last acted on, and the frames that it has dropped since. */
  #buttons = 0;
  #startPressed = false;
  #lag = 0;
  readonly #lastInputs: number[] = [];

  /**
   * @param core WasmBoy's `core.untouched.wasm`, compiled.
   * @throws {InputError} For a file that is no ROM, or no save.
   */
  constructor(
    core: WebAssembly.Module,
    rom: Uint8Array,
    { timing, inputDelay = 0, save }: WatchOptions = {},
  ) {
    checkRom(rom);
    this.#machine = new Machine(new SteppedWasmBoy(core, rom), save);
    this.#delayed = Array(inputDelay).fill(0);
    this.#controls = startState(resolveDxSetup({ timing }));
    this.#seen = this.#machine.memory.read();
  }

  /** The live picture: 160 × 144 pixels of red, green and blue bytes. */
  get picture(): Uint8Array {
    return this.#machine.emulator.picture;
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
    if (this.#seen.phase !== 'falling' || nonsense(this.#seen)) return undefined;
    return stateFrom(this.#seen, this.#controls.config.timing, this.#controls);
  }

  /** For a computer player: the game as it will be when the next buttons act. */
  get gameAhead(): DxState | undefined {
    const game = this.game?.clone();
    if (game) for (const buttons of this.#delayed) step(game, buttons);
    return game;
  }

  /** Live: it changes with each step. */
  get summary(): Readonly<WatchSummary> {
    return this.#tally.summary;
  }

  /**
   * Runs one video frame with this `Button` mask held.
   *
   * @throws {RomError} If the ROM crashes or hangs.
   */
  step(buttons: number): WatchEvent {
    const event = this.#runFrame(buttons);
    this.#tally.count(event);
    return event;
  }

  #runFrame(buttons: number): WatchEvent {
    const { emulator, memory } = this.#machine;
    if (this.#lastInputs.push(buttons) > KEPT_INPUTS) this.#lastInputs.shift();
    if (emulator.polling) {
      this.#delayed.push(buttons);
      const [acting] = this.#delayed.splice(0, 1);
      this.#startPressed = (acting & ~this.#buttons & Button.Start) !== 0;
      this.#buttons = acting;
      this.#lag = 0;
    }
    this.#machine.runFrame(buttons);
    // Until it polls again, the ROM may be half-way through a change.
    if (!emulator.polling) {
      this.#lag++;
      return this.#inGame ? { kind: 'lag' } : { kind: 'waiting', reason: this.#waiting };
    }

    const before = this.#seen;
    this.#seen = memory.read();
    this.#followControls(before);
    // No address tells of a pause, so Start is taken for one.
    if (this.#startPressed && this.#follower) this.#detach('pause');
    return this.#follower ? this.#compare(this.#follower) : this.#wait(before);
  }

  get #inGame(): boolean {
    return this.#follower !== undefined || this.#waiting !== 'menus';
  }

  #followControls(before: Published): void {
    const controls = this.#controls;
    // A game begins with no button held, whatever was held in its menus.
    const playing = this.#inGame || !(isUnknown(before.phase) || before.phase === 'over');
    const held = playing ? this.#buttons & RULE_BUTTONS : 0;
    if (directionOf(held) !== controls.direction) this.#controlsKnown = true;
    if (this.#startPressed && directionOf(held) !== 0) this.#controlsKnown = false;
    if (held & ~controls.held & Button.Down) controls.armed = true;
    if (!playing || (before.phase === 'falling' && this.#seen.phase !== 'falling')) {
      controls.armed = false;
    }
    controls.held = held;
    autoShift(controls);
  }

  #detach(reason: Waiting): void {
    this.#follower = undefined;
    this.#waiting = reason;
  }

  #wait(before: Published): WatchEvent {
    const seen = this.#seen;
    if (this.#inGame && (seen.phase === 'over' || before.phase === 'over')) return this.#end();
    if (seen.phase === 'falling' && before.phase !== 'falling' && this.#controlsKnown) {
      const problem = nonsense(seen);
      if (problem === undefined) {
        const { timing } = this.#controls.config;
        this.#follower = new Follower(seen, timing, this.#controls, (name, reason) =>
          this.#tally.skip(name, reason),
        );
        return { kind: 'attached' };
      }
      this.#tally.summary.nonsense = problem;
      this.#waiting = 'nonsense';
    }
    return { kind: 'waiting', reason: this.#waiting };
  }

  #compare(follower: Follower): WatchEvent {
    const fields = follower.follow(this.#buttons, this.#lag, this.#seen);
    this.#tally.summary.frames++;
    if (fields.length > 0) return this.#diverge(follower.game, fields);
    return follower.game.phase === 'over' ? this.#end() : { kind: 'matched' };
  }

  #diverge(game: DxState, fields: FieldDifference[]): WatchEvent {
    this.#detach('divergence');
    const divergence = {
      frame: this.#machine.frames,
      fields,
      lastInputs: makeInputs(this.#lastInputs),
      engine: publishedOf(game),
      rom: this.#seen,
    };
    return { kind: 'diverged', divergence };
  }

  #end(): WatchEvent {
    this.#detach('menus');
    return { kind: 'over' };
  }
}
