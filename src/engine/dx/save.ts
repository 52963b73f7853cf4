import { Button, directionOf, makeButtons, parseButtons } from '../button.ts';
import { copyList } from '../copy.ts';
import {
  type ActivePiece,
  activePiece,
  type GameResult,
  type PieceLetter,
  SAVED_STATE_VERSION,
} from '../game.ts';
import { makeBoard, parseField } from './field.ts';
import { setActive } from './movement.ts';
import { NO_PIECE, PIECE_LETTERS, pieceId, pieceLetter } from './pieces.ts';
import type { DxMode, DxProfile } from './state.ts';
import { type DxPhase, DxState } from './state.ts';
import { copyTiming, type DxTiming } from './timing.ts';

/** A whole game as plain data. */
export interface DxSavedState {
  version: typeof SAVED_STATE_VERSION;
  rules: 'dx';
  mode: DxMode;
  timing: DxTiming;
  profile: DxProfile;
  frame: number;
  phase: DxPhase;
  result: GameResult | null;
  timer: number;
  /** All 19 rows, as in a trace. */
  board: string[];
  level: number;
  score: number;
  shownScore: number;
  lines: number;
  cappedLines: number;
  softDrop: number;
  /** Singles, doubles, triples and Tetrises. */
  clears: number[];
  active: ActivePiece | null;
  next: PieceLetter;
  /** The set-up's `start.pieces`, and how many of them are dealt. */
  pieces: string;
  dealt: number;
  /** The last frame's buttons, as in a replay's inputs. The direction follows from them. */
  held: string;
  armed: boolean;
  das: number;
  fall: number;
  rest: number;
  randomizer: {
    state: number;
    pieceCount: number;
    lastPiece: PieceLetter | null;
    rerollCount: number;
  };
  power: number | null;
  profilePower: number | null;
}

export function saveState(game: DxState): DxSavedState {
  const { config, randomizer } = game;
  const over = game.phase === 'over';
  return {
    version: SAVED_STATE_VERSION,
    rules: 'dx',
    mode: config.mode,
    timing: copyTiming(config.timing),
    profile: { ...config.profile },
    frame: game.frame >>> 0,
    phase: game.phase,
    result: game.result,
    timer: game.timer,
    board: makeBoard(game.field),
    level: game.level,
    score: game.score >>> 0,
    shownScore: game.shownScore,
    lines: game.lines,
    cappedLines: game.cappedLines,
    softDrop: game.softDrop,
    clears: [...game.clears],
    active: activePiece(game, PIECE_LETTERS),
    next: pieceLetter(game.next),
    pieces: config.pieces,
    dealt: game.dealt,
    held: makeButtons(game.held),
    armed: game.armed !== 0,
    das: game.das,
    fall: game.fall,
    rest: game.rest,
    randomizer: {
      state: randomizer.state >>> 0,
      pieceCount: randomizer.pieceCount,
      lastPiece: randomizer.lastPiece === NO_PIECE ? null : pieceLetter(randomizer.lastPiece),
      rerollCount: randomizer.rerollCount,
    },
    power: over ? game.power : null,
    profilePower: over ? game.profilePower : null,
  };
}

export function restoreState(saved: DxSavedState): DxState {
  const { mode, timing, profile, pieces, randomizer } = saved;
  const game = new DxState({ mode, timing, profile, pieces }, parseField(saved.board), {
    state: randomizer.state | 0,
    pieceCount: randomizer.pieceCount,
    lastPiece: randomizer.lastPiece === null ? NO_PIECE : pieceId(randomizer.lastPiece),
    rerollCount: randomizer.rerollCount,
  });
  game.frame = saved.frame | 0;
  game.phase = saved.phase;
  game.result = saved.result;
  game.timer = saved.timer;
  game.level = saved.level;
  game.score = saved.score | 0;
  game.shownScore = saved.shownScore;
  game.lines = saved.lines;
  game.cappedLines = saved.cappedLines;
  game.softDrop = saved.softDrop;
  copyList(saved.clears, game.clears);
  if (saved.active) setActive(game, saved.active);
  game.next = pieceId(saved.next);
  game.dealt = saved.dealt;
  game.held = parseButtons(saved.held);
  game.direction = directionOf(game.held);
  game.armed = saved.armed ? Button.Down : 0;
  game.das = saved.das;
  game.fall = saved.fall;
  game.rest = saved.rest;
  game.power = saved.power ?? 0;
  game.profilePower = saved.profilePower ?? 0;
  return game;
}
