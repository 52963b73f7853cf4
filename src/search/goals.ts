// What a whole game is played for, in each mode that has an end. Costs are counted in frames.

import { DX_RULES } from '../cpu/dx/rules.ts';
import { stackCost, type Weights } from '../cpu/judge.ts';
import { FULL_ROW, type Stack } from '../cpu/stack.ts';
import { TGM_RULES } from '../cpu/tgm/rules.ts';
import { ULTRA_FRAMES } from '../engine/dx/counters.ts';
import { GOAL_LINES } from '../engine/dx/phases.ts';
import type { DxMode } from '../engine/dx/state.ts';
import type { GameKind, GameOf, SoloGame } from '../engine/index.ts';
import { InputError } from '../engine/input-error.ts';
import { EVERY_TGM_MODE } from '../engine/tgm/modes.ts';
import { GRADE_NAMES, sectionEnd } from '../engine/tgm/scoring.ts';
import { counted, grouped, preciseTime } from '../text/numbers.ts';

/** Where a piece has `cleared` so many rows, `game` is the game before that piece. */
export interface Goal<Game extends SoloGame = SoloGame> {
  /** The frames that a clear adds before the next piece. */
  clearDelay: number;
  /** The steps of the engine for each piece, at an effort of 1. A longer game gets fewer. */
  pieceWork: number;
  /** What a lock costs beyond the piece's own frames. */
  lockCost(game: Game, cleared: number): number;
  /** What the stack that it leaves is likely to cost later. */
  stackCost(game: Game, cleared: number, stack: Stack): number;
  finishes(game: Game, cleared: number): boolean;
  /** Whether a game is better than a finished one, or may yet become so. */
  beats(game: Game, finished: Game): boolean;
  /** From 0 at the start to 1 at the finish. */
  progress(game: Game): number;
  /** Of a finished game, such as "a score of 612,000". */
  summary(game: Game): string;
}

// biome-ignore format: a table
const STACKING: Weights = {
  hole: 10, holedRow: 25, lid: 5, burial: 0, transition: 1.5,
  step: 0.5, cliff: 0.3, noFlat: 2, pit: 4, ready: -2, wellDepth: 0, leftWell: -4, rightWell: -4,
  uphill: 0, highUphill: 0.5, crown: 0, bulk: 0, danger: 0.3,
  landing: 0, frame: 0, single: 0, double: 0, triple: 0, tetris: 0, caution: 0,
};
/** A piece has less far to fall on a high stack. The beam's reserve keeps that from topping out. */
const SPRINTING: Weights = { ...STACKING, highUphill: 0, danger: -0.1 };
/** At 20G a piece can only roll downhill from the middle. */
const SLOPING: Weights = { ...STACKING, uphill: 1.5, highUphill: 1.5, crown: -0.6, danger: 0.6 };

/** Every clear takes as long as a Tetris, so a smaller one wastes part of that time. */
function wastedDelay(delay: number, cleared: number): number {
  return cleared === 0 ? 0 : (delay * (4 - cleared)) / 4;
}

/** A block that is left at the finish has cost a quarter of a piece's time. */
const BLOCK_FRAMES = 4;
/** From here on it counts whether the lines that are left make whole Tetrises. */
const LAST_LINES = 12;

/** Those over the lowest rows that can clear. */
function blocksAbove({ rows, height }: Stack, count: number): number {
  let [blocks, skipped] = [0, 0];
  for (let row = 0; row < height; row++) {
    if (rows[row] > FULL_ROW || skipped++ < count) continue;
    for (let mask = rows[row]; mask !== 0; mask &= mask - 1) blocks++;
  }
  return blocks;
}

function fortyLines({ state: start }: GameOf<'dx'>): Goal<GameOf<'dx'>> {
  const clearDelay = start.config.timing.lineClearDelay;
  const lines = Math.max(GOAL_LINES - start.cappedLines, 1);
  const linesLeft = ({ state }: GameOf<'dx'>): number =>
    lines - (state.cappedLines - start.cappedLines);
  return {
    stackCost(game, cleared, stack) {
      const left = linesLeft(game) - cleared;
      const leftOver = blocksAbove(stack, left);
      const lastClear = left > LAST_LINES ? 0 : wastedDelay(clearDelay, left % 4);
      return stackCost(SPRINTING, stack, DX_RULES.rows) + BLOCK_FRAMES * leftOver + lastClear;
    },
    clearDelay,
    pieceWork: 170_000,
    lockCost: (_, cleared) => wastedDelay(clearDelay, cleared),
    finishes: (game, cleared) => cleared >= linesLeft(game),
    beats(game, finished) {
      // The last clear has no delay.
      const delays = Math.ceil(linesLeft(game) / 4) - (game.phase === 'clearing' ? 0 : 1);
      return game.frame + Math.max(0, delays) * clearDelay < finished.frame;
    },
    progress: (game) => 1 - linesLeft(game) / lines,
    summary: ({ frame }) => `a finish in ${counted(frame, 'frame')} (${preciseTime(frame)})`,
  };
}

/** By rows: what a clear's points fall short of a Tetris's, in frames of good play. */
const POINTS_LOST = [0, 40, 80, 100, 0];

function ultra(start: GameOf<'dx'>): Goal<GameOf<'dx'>> {
  const clearDelay = start.state.config.timing.lineClearDelay;
  return {
    stackCost: (_game, _cleared, stack) => stackCost(STACKING, stack, DX_RULES.rows),
    clearDelay,
    pieceWork: 30_000,
    lockCost: (_, cleared) => wastedDelay(clearDelay, cleared) + POINTS_LOST[cleared],
    finishes: () => false,
    beats: (game, finished) => game.phase !== 'over' || game.score > finished.score,
    progress: ({ frame }) => (frame - start.frame) / (ULTRA_FRAMES - start.frame),
    summary: ({ score }) => `a score of ${grouped(score)}`,
  };
}

/** About what a level takes in good play, and so what a piece loses at a level stop. */
const LEVEL_FRAMES = 30;

function master(start: GameOf<'tgm'>): Goal<GameOf<'tgm'>> {
  const rankOf = (game: GameOf<'tgm'>): number => GRADE_NAMES.indexOf(game.view().grade);
  const levelAfter = ({ level, phase }: GameOf<'tgm'>, cleared: number): number => {
    const isRaised = phase !== 'ready' && phase !== 'falling' && level + 1 < sectionEnd(level);
    return level + (isRaised ? 1 : 0) + cleared;
  };
  return {
    stackCost: (_game, _cleared, stack) => stackCost(SLOPING, stack, TGM_RULES.rows),
    clearDelay: EVERY_TGM_MODE.clearDelay,
    pieceWork: 5000,
    lockCost(game, cleared) {
      const level = levelAfter(game, cleared);
      const isStopped = level + 1 === sectionEnd(level);
      return wastedDelay(EVERY_TGM_MODE.clearDelay, cleared) + (isStopped ? LEVEL_FRAMES : 0);
    },
    finishes: (game, cleared) => levelAfter(game, cleared) >= EVERY_TGM_MODE.lastLevel,
    beats(game, finished) {
      const rank = game.phase === 'over' ? rankOf(game) : GRADE_NAMES.length - 1;
      return (rank - rankOf(finished) || finished.frame - game.frame) > 0;
    },
    progress: ({ level }) => (level - start.level) / (EVERY_TGM_MODE.lastLevel - start.level),
    summary(game) {
      const { grade, clock } = game.view();
      return `grade ${grade} in ${preciseTime(clock)}`;
    },
  };
}

const DX_GOALS: Record<DxMode, typeof ultra | undefined> = {
  marathon: undefined,
  ultra,
  '40lines': fortyLines,
};

const GOALS: { [Kind in GameKind]: (start: GameOf<Kind>) => Goal | undefined } = {
  dx: (start) => DX_GOALS[start.state.config.mode]?.(start),
  versus: () => undefined,
  tgm: master,
};

/** @throws {InputError} For a mode that has no finish. */
export function goalOf<Kind extends GameKind>(start: GameOf<Kind>): Goal {
  const goal = GOALS[start.kind as Kind](start);
  if (goal) return goal;
  throw new InputError(
    'has a mode with no finish; give "mode": "40lines", "mode": "ultra" or "rules": "tgm1"',
  );
}
