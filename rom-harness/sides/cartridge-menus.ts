// Pressing through menus that we have never seen, until a piece is falling.

import { Button } from '../../src/engine/button.ts';
import { InputError } from '../../src/engine/input-error.ts';
import { grouped } from '../../src/text/numbers.ts';
import { PUBLISHED } from '../gameboy/fields.ts';
import { hex, NEW_GAME } from '../gameboy/memory-map.ts';
import { Random } from '../random.ts';
import { type CartridgeMachine, isUnknown, whyImplausible } from './cartridge-machine.ts';

/** A movie has ten minutes in which to start a game. */
export const MOVIE_SEARCH_FRAMES = 36_000;
const PRESSES = 150;
const FRAMES_A_PRESS = 20;
const FRAMES_HELD = 3;
/** Longer than any entry delay. Start would pause a game that has just begun. */
const FRAMES_BEFORE_START = 300;
const TRIAL_FRAMES = 6;

export interface FoundGame {
  /** From power-on to the frame on which a piece answered the joypad. */
  inputs: number[];
  /** How many of them come before the game's first frame. */
  menuFrames: number;
}

function isInGame({ memory }: CartridgeMachine): boolean {
  const { phase } = memory;
  return memory.phaseCode === NEW_GAME || !(isUnknown(phase) || phase === 'over');
}

/** A demonstration, a pause and stale battery RAM all show a piece too, but it ignores the pad. */
function answersJoypad(machine: CartridgeMachine): boolean {
  const state = machine.emulator.save();
  const [left, right] = [Button.Left, Button.Right].map((button) => {
    for (let frame = 0; frame < TRIAL_FRAMES; frame++) machine.runFrame(button);
    const { x } = machine.memory.active();
    machine.emulator.restore(state);
    return x;
  });
  return left < right;
}

function* presses(
  machine: CartridgeMachine,
  choose: (press: number) => number,
): Generator<number, void> {
  let grace = FRAMES_BEFORE_START;
  for (let press = 0; press < PRESSES; press++) {
    for (; grace > 0 && isInGame(machine); grace--) yield 0;
    if (press % 50 === 49 && !isInGame(machine)) grace = FRAMES_BEFORE_START;
    const button = choose(press);
    const wasInGame = isInGame(machine);
    for (let frame = 0; frame < FRAMES_A_PRESS; frame++) {
      // A button that starts a game is let go at once, so that it plays no part in it.
      yield frame < FRAMES_HELD && isInGame(machine) === wasInGame ? button : 0;
    }
  }
}

/** The line for a ROM in which no game was found. */
export function noGame(frames: number, problem: string | undefined, advice: string): InputError {
  return new InputError(
    problem === undefined
      ? `never started a game in ${grouped(frames)} frames; ${advice}`
      : `has memory that makes no sense as Tetris DX's: the phase says "falling", but ${problem}`,
  );
}

/**
 * Leaves the machine in a game, with a piece falling. It plays the movie, if there is one, and then
 * presses Start and A in turn. If that fails, it starts over with the direction pad as well.
 *
 * @throws {InputError} If no game starts.
 */
export function findGame(machine: CartridgeMachine, movie: Iterable<number> = []): FoundGame {
  const { emulator, memory } = machine;
  const { Start, A, Up, Down, Left, Right } = Button;
  const random = new Random(1);
  const wander = (): number => random.pick([Start, Start, A, A, A, Up, Down, Down, Left, Right]);
  function* plainly(): Generator<number, void> {
    let frames = 0;
    for (const buttons of movie) {
      if (frames++ === MOVIE_SEARCH_FRAMES) break;
      yield buttons;
    }
    yield* presses(machine, (press) => (press % 2 ? A : Start));
  }
  const powerOn = emulator.save();
  let problem: string | undefined;
  let ignored = false;
  for (const attempt of [plainly(), presses(machine, wander), presses(machine, wander)]) {
    emulator.restore(powerOn);
    const found: FoundGame = { inputs: [], menuFrames: 0 };
    let begun = false;
    let nextTrial = 0;
    for (const buttons of attempt) {
      machine.runFrame(buttons);
      const frames = found.inputs.push(buttons);
      if (!emulator.polling) continue;
      if (!begun) found.menuFrames = frames;
      begun = isInGame(machine);
      if (memory.phase !== 'falling' || frames < nextTrial) continue;
      nextTrial = frames + FRAMES_A_PRESS;
      problem = whyImplausible(memory.read());
      machine.gameFound = problem === undefined && answersJoypad(machine);
      if (machine.gameFound) return found;
      ignored ||= problem === undefined;
    }
  }
  const seen = ignored
    ? 'memory showed a piece, but Left and Right did not move it'
    : `the phase at ${hex(PUBLISHED.phase, 4)} never read "falling"`;
  const advice = `${seen}. It may not be Tetris DX. If its menus are the cause, give --inputs MOVIE or --sav FILE`;
  throw noGame(machine.frames, ignored ? undefined : problem, advice);
}
