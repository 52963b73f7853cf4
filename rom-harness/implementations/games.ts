// Made-up games for a program, which has to get each one whole before it starts.

import { tgmPlayer } from '../../src/cpu/index.ts';
import { Button } from '../../src/engine/button.ts';
import { startState as startDx } from '../../src/engine/dx/start.ts';
import { step as stepDx } from '../../src/engine/dx/step.ts';
import type { RulesName } from '../../src/engine/rule-set.ts';
import { GATES, nextGradeScore } from '../../src/engine/tgm/grades.ts';
import { TGM } from '../../src/engine/tgm/rule-set.ts';
import type { TgmSetup } from '../../src/engine/tgm/setup.ts';
import { startState as startTgm } from '../../src/engine/tgm/start.ts';
import { TGM_KICKS, type TgmState } from '../../src/engine/tgm/state.ts';
import { step as stepTgm } from '../../src/engine/tgm/step.ts';
import { randomActive, randomBoard, readyToClear } from '../fuzz/boards.ts';
import { planFromPosition } from '../fuzz/plan.ts';
import { randomPieces } from '../fuzz/setups.ts';
import type { SoloSetup } from '../lockstep/solo.ts';
import { EVERY_BUTTON, MOVES, masher } from '../players/players.ts';
import { Random } from '../players/random.ts';
import { GRAVITY_LEVELS } from './tgm-mechanics.ts';

export interface MadeUpGame {
  setup: SoloSetup;
  inputs: number[];
}

/** Where a level stops, a gate is judged or gravity changes. */
const TGM_EDGES = [...GRAVITY_LEVELS, ...GATES.map(({ level }) => level), 600, 999, 999];

function randomTgmSetup(random: Random): TgmSetup {
  const ready = random.chance(0.3) ? readyToClear(random, TGM.rows, TGM) : undefined;
  const board = ready?.board ?? randomBoard(random, TGM.rows);
  const active = ready?.active ?? (random.chance(0.5) && randomActive(random, board, TGM));
  const edge = random.pick([
    nextGradeScore(random.between(0, 346) ** 2) ?? 0,
    random.pick(GATES).score,
  ]);
  return {
    rules: 'tgm1',
    mode: random.chance(0.2) ? '20g' : 'normal',
    seed: random.uint32(),
    level: Math.max(0, random.pick(TGM_EDGES) - random.between(1, 6)),
    kicks: random.pick(TGM_KICKS),
    start: {
      board,
      ...(active && { active }),
      pieces: randomPieces(random, random.pick([0, random.between(1, 12)])),
      score: Math.max(0, edge - random.between(0, random.pick([20, 400]))),
      lines: random.between(0, 300),
    },
  };
}

/** The computer stacks, but some pieces and the delay before them get random buttons. */
function moodyTgmPlayer(random: Random, game: TgmState): () => number {
  const computer = tgmPlayer(game);
  const share = random.pick([0.1, 0.5, 1]);
  const moods = [
    () => masher(random.uint32(), MOVES | Button.C, 2),
    () => masher(random.uint32(), MOVES | Button.C, 30),
    () => masher(random.uint32(), EVERY_BUTTON, random.pick([3, 20])),
    () => () => Button.Down,
  ];
  let mood: (() => number) | undefined = random.pick(moods)();
  let wasFalling = false;
  return () => {
    const falling = game.phase === 'falling';
    if (wasFalling && !falling) mood = random.chance(share) ? random.pick(moods)() : undefined;
    wasFalling = falling;
    return mood ? mood() : computer.buttons();
  };
}

function rehearse<State extends { phase: string }>(
  game: State,
  step: (game: State, buttons: number) => void,
  script: (game: State, index: number) => number | undefined,
): number[] {
  const inputs: number[] = [];
  while (game.phase !== 'over') {
    const buttons = script(game, inputs.length);
    if (buttons === undefined) break;
    inputs.push(buttons);
    step(game, buttons);
  }
  return inputs;
}

/** Each rule set's game for a seed. None starts from a saved state. */
export const MAKE_UP: Readonly<Record<RulesName, (seed: number) => MadeUpGame>> = {
  dx(seed) {
    const { setup, script } = planFromPosition(seed);
    return { setup, inputs: rehearse(startDx(setup), stepDx, script) };
  },
  tgm1(seed) {
    const random = new Random(seed);
    const setup = randomTgmSetup(random);
    const game = startTgm(setup);
    const [player, frames] = [moodyTgmPlayer(random, game), random.pick([600, 1500, 3000])];
    const script = (_: TgmState, index: number): number | undefined =>
      index < frames ? player() : undefined;
    return { setup, inputs: rehearse(game, stepTgm, script) };
  },
};
