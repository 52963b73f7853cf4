// Somebody's cartridge as a side, from power-on. A step is a video frame.

import { Button } from '../../src/engine/button.ts';
import { copyList } from '../../src/engine/copy.ts';
import { holdButtons, RULE_BUTTONS } from '../../src/engine/dx/controls.ts';
import { parseField } from '../../src/engine/dx/field.ts';
import { DxLiveGame } from '../../src/engine/dx/game.ts';
import type { Tuning } from '../../src/engine/dx/handling.ts';
import { setActive } from '../../src/engine/dx/movement.ts';
import { pieceId } from '../../src/engine/dx/pieces.ts';
import { createRandomizer } from '../../src/engine/dx/randomizer.ts';
import { startState } from '../../src/engine/dx/setup.ts';
import { type DxMode, DxState } from '../../src/engine/dx/state.ts';
import { step } from '../../src/engine/dx/step.ts';
import { waitAt } from '../../src/engine/dx/timing.ts';
import type { ActivePiece } from '../../src/engine/game.ts';
import { resolveDxSetup } from '../../src/replay/dx-setup.ts';
import { PUBLISHED_FIELDS } from '../gameboy/fields.ts';
import { NEW_GAME } from '../gameboy/memory-map.ts';
import { snapshotsOf } from '../gameboy/snapshot.ts';
import {
  type CartridgeMachine,
  isAtSpawn,
  isUnknown,
  type Published,
  whyImplausible,
} from './cartridge-machine.ts';
import type { FrameState, Leader } from './side.ts';

const numberOr0 = (value: unknown): number => (typeof value === 'number' ? value : 0);
const isBetweenPieces = ({ phase }: DxState): boolean => phase === 'entry' || phase === 'clearing';

/** What the engine's game has learnt of the cartridge's since it took its state. */
interface Following {
  read(): Partial<FrameState>;
  /** Only whole seconds are published, so the frame within one is known from the first tick on. */
  knowsClock: boolean;
  /** A build of the test ROM may deal listed pieces first, and those are not counted. */
  countsPieces: boolean;
  /** The lag since the last lock. A game may spend its delays without reading the joypad. */
  slack: number;
  hasSpawned: boolean;
}

export class CartridgeSide implements Leader<DxLiveGame> {
  snapshot: FrameState;
  move: Leader['move'] = 'played';
  readonly longestWait: number;
  /** Its published state and its phase's byte, as at the last two polls of the joypad. */
  now: Published;
  before: Published;
  phaseCode: number;
  /** The buttons that it last acted on, and the frames that it has dropped since. */
  buttons = 0;
  lag = 0;
  /** Buttons that it has read and has yet to act on, oldest first. */
  readonly delayed: number[];
  /** From a game's first piece, until somebody has seen its end. */
  inGame = false;
  readonly #machine: CartridgeMachine;
  readonly #tuning: Tuning;
  readonly #skip: (name: string, reason: string) => void;
  /** A game that is never played. It keeps what follows from the buttons, which has no address. */
  readonly #controls: DxState;
  /** Held since the menus or across a pause. Whether the game counted their press is not known. */
  #doubtful = 0;
  #startPressed = false;
  #spawnedAfresh = false;
  #following!: Following;

  /**
   * @param machine Just switched on.
   * @param skip Hears of each field that a frame could not be held to.
   */
  constructor(
    machine: CartridgeMachine,
    tuning: Tuning,
    inputDelay: number,
    skip: (name: string, reason: string) => void,
  ) {
    [this.#machine, this.#tuning, this.#skip] = [machine, tuning, skip];
    this.longestWait = tuning.timing.entryDelay + tuning.timing.lineClearDelay;
    this.delayed = Array(inputDelay).fill(0);
    this.#controls = startState(resolveDxSetup(tuning));
    this.now = this.before = machine.memory.read();
    this.phaseCode = machine.memory.phaseCode;
    this.snapshot = { ...this.now, frame: 0 };
  }

  /** @throws As `CartridgeMachine.runFrame` does. */
  step(buttons: number): void {
    const machine = this.#machine;
    if (machine.emulator.polling) {
      this.delayed.push(buttons);
      const [acting] = this.delayed.splice(0, 1);
      this.#startPressed = (acting & ~this.buttons & Button.Start) !== 0;
      [this.buttons, this.lag] = [acting, 0];
    }
    machine.runFrame(buttons);
    // Until it polls again, the ROM may be half-way through a change.
    if (machine.emulator.polling) this.#look();
    else [this.move, this.lag] = ['dropped', this.lag + 1];
  }

  #look(): void {
    const [{ memory, frames }, controls] = [this.#machine, this.#controls];
    const [before, now, wasNew] = [this.now, memory.read(), this.phaseCode === NEW_GAME];
    [this.before, this.now, this.phaseCode] = [before, now, memory.phaseCode];
    this.snapshot = { ...now, frame: frames };

    // A game begins with no button held, whatever was held in its menus.
    const playing = this.inGame || !(isUnknown(before.phase) || before.phase === 'over');
    const locks = before.phase === 'falling' && now.phase !== 'falling';
    holdButtons(controls, playing ? this.buttons : 0);
    if ((locks || !playing) && controls.rules.dropAnew) controls.armed = 0;
    this.#doubtful =
      this.buttons & (playing && !this.#startPressed ? this.#doubtful : RULE_BUTTONS);

    const spawns = now.phase === 'falling' && before.phase !== 'falling' && !this.hasEnded;
    // A game that is set up or resumed may come with a piece that has been falling for a while.
    this.#spawnedAfresh = spawns && (playing || (wasNew && isAtSpawn(now)));
    // No address tells of a pause, so Start is taken for one.
    if (this.#startPressed && this.inGame) this.move = 'brokeOff';
    else this.move = spawns ? 'spawned' : 'played';
    this.inGame ||= spawns;
  }

  /** As far as its memory tells, with no help from the engine. */
  get hasEnded(): boolean {
    const isOver = this.now.phase === 'over' || this.before.phase === 'over';
    return this.inGame && (isOver || this.phaseCode === NEW_GAME);
  }

  gameAtSpawn(): DxLiveGame | undefined {
    if (whyImplausible(this.now)) return undefined;
    this.#machine.gameFound = true;
    if (!this.#spawnedAfresh || this.#doubtful !== 0) return undefined;
    const state = this.stateUnder(this.#tuning);
    const read = snapshotsOf(state, PUBLISHED_FIELDS);
    this.#following = { read, knowsClock: false, countsPieces: false, slack: 0, hasSpawned: false };
    return new DxLiveGame(state);
  }

  /** The engine in this side's state, if its piece has just spawned. */
  stateUnder({ timing, handling }: Tuning): DxState {
    const [seen, { held, direction, das, armed }] = [this.now, this.#controls];
    const mode = seen.mode as DxMode;
    const game = new DxState(
      { mode, timing, handling, profile: { power: 0, games: 0 }, pieces: '' },
      parseField(seen.board),
      { ...createRandomizer(0), pieceCount: seen.pieceCount },
    );
    Object.assign(game, { held, direction, armed });
    game.das = game.rules.dasCharges ? das : timing.dasDelay;
    game.frame = numberOr0(seen.clock) * 60;
    game.level = numberOr0(seen.level);
    game.timer = waitAt(timing, game.level, timing.firstFall);
    game.score = seen.score | 0;
    game.shownScore = numberOr0(seen.shownScore);
    game.lines = seen.lines;
    game.cappedLines = mode === '40lines' ? seen.lines : numberOr0(seen.cappedLines);
    game.softDrop = seen.softDrop;
    copyList([seen.singles, seen.doubles, seen.triples, seen.tetrises], game.clears);
    setActive(game, seen as ActivePiece);
    game.next = pieceId(String(seen.next));
    return game;
  }

  play({ state: game }: DxLiveGame): void {
    if (game.phase === 'over') return;
    const [{ before, now, lag }, following] = [this, this.#following];
    // The clock may have run on through the lag, and ticked at any moment of it.
    const seconds = numberOr0(now.clock) - numberOr0(before.clock);
    const ticked = seconds > 0 && seconds <= Math.ceil((lag + 1) / 60);
    if (ticked && (lag > 0 || !following.knowsClock)) game.frame = Number(now.clock) * 60 - 1;
    following.knowsClock = lag === 0 && (following.knowsClock || ticked);
    following.countsPieces ||= now.pieceCount !== before.pieceCount;

    const wasFalling = game.phase === 'falling';
    step(game, this.buttons);
    following.slack = (wasFalling ? 0 : following.slack) + lag;
    const waited = !wasFalling || isBetweenPieces(game);
    if (now.phase === 'falling' || now.phase === 'over') this.#spendSlack(game);
    following.hasSpawned = waited && game.phase === 'falling';
    if (!following.hasSpawned) return;
    if (!isUnknown(now.next)) game.next = pieceId(String(now.next));
    if (following.countsPieces) return;
    game.randomizer.pieceCount = now.pieceCount;
    this.#skip('pieceCount', 'at a spawn, until the ROM has begun to count');
  }

  /** Lag may have counted towards a delay, but not towards the clock or auto-shift. */
  #spendSlack(game: DxState): void {
    for (let { slack } = this.#following; slack > 0 && isBetweenPieces(game); slack--) {
      const { das } = game;
      game.frame--;
      step(game, game.held);
      if (game.rules.dasCharges) game.das = das;
    }
  }

  viewOf(): Partial<FrameState> {
    const view = this.#following.read();
    if (view.piece === null || this.#following.hasSpawned) delete view.next;
    if (view.piece === null) delete view.pieceCount;
    if (view.mode === '40lines' && this.now.cappedLines !== this.now.lines) {
      delete view.cappedLines;
      this.#skip('cappedLines', 'the retail game counts it down in 40 Lines');
    }
    return view;
  }
}
