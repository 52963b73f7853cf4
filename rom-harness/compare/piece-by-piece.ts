// The engine following a game that has waits or pieces of its own. At each of that game's spawns it
// takes the board, the level and the piece, and it shows only what the two must then agree on.

import { isDeepStrictEqual as same } from 'node:util';
import { Button, directionOf } from '../../src/engine/button.ts';
import { ULTRA_FRAMES } from '../../src/engine/dx/counters.ts';
import type { ActivePiece } from '../../src/engine/game.ts';
import { EMPTY_ROW, stackOf } from '../../src/engine/geometry.ts';
import { ruleSetOf, startGame } from '../../src/engine/index.ts';
import { InputError } from '../../src/engine/input-error.ts';
import { EVERY_TGM_MODE } from '../../src/engine/tgm/modes.ts';
import { TraceError } from '../implementations/trace-error.ts';
import type { SoloGame, SoloSetup } from '../lockstep/solo.ts';
import type { Shown, Side } from '../sides/side.ts';
import { FIRST_FRAME, MechanicsWatch, ROWS_GO } from './mechanics.ts';
import { count, type Tally } from './tally.ts';

const KEYS = ['piece', 'x', 'y', 'rotation', 'board', 'level'] as const;
/** A block in one of so many rows at the top can stop a spawn. */
const SPAWN_ROWS = 4;

const isFull = (row: string): boolean => !/[.=]/.test(row);

function withoutFullRows(board: readonly string[]): string[] {
  return [...board.filter(isFull).fill(EMPTY_ROW), ...board.filter((row) => !isFull(row))];
}

/** The frames until this game's next spawn. */
function waitOf(from: SoloGame): number {
  const game = from.clone();
  while (!game.active && game.phase !== 'over') game.step(0);
  return game.frame - from.frame;
}

function shownOf(game: SoloGame): Partial<Shown> {
  const view = game.view();
  return Object.fromEntries(KEYS.map((key) => [key, view[key]]));
}

export interface Spawn {
  frame: number;
  level: number;
  board: readonly string[];
  active: ActivePiece | null;
}

export class PieceByPiece implements Side<Shown> {
  snapshot: Shown;
  reached: string[] = [];
  spawn?: Spawn;
  readonly #setup: SoloSetup;
  readonly #other: Side<Shown>;
  readonly #tally: Tally;
  #seen: Shown;
  /** The engine, while its piece is falling. */
  #following: { game: SoloGame; watch: MechanicsWatch } | undefined;
  /** The wait that the other side is in, and the engine's length for it. */
  #wait: { name: string; since: number; engine: number } | undefined;
  /** The board that has to show by the next spawn, after a lock that made full rows. */
  #cleared: string[] | undefined;
  /** The buttons that have been held ever since the last lock. */
  #heldOver = 0;

  constructor(setup: SoloSetup, other: Side<Shown>, tally: Tally) {
    [this.#setup, this.#other, this.#tally] = [setup, other, tally];
    const [seen, game] = [this.#look(), startGame(setup) as SoloGame];
    this.#seen = seen;
    const { frame } = seen;
    if (
      game.active &&
      same(game.active, { piece: seen.piece, x: seen.x, y: seen.y, rotation: seen.rotation })
    ) {
      this.#follow(game);
      this.reached = [FIRST_FRAME];
      this.snapshot = { ...shownOf(game), frame };
      return;
    }
    if (!game.active)
      this.#wait = { name: 'before the first piece', since: frame, engine: waitOf(game) };
    this.snapshot = { ...(seen.piece !== null && this.#spawn(0)), frame };
  }

  /** Whether the other side's game may be over, where its lines do not say. */
  get mayBeOver(): boolean {
    const { piece, board, level, frame } = this.#seen;
    if (piece !== null || 'phase' in this.#seen || 'result' in this.#seen) return false;
    const isHigh = Array.isArray(board) && stackOf(board).length > board.length - SPAWN_ROWS;
    return (
      isHigh ||
      level === EVERY_TGM_MODE.lastLevel ||
      this.#setup.mode === '40lines' ||
      this.#timeIsUp(frame)
    );
  }

  step(buttons: number): void {
    const [before, seen] = [this.#seen, this.#look()];
    this.#seen = seen;
    this.reached = [];
    // With no wait at all, a lock and the next spawn come on one frame.
    const changed = !same(before.board, seen.board);
    const locks = before.piece !== null && (seen.piece === null || changed);
    const spawns = seen.piece !== null && (before.piece === null || changed);
    this.#heldOver = locks ? buttons : this.#heldOver & buttons;
    if (locks && !changed && this.#timeIsUp(seen.frame)) this.#following = undefined;
    const shown = this.#following
      ? this.#play(this.#following, buttons, spawns)
      : this.#between(buttons, spawns);
    this.snapshot = { ...shown, frame: seen.frame };
  }

  #timeIsUp(frame: number): boolean {
    return this.#setup.mode === 'ultra' && frame >= ULTRA_FRAMES;
  }

  #look(): Shown {
    const seen = this.#other.snapshot;
    const missing = KEYS.filter((key) => !(key in seen)).join(', ');
    if (!missing) return seen;
    throw new InputError(
      `--resync needs ${KEYS.join(', ')}, and frame ${seen.frame} has no ${missing}`,
    );
  }

  #follow(game: SoloGame): MechanicsWatch {
    count(this.#tally.pieces, 'compared');
    this.#following = { game, watch: new MechanicsWatch(game) };
    return this.#following.watch;
  }

  #play(
    { game, watch }: { game: SoloGame; watch: MechanicsWatch },
    buttons: number,
    spawns: boolean,
  ): Partial<Shown> {
    game.step(buttons);
    this.reached = watch.see();
    if (game.active) return shownOf(game);

    this.#following = undefined;
    const [{ board }, seen] = [game.view(), this.#seen];
    const clears = board.some(isFull);
    const name = clears ? 'from a clear to a spawn' : 'from a lock to a spawn';
    this.#wait = { name, since: seen.frame, engine: waitOf(game) };
    const cleared = withoutFullRows(board);
    const isCleared = same(cleared, seen.board);
    if (clears && isCleared) this.reached.push(ROWS_GO);
    if (spawns && isCleared) return this.#spawn(buttons);
    this.#cleared = isCleared ? undefined : cleared;
    // A game may flash or wipe its full rows as it likes, and raise the level at any time.
    const rows = board.map((row, y) =>
      isFull(row) ? ((seen.board as string[])?.[y] ?? row) : row,
    );
    return { piece: null, x: null, y: null, rotation: null, board: isCleared ? cleared : rows };
  }

  #between(buttons: number, spawns: boolean): Partial<Shown> {
    const board = this.#cleared;
    const isCleared = same(board, this.#seen.board);
    if (!board || !(isCleared || spawns)) return spawns ? this.#spawn(buttons) : {};
    this.#cleared = undefined;
    this.reached.push(ROWS_GO);
    return { board, ...(isCleared && spawns && this.#spawn(buttons)) };
  }

  #spawn(buttons: number): Partial<Shown> {
    const [wait, { frame, board }] = [this.#wait, this.#seen];
    if (wait)
      count(this.#tally.waits, JSON.stringify([wait.name, wait.engine, frame - wait.since]));
    this.#wait = undefined;
    // How far auto-shift has charged depends on the other side's wait.
    if (directionOf(buttons) !== 0) {
      count(this.#tally.pieces, 'skipped');
      return {};
    }
    const game = this.#aboutToSpawn();
    const watch = this.#follow(game);
    game.step(buttons);
    this.reached.push(...watch.see());
    this.spawn = { frame, level: game.level, board: board as string[], active: game.active };
    return { ...shownOf(game), board };
  }

  #aboutToSpawn(): SoloGame {
    const { frame, board, level, piece } = this.#seen;
    const { rows, pieceLetters } = ruleSetOf(this.#setup);
    const isRow = (row: unknown): boolean =>
      typeof row === 'string' && /^([.ITZSJLOX]{10}|={10})$/.test(row) && !isFull(row);
    const wrong = Object.entries({
      piece: [...pieceLetters].includes(piece as string),
      level:
        Number.isInteger(level) && Number(level) >= 0 && Number(level) < EVERY_TGM_MODE.lastLevel,
      board: Array.isArray(board) && board.length === rows && board.every(isRow),
    }).find(([, isSound]) => !isSound);
    if (wrong)
      throw new TraceError(`the ${wrong[0]} on frame ${frame} is none that a spawn can have`);

    const start = { board, pieces: `${piece}${piece}`, score: 0, lines: 0, softDrop: 0 };
    const game = startGame({ ...this.#setup, level, height: 0, start } as SoloSetup) as SoloGame;
    game.state.timer = 1;
    // Down arms DX's drop if it was pressed since the lock, and so the spawn's frame presses it.
    const disarms = !('handling' in this.#setup) || this.#setup.handling?.dropAnew !== false;
    game.state.held = disarms ? this.#heldOver & Button.Down : 0;
    return game;
  }
}
