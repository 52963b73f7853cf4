// A made-up game of TGM: its set-up, and who plays it for how long.

import { type Player, tgmPlayer } from '../../src/cpu/index.ts';
import { Button } from '../../src/engine/button.ts';
import type { TgmKicks } from '../../src/engine/tgm/modes.ts';
import { EVERY_TGM_MODE, TGM_MODE_IDS } from '../../src/engine/tgm/modes.ts';
import { TGM } from '../../src/engine/tgm/rule-set.ts';
import { nextGradeScore } from '../../src/engine/tgm/scoring.ts';
import type { TgmSetup } from '../../src/engine/tgm/setup.ts';
import type { TgmState } from '../../src/engine/tgm/state.ts';
import { GRAVITY_LEVELS } from '../compare/tgm-mechanics.ts';
import { EVERY_BUTTON, MOVES, masher } from '../players/players.ts';
import type { Random } from '../players/random.ts';
import { randomActive, randomBoard, readyToClear } from './boards.ts';
import { randomPieces } from './setups.ts';

type Script = (game: TgmState, index: number) => number | undefined;

/** Where a level stops, a gate is judged or gravity changes. */
const TGM_EDGES = [
  ...GRAVITY_LEVELS,
  ...EVERY_TGM_MODE.gates.map(({ level }) => level),
  600,
  999,
  999,
];

function randomTgmSetup(random: Random, kicks: TgmKicks): TgmSetup {
  const ready = random.chance(0.3) ? readyToClear(random, TGM.rows, TGM) : undefined;
  const board = ready?.board ?? randomBoard(random, TGM.rows);
  const active = ready?.active ?? (random.chance(0.5) && randomActive(random, board, TGM));
  const edge = random.pick([
    nextGradeScore(random.between(0, 346) ** 2) ?? 0,
    random.pick(EVERY_TGM_MODE.gates).score,
  ]);
  return {
    rules: 'tgm1',
    mode: random.chance(0.2) ? random.pick(TGM_MODE_IDS.slice(1)) : 'normal',
    seed: random.uint32(),
    level: Math.max(0, random.pick(TGM_EDGES) - random.between(1, 6)),
    kicks,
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
function moodyScript(random: Random): Script {
  const [share, frames] = [random.pick([0.1, 0.5, 1]), random.pick([600, 1500, 3000])];
  let computer: Player | undefined;
  const moods = [
    () => masher(random.uint32(), MOVES | Button.C, 2),
    () => masher(random.uint32(), MOVES | Button.C, 30),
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

export function planTgm(random: Random, kicks: TgmKicks): { setup: TgmSetup; script: Script } {
  return { setup: randomTgmSetup(random, kicks), script: moodyScript(random) };
}
