// A made-up game: its set-up, and who plays it for how long.

import { type Player, tgmPlayer } from '../../src/cpu/index.ts';
import { Button } from '../../src/engine/button.ts';
import { ULTRA_FRAMES } from '../../src/engine/dx/counters.ts';
import { restoreState } from '../../src/engine/dx/save.ts';
import type { DxSetup } from '../../src/engine/dx/setup.ts';
import type { DxState } from '../../src/engine/dx/state.ts';
import { step } from '../../src/engine/dx/step.ts';
import { DEFAULT_TIMING } from '../../src/engine/dx/timing.ts';
import { type SoloSetup, startGame } from '../../src/engine/index.ts';
import type { TgmState } from '../../src/engine/tgm/state.ts';
import type { RulesAndKicks } from '../compare/scorecard.ts';
import { Random } from '../random.ts';
import type { Counterpart } from '../sides/side.ts';
import { climber, dropper, EVERY_BUTTON, masher, moodyPlayer, STEERING } from './players.ts';
import { climbingSetup, randomPosition, randomSetup, randomTgmSetup } from './setups.ts';

/** Gives the buttons for the input with this index, or `undefined` to stop. */
type Schedule<State = DxState> = (game: State, index: number) => number | undefined;

interface PlannedGame {
  setup: DxSetup;
  script: Schedule;
}

/** Time enough to top out, with most timings. */
const THROWING_FRAMES = 300;
/** Time enough to reach a wall, and then the ceiling. */
const CLIMBING_FRAMES = 60;
const CLIMBING_SHARE = 0.05;
/** Time enough for a spawn and a few rows. */
const DROPPING_FRAMES = 30;

function randomScript(seed: number): Schedule {
  const random = new Random(seed);
  const player = moodyPlayer(random, random.pick([0, 0.05, 0.05, 0.2, 0.5, 1]));
  // Power is worked out only at a game's end, so a game that lasts is thrown.
  const giveUp = random.pick([200, 600, 1500, 3000]);
  return (game, index) => {
    if (index < giveUp) return player(game);
    return index < giveUp + THROWING_FRAMES ? dropper(game) : undefined;
  };
}

/** The numbers of the inputs that change the phase, in a rehearsal on the engine alone. */
function phaseChanges(game: DxState, script: Schedule): number[] {
  const changes: number[] = [];
  for (let index = 0; game.phase !== 'over'; index++) {
    const { phase } = game;
    const buttons = script(game, index);
    if (buttons === undefined) break;
    step(game, buttons);
    if (game.phase !== phase) changes.push(index + 1);
  }
  return changes;
}

/** @param plain It must have neither a saved state nor a handling. */
function planDx(random: Random, plain: boolean, mayLast: boolean): PlannedGame {
  if (random.chance(CLIMBING_SHARE)) {
    const climb = climber(random);
    const script: Schedule = (game, index) => (index < CLIMBING_FRAMES ? climb(game) : undefined);
    return { setup: climbingSetup(random), script };
  }
  const setup = plain ? randomPosition(random) : randomSetup(random);
  const scriptSeed = random.uint32();
  if (setup.mode === 'ultra' && plain && mayLast && random.chance(0.5)) {
    // With no saved state, only playing for three minutes reaches the end of Ultra.
    return { setup: { ...setup, timing: DEFAULT_TIMING }, script: moodyPlayer(random, 0) };
  }
  if ('state' in setup.start && setup.handling?.dropPoints === 'lock' && random.chance(0.3)) {
    // Only a soft drop that goes on from the saved state takes `dropped` to its limit.
    Object.assign(setup.start.state, { armed: true, dropped: random.between(253, 255) });
    const later = randomScript(scriptSeed);
    const script: Schedule = (game, index) =>
      index < DROPPING_FRAMES ? Button.Down : later(game, index);
    return { setup, script };
  }
  if (setup.mode === 'ultra' && 'state' in setup.start && random.chance(0.6)) {
    // Chance would almost never put a top-out, a lock or a spawn on Ultra's very last frame.
    const { state } = setup.start;
    const changes = phaseChanges(restoreState({ ...state, frame: 0 }), randomScript(scriptSeed));
    const last = random.chance(0.5) ? changes.at(-1) : random.pick(changes);
    if (last !== undefined) state.frame = ULTRA_FRAMES - last;
  }
  return { setup, script: randomScript(scriptSeed) };
}

export interface MadeUpGame {
  setup: SoloSetup;
  inputs: number[];
  /** Which of them differ from the player's, which the other side could not be given. */
  replaced: number[];
}

/**
 * The game is played on the engine first, since a program has to get it whole before it starts.
 *
 * @param room The most frames that it may have, and whether that is a whole batch.
 */
export function makeUpGame(
  seed: number,
  { rules, kicks = 'tgm1' }: RulesAndKicks,
  { partial = false, deliverable }: Pick<Counterpart, 'partial' | 'deliverable'>,
  room: { frames: number; isWhole: boolean },
): MadeUpGame {
  const random = new Random(seed);
  const { setup, script } = {
    dx: () => planDx(random, partial, room.isWhole),
    tgm1: () => ({ setup: randomTgmSetup(random, kicks), script: moodyScript(random) }),
  }[rules]();
  const [game, inputs, replaced] = [startGame(setup), [] as number[], [] as number[]];
  while (game.phase !== 'over' && inputs.length + 1 < room.frames) {
    const wanted = script(game.state as never, inputs.length);
    if (wanted === undefined) break;
    const buttons = deliverable?.(wanted) ?? wanted;
    if (buttons !== wanted) replaced.push(inputs.length);
    inputs.push(buttons);
    game.step(buttons);
  }
  return { setup, inputs, replaced };
}

/** The computer stacks, but some pieces and the delay before them get random buttons. */
function moodyScript(random: Random): Schedule<TgmState> {
  const [share, frames] = [random.pick([0.1, 0.5, 1]), random.pick([600, 1500, 3000])];
  let computer: Player | undefined;
  const moods = [
    () => masher(random.uint32(), STEERING | Button.C, 2),
    () => masher(random.uint32(), STEERING | Button.C, 30),
    () => masher(random.uint32(), EVERY_BUTTON, random.pick([3, 20])),
    () => () => Button.Down,
  ];
  let mood: (() => number) | undefined = random.pick(moods)();
  let wasFalling = false;
  return (game, index) => {
    if (index === frames) return undefined;
    computer ??= tgmPlayer(game);
    const falling = game.phase === 'falling';
    if (wasFalling && !falling) mood = random.chance(share) ? random.pick(moods)() : undefined;
    wasFalling = falling;
    return mood ? mood() : computer.buttons();
  };
}
