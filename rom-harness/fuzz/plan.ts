// A made-up game: its set-up, and who plays it for how long.

import { ULTRA_FRAMES } from '../../src/engine/dx/clock.ts';
import { restoreState } from '../../src/engine/dx/save.ts';
import type { DxSetup } from '../../src/engine/dx/setup.ts';
import type { DxState } from '../../src/engine/dx/state.ts';
import { step } from '../../src/engine/dx/step.ts';
import { DEFAULT_TIMING } from '../../src/engine/dx/timing.ts';
import { climber, dropper, moodyPlayer } from '../players/players.ts';
import { Random } from '../players/random.ts';
import { climbingSetup, randomPosition, randomSetup } from './setups.ts';

/** Gives the buttons for the input with this index, or `undefined` to stop. */
export type Script = (game: DxState, index: number) => number | undefined;

/** Time enough to top out, with most timings. */
const THROWING_FRAMES = 300;
/** Time enough to reach a wall, and then the ceiling. */
const CLIMBING_FRAMES = 60;
const CLIMBING_SHARE = 0.05;

function randomScript(seed: number): Script {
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
function phaseChanges(game: DxState, script: Script): number[] {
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

interface Plan {
  setup: DxSetup;
  script: Script;
}

function planClimb(random: Random): Plan {
  const climb = climber(random);
  const script: Script = (game, index) => (index < CLIMBING_FRAMES ? climb(game) : undefined);
  return { setup: climbingSetup(random), script };
}

/** A game that starts from a position, and never from a saved state. */
export function planFromPosition(seed: number): Plan {
  const random = new Random(seed);
  if (random.chance(CLIMBING_SHARE)) return planClimb(random);
  const setup = randomPosition(random);
  // With no saved state, only playing for three minutes reaches the end of Ultra.
  const lasts = setup.mode === 'ultra' && random.chance(0.05);
  if (!lasts) return { setup, script: randomScript(random.uint32()) };
  return { setup: { ...setup, timing: DEFAULT_TIMING }, script: moodyPlayer(random, 0) };
}

export function planGame(seed: number): Plan {
  const random = new Random(seed);
  if (random.chance(CLIMBING_SHARE)) return planClimb(random);
  const setup = randomSetup(random);
  const scriptSeed = random.uint32();
  if (setup.mode === 'ultra' && 'state' in setup.start && random.chance(0.6)) {
    // Chance would almost never put a top-out, a lock or a spawn on Ultra's very last frame.
    const { state } = setup.start;
    const changes = phaseChanges(restoreState({ ...state, frame: 0 }), randomScript(scriptSeed));
    const last = random.chance(0.5) ? changes.at(-1) : random.pick(changes);
    if (last !== undefined) state.frame = ULTRA_FRAMES - last;
  }
  return { setup, script: randomScript(scriptSeed) };
}
