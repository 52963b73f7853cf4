// Games under a watch, played by a movie or by the computer.

import { need } from '../../src/engine/input-error.ts';
import { InputRecorder, parseInputs } from '../../src/input/inputs.ts';
import { RomError } from '../emulators/emulator.ts';
import { Random } from '../random.ts';
import type { CartridgeMachine } from '../sides/cartridge-machine.ts';
import { findGame, MOVIE_SEARCH_FRAMES, noGame } from '../sides/cartridge-menus.ts';
import { Prober } from './prober.ts';
import type { Shadow } from './rivals.ts';
import { CartridgeWatch, type WatchOptions } from './watch.ts';
import type { WatchSummary } from './watch-summary.ts';

/** Random presses top out long before this, even at the slowest timing. */
const MOST_FRAMES_TO_TOP_OUT = 100_000;
/** A minute with no piece falling: the game has ended in some way that is not published. */
const MOST_IDLE_FRAMES = 3600;
/** The computer gives a game up so many frames after a divergence, or after its last progress. */
const PATIENCE = 5000;
const MOST_FRUITLESS_GAMES = 2;

/** A movie so many frames later, or with its first frames cut off. */
export function* shifted(movie: Iterable<number>, offset: number): Generator<number, void> {
  for (let frame = 0; frame < offset; frame++) yield 0;
  let frame = offset;
  for (const buttons of movie) if (frame++ >= 0) yield buttons;
}

/** The computer's games. They go on until every rule is tried, or until they try no more. */
export class Computer {
  readonly #prober = new Prober(new Random(1));
  readonly #menus: number[];
  readonly #framesToStack: number | undefined;
  /** Games in a row that tried nothing new. */
  #fruitless = 0;

  /** @param framesToStack If given, it plays one game, and tops out after so many frames. */
  constructor(menus: number[], framesToStack?: number) {
    this.#menus = menus;
    this.#framesToStack = framesToStack;
  }

  /** One game's buttons, from power-on. */
  *buttons(watch: CartridgeWatch): Generator<number> {
    yield* this.#menus;
    let idle = 0;
    for (const buttons of this.#play(watch)) {
      idle = watch.rom.phase === 'falling' ? 0 : idle + 1;
      if (idle === MOST_IDLE_FRAMES) return;
      yield buttons;
    }
  }

  *#play(watch: CartridgeWatch): Generator<number> {
    const [{ summary }, { rivals }] = [watch, watch.summary];
    const shadows = (): Shadow[] =>
      rivals.shadows.map(({ rival, game }) => ({ rival, game: watch.ahead(game) }));
    const next = ({ game } = watch): number =>
      this.#prober.buttons(game && watch.ahead(game), shadows);
    if (this.#framesToStack !== undefined) {
      for (let frame = 0; frame < this.#framesToStack; frame++) yield next();
    } else {
      this.#fruitless++;
      for (let stale = 0; stale < PATIENCE && rivals.untried.length > 0; stale++) {
        const [untried, from] = [rivals.untried, Number(watch.rom.level)];
        yield next();
        if (summary.divergences > 0) continue;
        if (rivals.untried !== untried) stale = this.#fruitless = 0;
        // A new level is progress on the way to a gravity that is still untried.
        const rose = Number(watch.rom.level) > from;
        if (rose && untried.some(({ level = 0 }) => level > from)) stale = 0;
      }
    }
    for (let frame = 0; frame < MOST_FRAMES_TO_TOP_OUT; frame++) yield this.#prober.mash();
  }

  /** After a divergence the verdict is known, and its game's inputs are the ones to keep. */
  playsAgain({ summary }: CartridgeWatch): boolean {
    const { untried, divergences, implausibleMemory } = summary;
    if (this.#framesToStack !== undefined || divergences > 0 || implausibleMemory) return false;
    return untried.length > 0 && this.#fruitless < MOST_FRUITLESS_GAMES;
  }
}

export interface CartridgeRun {
  /** Gives another console with the cartridge in it. */
  powerOn(): CartridgeMachine;
  options: WatchOptions;
  onFrame(summary: WatchSummary): void;
}

export interface Played {
  watch: CartridgeWatch;
  /** The last game's, from power-on. */
  inputs: string;
  failure?: RomError;
  /** What a movie holds after its first game. Only ten minutes of it are searched for another. */
  rest?: { frames: number; furtherGame: boolean };
}

/**
 * Plays until the buttons or the first game end. It leaves the rest of them in the source.
 *
 * @throws {InputError} If there was never anything to compare.
 */
function playGame(
  watch: CartridgeWatch,
  source: Iterator<number>,
  { onFrame }: CartridgeRun,
): Played {
  const [{ summary, machine }, recorder] = [watch, new InputRecorder()];
  try {
    for (let next = source.next(); !next.done; next = source.next()) {
      recorder.add(next.value);
      onFrame(summary);
      if (watch.step(next.value).kind === 'over') break;
      if (summary.frames === 0 && summary.videoFrames === MOVIE_SEARCH_FRAMES) break;
    }
  } catch (error) {
    if (error instanceof RomError) return { watch, inputs: recorder.inputs, failure: error };
    throw error;
  }
  if (summary.frames > 0) return { watch, inputs: recorder.inputs };
  need(!machine.gameFound, 'started a game, but the inputs hold no frame after a spawn to compare');
  const advice = 'a movie made in another emulator may need --offset or --sav';
  throw noGame(summary.videoFrames, summary.implausibleMemory, advice);
}

export function playComputer(session: CartridgeRun, framesToStack?: number): Played {
  const computer = new Computer(findGame(session.powerOn()).inputs, framesToStack);
  for (let watch: CartridgeWatch | undefined; ; ) {
    watch = new CartridgeWatch(session.powerOn(), { ...session.options, after: watch });
    const played = playGame(watch, computer.buttons(watch), session);
    if (played.failure || !computer.playsAgain(watch)) return played;
  }
}

/** One that never presses Start, like most replays, holds a game alone, and is put after the menus. */
export function playMovie(session: CartridgeRun, inputs: string, offset: number): Played {
  function* fromPowerOn(): Generator<number> {
    const found = /S/i.test(inputs) ? undefined : findGame(session.powerOn());
    yield* found?.inputs.slice(0, found.menuFrames) ?? [];
    yield* shifted(parseInputs(inputs), offset);
  }
  const [machine, movie] = [session.powerOn(), fromPowerOn()];
  const played = playGame(new CartridgeWatch(machine, session.options), movie, session);
  if (played.failure) return played;

  const rest = { frames: 0, furtherGame: false };
  let searching = true;
  for (const buttons of movie) {
    if (++rest.frames > MOVIE_SEARCH_FRAMES || !searching) continue;
    try {
      machine.runFrame(buttons);
      rest.furtherGame = machine.memory.phase === 'falling';
      searching = !rest.furtherGame;
    } catch (error) {
      // What the ROM does after the game has no bearing on the game's result.
      if (!(error instanceof RomError)) throw error;
      searching = false;
    }
  }
  return { ...played, rest };
}
