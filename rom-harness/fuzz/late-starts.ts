// A failing game from later points, the best first, for the shrinker to try.

import { Button } from '../../src/engine/button.ts';
import { DEFAULT_TIMING, DELAY_KEYS } from '../../src/engine/dx/timing.ts';
import { aboveFloor, stackOf } from '../../src/engine/geometry.ts';
import { type SoloGame, type SoloSetup, startGame } from '../../src/engine/index.ts';
import { resolveReplay } from '../../src/replay/replay.ts';
import { solo } from '../sides/side.ts';
import type { FailingGame } from './batch.ts';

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

/** What makes pieces come soonest. */
const HURRIED = { dx: { mode: 'marathon', height: 0, timing: QUICKEST }, tgm1: { mode: '20g' } };

/** A game to try. Its set-up has not been checked. */
export interface LateStart {
  setup: object;
  inputs: readonly number[];
}

/** A game as it was after so many inputs. */
function gameAt({ setup, inputs }: FailingGame, frames: number): SoloGame {
  const game = startGame(setup);
  for (const buttons of inputs.slice(0, frames)) game.step(buttons);
  return game;
}

/** From 1, 2, 4… frames before the problem. A late one may lose it with what the ROM has cached. */
export function* fromSavedStates(failing: FailingGame): Generator<LateStart> {
  const { inputs } = failing;
  for (let kept = 1; kept <= inputs.length; kept *= 2) {
    const state = gameAt(failing, inputs.length - kept).save();
    yield { setup: { start: { state } }, inputs: inputs.slice(-kept) };
  }
}

interface Deal {
  frame: number;
  preview: string;
  /** The generator's state before it. */
  seed: number;
}

/** Each spawn, a blocked one included, deals a preview. */
function dealsOf({ setup, inputs }: FailingGame): Deal[] {
  const game = startGame(setup);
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
    board: stackOf(aboveFloor(game.view().board)),
    pieces: [game.next, ...later].join(''),
    ...{ score, lines, ...(active && { active }) },
    ...(game.kind === 'dx' && { lines: game.state.cappedLines, softDrop: game.state.softDrop }),
  };
  return { ...setup, level, start } as SoloSetup;
}

/** A wrong preview needs no stack, only the generator as it was a few deals before. */
function* reseeded({ setup }: FailingGame, deals: Deal[]): Generator<LateStart> {
  const inputs = Array<number[]>(8).fill(DROPPING).flat();
  const seeds = deals.slice(-LAST_PIECES).map(({ seed }) => seed);
  for (const seed of new Set([...seeds.reverse(), setup.seed])) {
    const start = { active: { piece: 'O', x: -1, y: 16, rotation: 0 } };
    yield { setup: { ...setup, ...HURRIED[setup.rules], seed, start }, inputs };
  }
}

/** For a program, which reads no saved state. A position lacks the timers, so each is a guess. */
export function* fromPositions(failing: FailingGame): Generator<LateStart> {
  const { setup, inputs, problem } = failing;
  if (problem.spawn) {
    // The engine's own game has other pieces, and only the other side's last spawn is of use.
    const { frame, level, board, active } = problem.spawn;
    const start = { board: stackOf(aboveFloor(board)), active };
    yield { setup: { ...setup, level, start }, inputs: [...inputs.slice(frame), ...DROPPING] };
    return;
  }
  const deals = dealsOf(failing);
  if (problem.divergence?.fields.some(({ name }) => name === 'next'))
    yield* reseeded(failing, deals);

  const spawns = deals.slice(-LAST_PIECES).map(({ frame }) => frame);
  const doubling = Array.from({ length: 10 }, (_, power) => inputs.length - 2 ** power);
  // With no active piece, a game first waits for one. The buttons before the cut fill that wait.
  const wait = startGame(solo(resolveReplay({ ...setup, start: {} } as unknown))).state.timer - 1;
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
