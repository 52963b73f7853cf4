// The set-up of a made-up game: a starting position, or a saved state in any phase.

import { makeButtons } from '../../src/engine/button.ts';
import { RULE_BUTTONS } from '../../src/engine/dx/controls.ts';
import { TOP_LEVEL } from '../../src/engine/dx/counters.ts';
import { ROWS } from '../../src/engine/dx/field.ts';
import { tuningOf } from '../../src/engine/dx/handling.ts';
import { PIECE_LETTERS } from '../../src/engine/dx/pieces.ts';
import { REROLL_LIMIT } from '../../src/engine/dx/randomizer.ts';
import type { DxSavedState } from '../../src/engine/dx/save.ts';
import { boardOnFloor, type DxSetup, type DxStart } from '../../src/engine/dx/setup.ts';
import type { DxPhase } from '../../src/engine/dx/state.ts';
import { DEFAULT_TIMING, waitAt } from '../../src/engine/dx/timing.ts';
import { type PieceLetter, SAVED_STATE_VERSION } from '../../src/engine/game.ts';
import { EMPTY_ROW } from '../../src/engine/geometry.ts';
import { EVERY_TGM_MODE, TGM_MODE_IDS, type TgmKicks } from '../../src/engine/tgm/modes.ts';
import { TGM } from '../../src/engine/tgm/rule-set.ts';
import { nextGradeScore } from '../../src/engine/tgm/scoring.ts';
import type { TgmSetup } from '../../src/engine/tgm/setup.ts';
import { MAX_PIECES } from '../../src/replay/values.ts';
import { GRAVITY_LEVELS } from '../compare/tgm-mechanics.ts';
import type { Random } from '../random.ts';
import { randomActive, randomBoard, readyToClear, readyToKick, withFullRows } from './boards.ts';
import * as values from './values.ts';

type Positioned = DxSetup & { start: DxStart };

function randomPiece(random: Random): PieceLetter {
  return random.pick(PIECE_LETTERS) as PieceLetter;
}

function randomPieces(random: Random, count: number): string {
  const pool = random.pick([PIECE_LETTERS, PIECE_LETTERS, 'I', randomPiece(random)]);
  return Array.from({ length: count }, () => random.pick(pool)).join('');
}

function randomField(random: Random, height: number): Pick<DxStart, 'board' | 'active'> {
  const openRows = ROWS - 2 * height;
  if (random.chance(0.15)) return readyToClear(random, openRows);
  if (random.chance(0.15)) return readyToKick(random, openRows);
  const board = randomBoard(random, openRows);
  const active = random.chance(0.5) && randomActive(random, boardOnFloor(board, height));
  return active ? { board, active } : { board };
}

export function randomPosition(random: Random): Positioned {
  const mode = random.pick(['marathon', 'marathon', 'ultra', '40lines'] as const);
  const level = random.chance(0.3) ? random.pick([9, 19, 20, 29]) : random.between(0, TOP_LEVEL);
  const height = mode === '40lines' ? random.pick([0, random.between(0, 5)]) : 0;
  return {
    rules: 'dx',
    mode,
    seed: random.uint32(),
    level,
    height,
    timing: values.randomTiming(random),
    profile: values.randomProfile(random),
    start: {
      ...randomField(random, height),
      pieces: randomPieces(random, random.pick([0, 0, random.between(1, 12)])),
      score: values.randomScore(random),
      lines: values.randomLines(random, mode, level),
      softDrop: values.randomWord(random, 100),
    },
  };
}

/** The position in mid-game. Its counters need not agree with each other, as a file's need not. */
function randomState(random: Random, setup: Positioned): DxSavedState {
  const { mode, timing, profile, level, height, seed, start } = setup;
  const waiting = random.chance(0.05) ? 'over' : random.pick(['entry', 'clearing'] as const);
  const phase: DxPhase = start.active ? 'falling' : waiting;
  const over = phase === 'over';
  const rows = boardOnFloor(start.board, height);
  const board = [...Array<string>(ROWS - rows.length).fill(EMPTY_ROW), ...rows];
  const count = random.pick([start.pieces.length, start.pieces.length, 260, MAX_PIECES]);
  const upTo = (usual: number, most: number): number =>
    random.between(1, random.chance(0.9) ? usual : most);
  const lockDelay = waitAt(timing, level, timing.lockDelay);
  return {
    version: SAVED_STATE_VERSION,
    rules: 'dx',
    ...{ mode, ...tuningOf(setup), profile, level, phase },
    frame: values.randomFrame(random, mode),
    result: over ? random.pick(['topout', 'finished'] as const) : null,
    timer: phase === 'falling' ? random.pick([0, upTo(8, 255)]) : upTo(timing.entryDelay, 255),
    board: phase === 'clearing' ? withFullRows(random, board, ROWS - 2 * height) : board,
    score: start.score,
    shownScore: values.randomShownScore(random),
    lines: random.chance(0.7) ? start.lines & 0xffff : values.randomWord(random, 8),
    cappedLines: start.lines,
    softDrop: start.softDrop,
    clears: Array.from({ length: 4 }, () => values.randomWord(random, 2)),
    active: start.active ?? null,
    next: randomPiece(random),
    pieces: randomPieces(random, count),
    dealt: Math.max(0, count - random.between(0, 8)),
    held: makeButtons(random.uint32() & RULE_BUTTONS),
    armed: random.chance(0.5),
    das: upTo(timing.dasDelay, 255),
    fall: random.chance(0.1) ? random.between(252, 255) : upTo(4, 256) - 1,
    rest: lockDelay - upTo(random.pick([Math.min(3, lockDelay), lockDelay]), lockDelay),
    dropped: random.pick([0, random.between(0, 18), random.between(250, 255)]),
    randomizer: {
      state: seed,
      pieceCount: random.between(0, 6),
      lastPiece: random.chance(0.15) ? null : randomPiece(random),
      rerollCount: random.pick([random.between(0, REROLL_LIMIT - 1), REROLL_LIMIT - 1]),
    },
    power: over ? random.between(0, 0xffff) : null,
    profilePower: over ? random.between(0, 0xffff) : null,
  };
}

/** Always one that a replay file could hold. */
export function randomSetup(random: Random): DxSetup {
  const position = randomPosition(random);
  const handling = random.chance(0.6) ? values.randomHandling(random) : undefined;
  const setup = handling ? { ...position, handling } : position;
  if (random.chance(0.5)) return setup;
  return { ...setup, seed: 0, level: 0, height: 0, start: { state: randomState(random, setup) } };
}

/** An empty field and slow gravity, without which no piece gets far up a wall. */
export function climbingSetup(random: Random): DxSetup {
  const { start, ...setup } = randomPosition(random);
  const active = { piece: randomPiece(random), x: 3, y: 3, rotation: 0 };
  const timing = { ...DEFAULT_TIMING, softDrop: 1 };
  return { ...setup, level: random.between(0, 12), timing, start: { ...start, board: [], active } };
}

const { gates, lastLevel } = EVERY_TGM_MODE;
/** Where gravity changes, a gate is judged or a level stops. The end counts most. */
const TGM_EDGES = [
  ...GRAVITY_LEVELS,
  ...gates.map(({ level }) => level),
  600,
  lastLevel,
  lastLevel,
];

export function randomTgmSetup(random: Random, kicks: TgmKicks): TgmSetup {
  const ready = random.chance(0.3) ? readyToClear(random, TGM.rows, TGM) : undefined;
  const board = ready?.board ?? randomBoard(random, TGM.rows);
  const active = ready?.active ?? (random.chance(0.5) && randomActive(random, board, TGM));
  const edge = random.pick([
    nextGradeScore(random.between(0, 346) ** 2) ?? 0,
    random.pick(gates).score,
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
