import { Button, directionOf, makeButtons, parseButtons } from '../button.ts';
import { copyList } from '../copy.ts';
import { activePiece, SAVED_STATE_VERSION } from '../game.ts';
import { LINES_CAP, SCORE_CAP, TOP_LEVEL } from './counters.ts';
import { makeBoard, parseField } from './field.ts';
import { type Tuning, tuningOf } from './handling.ts';
import { setActive } from './movement.ts';
import { NO_PIECE, PIECE_LETTERS, pieceId, pieceLetter } from './pieces.ts';
import { type DxMode, type DxProfile, DxState } from './state.ts';
import { copyTiming } from './timing.ts';

const [BYTE, WORD, LONG] = [0xff, 0xffff, 0xffffffff];

/** A number that has the same name in a game. Saving, restoring and checking follow from its row. */
export interface Counter {
  most: number;
  /** It came after the format's release, so it is left out when 0 and old files stay as they are. */
  optional?: true;
}

/** A saved state's keys after its set-up, in their order: a counter, or how the value is written. */
export const SAVED_FIELDS = {
  frame: { most: LONG },
  phase: (game) => game.phase,
  result: (game) => game.result,
  timer: { most: BYTE },
  /** All 19 rows, as in a trace. */
  board: (game) => makeBoard(game.field),
  level: { most: TOP_LEVEL },
  score: { most: LONG },
  shownScore: { most: SCORE_CAP },
  lines: { most: WORD },
  cappedLines: { most: LINES_CAP },
  softDrop: { most: WORD },
  /** Singles, doubles, triples and Tetrises. */
  clears: (game) => [...game.clears],
  active: (game) => activePiece(game, PIECE_LETTERS),
  next: (game) => pieceLetter(game.next),
  /** The set-up's `start.pieces`, and how many of them are dealt. */
  pieces: (game) => game.config.pieces,
  dealt: { most: WORD },
  /** The last frame's buttons, as in a replay's inputs. The direction follows from them. */
  held: (game) => makeButtons(game.held),
  armed: (game) => game.armed !== 0,
  das: { most: BYTE },
  fall: { most: BYTE },
  rest: { most: BYTE },
  dropped: { most: BYTE, optional: true },
  randomizer: ({ randomizer: { state, pieceCount, lastPiece, rerollCount } }) => ({
    state: state >>> 0,
    pieceCount,
    lastPiece: lastPiece === NO_PIECE ? null : pieceLetter(lastPiece),
    rerollCount,
  }),
  power: (game) => (game.phase === 'over' ? game.power : null),
  profilePower: (game) => (game.phase === 'over' ? game.profilePower : null),
} satisfies Record<string, Counter | ((game: DxState) => unknown)>;

type Rows = typeof SAVED_FIELDS;
type NamesOf<Row> = { [Name in keyof Rows]: Rows[Name] extends Row ? Name : never }[keyof Rows];
type CounterName = NamesOf<Counter>;
type OptionalName = NamesOf<{ optional: true }>;

/** The fields that are no counters. */
export type WrittenFields = {
  [Name in Exclude<keyof Rows, CounterName>]: ReturnType<Rows[Name]>;
};

/** A whole game as plain data. */
export interface DxSavedState
  extends Tuning,
    WrittenFields,
    Record<Exclude<CounterName, OptionalName>, number>,
    Partial<Record<OptionalName, number>> {
  version: typeof SAVED_STATE_VERSION;
  rules: 'dx';
  mode: DxMode;
  profile: DxProfile;
}

const ROWS_IN_ORDER = Object.entries<Counter | ((game: DxState) => unknown)>(SAVED_FIELDS);

export function saveState(game: DxState): DxSavedState {
  const { mode, timing, handling, profile } = game.config;
  const saved: Record<string, unknown> = {
    version: SAVED_STATE_VERSION,
    rules: 'dx',
    mode,
    ...tuningOf({ timing: copyTiming(timing), handling }),
    profile: { ...profile },
  };
  for (const [name, row] of ROWS_IN_ORDER) {
    if (typeof row === 'function') saved[name] = row(game);
    else if (!row.optional || game[name as CounterName] !== 0) {
      saved[name] = game[name as CounterName] >>> 0;
    }
  }
  return saved as unknown as DxSavedState;
}

export function restoreState(saved: DxSavedState): DxState {
  const { mode, timing, handling, profile, pieces, randomizer } = saved;
  const game = new DxState({ mode, timing, handling, profile, pieces }, parseField(saved.board), {
    state: randomizer.state | 0,
    pieceCount: randomizer.pieceCount,
    lastPiece: randomizer.lastPiece === null ? NO_PIECE : pieceId(randomizer.lastPiece),
    rerollCount: randomizer.rerollCount,
  });
  for (const [name, row] of ROWS_IN_ORDER) {
    if ('most' in row) game[name as CounterName] = (saved[name as CounterName] ?? 0) | 0;
  }
  game.phase = saved.phase;
  game.result = saved.result;
  copyList(saved.clears, game.clears);
  if (saved.active) setActive(game, saved.active);
  game.next = pieceId(saved.next);
  game.held = parseButtons(saved.held);
  game.direction = directionOf(game.held);
  game.armed = saved.armed ? Button.Down : 0;
  game.power = saved.power ?? 0;
  game.profilePower = saved.profilePower ?? 0;
  return game;
}
