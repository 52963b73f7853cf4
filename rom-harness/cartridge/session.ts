// Games under a watch, played by a movie or by the computer.

import { need } from '../../src/engine/input-error.ts';
import { parseInputs } from '../../src/input/inputs.ts';
import { RomError } from '../emulators/emulator.ts';
import { Random } from '../random.ts';
import type { CartridgeMachine } from '../sides/cartridge-machine.ts';
import {
  findGame,
  MOVIE_SEARCH_FRAMES,
  noGame,
  type RewindableMachine,
} from '../sides/cartridge-menus.ts';
import { Prober } from './prober.ts';
import type { Shadow } from './rivals.ts';
import type { CartridgeWatch } from './watch.ts';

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

/**
 * A movie's buttons from power-on. One that never presses Start, like most replays, holds a game
 * alone, and is put after the menus.
 *
 * @param scout A second console with the same ROM, in which to find the way through them.
 */
export function* movieButtons(
  inputs: string,
  offset: number,
  scout: RewindableMachine,
): Generator<number> {
  if (!/S/i.test(inputs)) {
    const { inputs: found, menuFrames } = findGame(scout);
    yield* found.slice(0, menuFrames);
  }
  yield* shifted(parseInputs(inputs), offset);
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

/**
 * Plays until the buttons or the first game end, and gives each frame's buttons before it runs. It
 * leaves the rest of them in the source.
 *
 * @throws {InputError} If there was never anything to compare.
 */
export function* playGame(watch: CartridgeWatch, source: Iterator<number>): Generator<number> {
  const { summary, machine } = watch;
  for (let next = source.next(); !next.done; next = source.next()) {
    yield next.value;
    if (watch.step(next.value).kind === 'over') break;
    if (summary.frames === 0 && summary.videoFrames === MOVIE_SEARCH_FRAMES) break;
  }
  if (summary.frames > 0) return;
  need(!machine.gameFound, 'started a game, but the inputs hold no frame after a spawn to compare');
  const advice = 'a movie made in another emulator may need --offset or --sav';
  throw noGame(summary.videoFrames, summary.implausibleMemory, advice);
}

/** What a movie holds after its first game. */
export interface MovieRest {
  frames: number;
  /** Whether another game begins in them. Only the first ten minutes are searched. */
  furtherGame: boolean;
}

export function restOfMovie(machine: CartridgeMachine, rest: Iterable<number>): MovieRest {
  const found = { frames: 0, furtherGame: false };
  let searching = true;
  for (const buttons of rest) {
    if (++found.frames > MOVIE_SEARCH_FRAMES || !searching) continue;
    try {
      machine.runFrame(buttons);
      found.furtherGame = machine.memory.phase === 'falling';
      searching = !found.furtherGame;
    } catch (error) {
      // What the ROM does after the game has no bearing on the game's result.
      if (!(error instanceof RomError)) throw error;
      searching = false;
    }
  }
  return found;
}
