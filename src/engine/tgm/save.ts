import { directionOf, makeButtons, parseButtons } from '../button.ts';
import { copyList } from '../copy.ts';
import {
  type ActivePiece,
  activePiece,
  type GameResult,
  type PieceLetter,
  SAVED_STATE_VERSION,
} from '../game.ts';
import { makeBoard, parseField } from './field.ts';
import type { TgmKicks, TgmMode } from './modes.ts';
import { setActive } from './movement.ts';
import { PIECE_LETTERS, pieceId, pieceLetter } from './pieces.ts';
import { type TgmPhase, TgmState } from './state.ts';

/** The values that are saved just as the game holds them. */
const PLAIN_KEYS = [
  ...(['frame', 'clock', 'phase', 'result', 'timer', 'level', 'score', 'lines', 'combo'] as const),
  ...(['count', 'rest', 'soft', 'floorKicked', 'dealt', 'das'] as const),
];

/** A whole game as plain data. */
export interface TgmSavedState {
  version: typeof SAVED_STATE_VERSION;
  rules: 'tgm1';
  mode: TgmMode;
  kicks: TgmKicks;
  frame: number;
  clock: number;
  phase: TgmPhase;
  result: GameResult | null;
  timer: number;
  level: number;
  score: number;
  lines: number;
  combo: number;
  count: number;
  rest: number;
  soft: number;
  floorKicked: boolean;
  /** How many of `pieces` are dealt. */
  dealt: number;
  das: number;
  /** All 21 rows, as in a trace. */
  board: string[];
  gates: boolean[];
  active: ActivePiece | null;
  next: PieceLetter;
  /** The set-up's `start.pieces`. */
  pieces: string;
  /** The last frame's buttons, and the direction at the last charge, as in a replay's inputs. */
  held: string;
  direction: 'L' | '.' | 'R';
  /** `history` has four letters, newest first. */
  randomizer: { state: number; history: string; started: boolean };
}

type PlainValues = Pick<TgmSavedState, (typeof PLAIN_KEYS)[number]>;

function plainValues(from: PlainValues): PlainValues {
  return Object.fromEntries(PLAIN_KEYS.map((key) => [key, from[key]])) as PlainValues;
}

export function saveState(game: TgmState): TgmSavedState {
  const { config, randomizer } = game;
  return {
    version: SAVED_STATE_VERSION,
    rules: 'tgm1',
    mode: config.mode,
    kicks: config.kicks,
    ...plainValues(game),
    board: makeBoard(game.field),
    gates: [...game.gates],
    active: activePiece(game, PIECE_LETTERS),
    next: pieceLetter(game.next),
    pieces: config.pieces,
    held: makeButtons(game.held),
    direction: (['L', '.', 'R'] as const)[game.direction + 1],
    randomizer: {
      state: randomizer.state >>> 0,
      history: Array.from(randomizer.history, pieceLetter).join(''),
      started: randomizer.started,
    },
  };
}

export function restoreState(saved: TgmSavedState): TgmState {
  const { mode, kicks, pieces, randomizer } = saved;
  const game = new TgmState({ mode, kicks, pieces }, parseField(saved.board), {
    state: randomizer.state | 0,
    history: Uint8Array.from(randomizer.history, pieceId),
    started: randomizer.started,
  });
  Object.assign(game, plainValues(saved));
  copyList(saved.gates, game.gates);
  if (saved.active) setActive(game, saved.active);
  game.next = pieceId(saved.next);
  game.held = parseButtons(saved.held);
  game.direction = directionOf(parseButtons(saved.direction));
  return game;
}
