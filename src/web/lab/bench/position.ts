// Edits to a replay's starting position. Each gives a checked replay, or says what is wrong.

import type { ActivePiece } from '../../../engine/game.ts';
import { aboveFloor, cellsOf, isBlocked, stackOf } from '../../../engine/geometry.ts';
import { type AnyGame, RULE_SETS, startGame } from '../../../engine/index.ts';
import { need } from '../../../engine/input-error.ts';
import type { Cell, Mode, RulesName } from '../../../engine/rule-set.ts';
import { withInputs } from '../../../input/play.ts';
import { type Replay, resolveReplay } from '../../../replay/replay.ts';
import { MAX_PIECES } from '../../../replay/values.ts';

/** Every game that the lab can start, by the name that it shows. */
export const STARTABLE_GAMES: Record<string, { rules: RulesName; mode: string }> =
  Object.fromEntries(
    Object.values(RULE_SETS).flatMap(({ id: rules, modes }) =>
      modes.map(({ id: mode, name }) => [name, { rules, mode }]),
    ),
  );

export type StartPosition = Exclude<Replay['start'], { state: unknown }>;

export function modeOf({ rules, mode }: Replay): Mode {
  return RULE_SETS[rules].modes.find(({ id }) => id === mode) as Mode;
}

/** `undefined` for a replay that starts from a whole saved state. */
export function positionOf({ start }: Replay): StartPosition | undefined {
  return 'state' in start ? undefined : start;
}

/** Every row of the starting field, with any solid floor. */
export function startBoard(replay: Replay): string[] {
  return startGame(replay).view().board;
}

export function withStart(replay: Replay, changes: Record<string, unknown>): Replay {
  return resolveReplay({ ...replay, start: { ...replay.start, ...changes } });
}

/** @param letter A piece's letter, `X`, or `.` to rub out. */
export function painted(replay: Replay, [x, y]: Cell, letter: string): Replay {
  const board = startBoard(replay);
  const active = positionOf(replay)?.active;
  need(board[y][x] !== '=', 'The solid floor cannot be painted. Its height sets it.');
  need(
    !active ||
      !cellsOf(RULE_SETS[replay.rules], active).some((cell) => cell[0] === x && cell[1] === y),
    'The piece is there. Move it first.',
  );
  board[y] = board[y].slice(0, x) + letter + board[y].slice(x + 1);
  need(board[y].includes('.'), 'A row cannot start full. Leave one cell of it empty.');
  return withStart(replay, { board: stackOf(aboveFloor(board)) });
}

function fits(rules: RulesName, board: readonly string[], position: ActivePiece): boolean {
  const free = cellsOf(RULE_SETS[rules], position).every((cell) => !isBlocked(board, cell));
  return free && position.y >= RULE_SETS[rules].topY;
}

/** Nudges of up to two cells, nearest first. */
const NUDGES: Cell[] = [0, -1, 1, -2, 2]
  .flatMap((dy) => [0, -1, 1, -2, 2].map((dx): Cell => [dx, dy]))
  .sort((a, b) => Math.hypot(...a) - Math.hypot(...b));

/** Puts the piece there, or as near as it fits. */
export function placed(replay: Replay, wanted: ActivePiece): Replay {
  const board = startBoard(replay);
  const near = NUDGES.map(([dx, dy]) => ({ ...wanted, x: wanted.x + dx, y: wanted.y + dy }));
  const active = near.find((position) => fits(replay.rules, board, position));
  need(active !== undefined, `The ${wanted.piece} piece does not fit there.`);
  return withStart(replay, { active });
}

/** A game's present frame as a position with no inputs. Its timers start afresh. */
export function positionFrom(replay: Replay, game: AnyGame): Replay {
  const saved = game.save();
  const own = 'sides' in saved ? saved.sides[0].game : saved;
  const rows = aboveFloor(own.board);
  const start = {
    // Full rows that are still on show have been counted already.
    board: stackOf(rows.filter((row) => row.includes('.'))),
    active: own.active ?? undefined,
    pieces: (own.next + own.pieces.slice(own.dealt)).slice(0, MAX_PIECES),
    score: own.score,
    ...('cappedLines' in own
      ? { lines: own.cappedLines, softDrop: own.softDrop }
      : { lines: own.lines }),
  };
  return resolveReplay({
    ...withInputs(replay),
    comment: undefined,
    meta: undefined,
    seed: own.randomizer.state,
    level: Math.min(own.level, game.ruleSet.topStartLevel),
    ...('height' in replay && { height: Math.floor((own.board.length - rows.length) / 2) }),
    start,
  });
}

/** The same stack, queue and inputs in another game. The piece stays if it fits. */
export function inGame(replay: Replay, name: string): Replay {
  const { rules, mode } = STARTABLE_GAMES[name];
  const { board = [], pieces, score, lines, active } = positionOf(replay) ?? {};
  const same = rules === replay.rules;
  const { rows, name: field } = RULE_SETS[rules];
  need(
    board.length <= rows,
    `The stack is too tall for the ${field} field, which has ${rows} rows.`,
  );
  const { opponent: _, height: __, ...keys } = { opponent: undefined, height: 0, ...replay };
  const changed = resolveReplay({
    ...(same ? keys : { seed: replay.seed, comment: replay.comment, meta: replay.meta }),
    rules,
    mode,
    start: same ? { ...positionOf(replay), active: undefined } : { board, pieces, score, lines },
    inputs: replay.inputs,
  });
  if (!active) return changed;
  const position = { ...active, y: active.y + rows - RULE_SETS[replay.rules].rows };
  return fits(rules, startBoard(changed), position)
    ? withStart(changed, { active: position })
    : changed;
}
