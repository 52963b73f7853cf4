// Later starts for the shrinker that need no saved state, which a program cannot read. A position
// lacks the timers and held buttons, so each is only a guess, which the shrinker then tries.

import { Button } from '../../src/engine/button.ts';
import { DEFAULT_TIMING, DELAY_KEYS } from '../../src/engine/dx/timing.ts';
import type { Start } from '../../src/engine/game.ts';
import { EMPTY_ROW, stackOf } from '../../src/engine/geometry.ts';
import { startGame } from '../../src/engine/index.ts';
import type { RulesName } from '../../src/engine/rule-set.ts';
import { resolveReplay } from '../../src/replay/replay.ts';
import type { SoloGame, SoloSetup } from '../lockstep/solo.ts';
import type { FailingGame } from './batch.ts';
import type { Attempt, Starts } from './shrink.ts';

/** How many of a game's last pieces it is tried from. */
const LAST_PIECES = 6;
/** Frames added to a guess, in which the problem may come a little later than it did. */
const SLACK = 80;
/** Down is pressed anew on every other frame, since DX asks that of each piece. */
const DROPPING = Array.from({ length: SLACK }, (_, frame) => (frame % 2 ? 0 : Button.Down));

const QUICKEST = {
  gravity: DEFAULT_TIMING.gravity.map(() => 1),
  ...Object.fromEntries(DELAY_KEYS.map((key) => [key, 1])),
};

/** What makes pieces come soonest, and what a set-up would rather hold. */
const KEYS: Readonly<
  Record<RulesName, { hurried: object; plain: object[]; plainStart: object[] }>
> = {
  dx: {
    hurried: { mode: 'marathon', height: 0, timing: QUICKEST },
    plain: [
      { timing: DEFAULT_TIMING },
      { mode: 'marathon', height: 0 },
      { profile: { power: 0, games: 0 } },
    ],
    plainStart: [{ softDrop: 0 }],
  },
  tgm1: {
    hurried: { mode: '20g' },
    plain: [{ mode: 'normal' }],
    plainStart: [],
  },
};

/** A game as it was after so many inputs. */
function gameAt({ setup, inputs }: FailingGame, frames: number): SoloGame {
  const game = startGame(setup) as SoloGame;
  for (const buttons of inputs.slice(0, frames)) game.step(buttons);
  return game;
}

interface Deal {
  frame: number;
  preview: string;
  /** The generator's state before it. */
  seed: number;
}

/** Each spawn, a blocked one included, deals a preview. */
function dealsOf({ setup, inputs }: FailingGame): Deal[] {
  const game = startGame(setup) as SoloGame;
  return inputs.flatMap((buttons) => {
    const [waited, seed] = [!game.active, game.state.randomizer.state >>> 0];
    game.step(buttons);
    const spawned = waited && (game.active || game.state.result === 'topout');
    return spawned ? [{ frame: game.frame, preview: game.next, seed }] : [];
  });
}

function positionOf(setup: SoloSetup, game: SoloGame, deals: Deal[]): SoloSetup {
  const { level, score, lines, active } = game;
  const later = deals.filter(({ frame }) => frame > game.frame).map(({ preview }) => preview);
  const start = {
    board: stackOf(game.view().board.filter((row) => !row.includes('='))),
    pieces: [game.next, ...later].join(''),
    ...{ score, lines, ...(active && { active }) },
    ...(game.kind === 'dx' && { lines: game.state.cappedLines, softDrop: game.state.softDrop }),
  };
  return { ...setup, level, start } as SoloSetup;
}

/** A wrong preview needs no stack, only the generator as it was a few deals before. */
function* reseeded({ setup }: FailingGame, deals: Deal[]): Generator<Attempt> {
  const inputs = Array<number[]>(8).fill(DROPPING).flat();
  const seeds = deals.slice(-LAST_PIECES).map(({ seed }) => seed);
  for (const seed of new Set([...seeds.reverse(), setup.seed])) {
    const start = { active: { piece: 'O', x: -1, y: 16, rotation: 0 } };
    yield { setup: { ...setup, ...KEYS[setup.rules].hurried, seed, start }, inputs };
  }
}

function* late(failing: FailingGame): Generator<Attempt> {
  const { setup, inputs, problem } = failing;
  if (problem.spawn) {
    // The engine's own game has other pieces, and only the other side's last spawn is of use.
    const { frame, level, board, active } = problem.spawn;
    const start = { board: stackOf(board.filter((row) => !row.includes('='))), active };
    yield { setup: { ...setup, level, start }, inputs: [...inputs.slice(frame), ...DROPPING] };
    return;
  }
  const deals = dealsOf(failing);
  if (problem.divergence?.fields.some(({ name }) => name === 'next'))
    yield* reseeded(failing, deals);

  const spawns = deals.slice(-LAST_PIECES).map(({ frame }) => frame);
  const doubling = Array.from({ length: 10 }, (_, power) => inputs.length - 2 ** power);
  // With no active piece, a game first waits for one. The buttons before the cut fill that wait.
  const wait =
    (startGame(resolveReplay({ ...setup, start: {} } as unknown)) as SoloGame).state.timer - 1;
  const cuts = [
    ...[...new Set([...doubling, ...spawns])].map((frame) => ({ frame, from: frame })),
    ...spawns.map((frame) => ({ frame: frame - 1, from: frame - 1 - wait })),
  ];
  const holding = Array<number>(SLACK).fill(inputs.at(-1) ?? 0);
  for (const { frame, from } of cuts
    .filter(({ from }) => from >= 0)
    .sort((a, b) => b.from - a.from)) {
    const game = gameAt(failing, frame);
    if (!game.active && !spawns.includes(from + wait + 1)) continue;
    const position = positionOf(setup, game, deals);
    yield { setup: position, inputs: [...inputs.slice(from), ...DROPPING] };
    yield { setup: position, inputs: [...inputs.slice(from), ...holding] };
  }
}

function plainer({ rules, start }: SoloSetup): ((setup: SoloSetup) => object)[] {
  const { plain, plainStart } = KEYS[rules];
  const inStart = (change: (start: Start) => object) => (setup: SoloSetup) => ({
    ...setup,
    start: { ...setup.start, ...change(setup.start as Start) },
  });
  const emptyingEachRow = (start as Start).board.map((_, y) =>
    inStart(({ board }) => ({ board: board.map((row, at) => (at === y ? EMPTY_ROW : row)) })),
  );
  return [
    ...[...plain, { level: 0 }, { seed: 0 }].map((values) => (setup: SoloSetup) => ({
      ...setup,
      ...values,
    })),
    ...[...plainStart, { score: 0 }, { lines: 0 }, { pieces: '' }, { board: [] }].map((values) =>
      inStart(() => values),
    ),
    ...emptyingEachRow,
    inStart(({ board }) => ({ board: stackOf(board) })),
  ];
}

export const POSITIONS: Starts = { late, plainer };
