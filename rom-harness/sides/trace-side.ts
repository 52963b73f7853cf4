// Another implementation's trace as a side. docs/checking.md gives the protocol.

import { isDeepStrictEqual as same } from 'node:util';
import { Button, directionOf } from '../../src/engine/button.ts';
import { ULTRA_FRAMES } from '../../src/engine/dx/counters.ts';
import { isFull, stackOf } from '../../src/engine/geometry.ts';
import { ruleSetOf, type SoloGame, type SoloSetup, startGame } from '../../src/engine/index.ts';
import { InputError, need } from '../../src/engine/input-error.ts';
import { EVERY_TGM_MODE } from '../../src/engine/tgm/modes.ts';
import { isRecord } from '../../src/replay/schema.ts';
import { NOT_TEXT } from '../../src/text/decode.ts';
import { aboutFile, describe, inFile } from '../../src/text/messages.ts';
import { grouped } from '../../src/text/numbers.ts';
import type { FrameState, Leader, Side } from './side.ts';
import { type TextLine, TraceError, type TraceSource } from './trace-lines.ts';

/** The trace has no more lines, though there are more inputs. */
export class EarlyEnd extends TraceError {}

const isPlain = (value: unknown): boolean => typeof value !== 'object' || value === null;
const lineName = ({ number }: TextLine): string => `trace line ${grouped(number)}`;

function parseObject(line: TextLine): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(line.text);
    if (isRecord(value)) return value;
  } catch {
    if (line.text.includes('\0')) throw new TraceError(`${lineName(line)} ${NOT_TEXT}`);
    const advice =
      line.text === '{' ? '; a trace has a whole object on each line, as "tdx trace" prints' : '';
    throw new TraceError(`${lineName(line)} is not JSON: ${describe(line.text)}${advice}`);
  }
  throw new TraceError(`${lineName(line)} is not a JSON object: ${describe(line.text)}`);
}

/** Checks the line that is due on this frame. `whole` has every key that it may have. */
function parseLine(line: TextLine, frame: number, whole: object): FrameState {
  const given = parseObject(line);
  const keys = Object.keys(given);
  for (const key of keys) {
    const value = given[key];
    if (!Object.hasOwn(whole, key)) {
      const allowed = Object.keys(whole).join(', ');
      throw new InputError(
        `${lineName(line)} has the unknown key ${describe(key)}; allowed: ${allowed}`,
      );
    }
    if (!isPlain(value) && !(Array.isArray(value) && value.every(isPlain))) {
      throw new TraceError(`${lineName(line)} has an object or a list of lists as its ${key}`);
    }
  }
  if (!('frame' in given) || keys.length < 2) {
    throw new InputError(`${lineName(line)} needs "frame" and at least one other key of the trace`);
  }
  if (given.frame === frame) return given as FrameState;
  const skips = typeof given.frame === 'number' && given.frame > frame;
  throw new TraceError(
    skips
      ? `${lineName(line)} skips frame ${frame}: it has frame ${given.frame}`
      : `${lineName(line)} has frame ${describe(given.frame)}, where frame ${frame} is due`,
  );
}

export class TraceSide implements Side<FrameState> {
  readonly partial = true;
  snapshot!: FrameState;
  protected readonly setup: SoloSetup;
  readonly #source: TraceSource;
  readonly #first: { frame: number };

  constructor(setup: SoloSetup, source: TraceSource) {
    [this.setup, this.#source] = [setup, source];
    this.#first = startGame(setup).view();
  }

  get stderr(): string | undefined {
    return this.#source.stderr;
  }

  /** @throws {InputError} For a line's keys, and for a program that cannot be started. */
  async fetch(): Promise<void> {
    const { lines, name } = this.#source;
    const frame = this.snapshot ? (this.snapshot.frame + 1) >>> 0 : this.#first.frame;
    const { done, value } = await lines
      .next()
      .catch((error) => Promise.reject(aboutFile(name, error)));
    if (done) {
      const when = this.snapshot ? `, before frame ${frame}` : ': it is empty';
      throw new EarlyEnd(`the trace ends early${when}`);
    }
    this.snapshot = inFile(name, () => parseLine(value, frame, this.#first));
  }

  /** The line has been fetched, and the buttons were in the replay. */
  step(_buttons: number): void {}

  async expectEnd(cause: string): Promise<void> {
    const { done, value } = await this.#source.lines.next();
    if (done) return;
    parseObject(value);
    const end = `${cause} on frame ${this.snapshot.frame}`;
    throw new TraceError(`the trace goes on too long: ${end}, before ${lineName(value)}`);
  }

  close(): void {
    this.#source.close();
  }
}

const KEYS = ['piece', 'x', 'y', 'rotation', 'board', 'level'] as const;
/** A block in one of so many rows at the top can stop a spawn. */
const SPAWN_ROWS = 4;

/** A trace with waits or pieces of its own, which the engine follows piece by piece. */
export class ResyncTrace extends TraceSide implements Leader {
  move: Leader['move'] = 'played';
  #locks = false;
  #buttons = 0;
  /** The buttons that have been held ever since the last lock. */
  #heldOver = 0;

  override async fetch(): Promise<void> {
    const before = this.snapshot ?? { piece: null };
    await super.fetch();
    const { frame, piece, board } = this.snapshot;
    const missing = KEYS.filter((key) => !(key in this.snapshot)).join(', ');
    need(!missing, `--resync needs ${KEYS.join(', ')}, and frame ${frame} has no ${missing}`);
    // With no wait at all, a lock and the next spawn come on one frame.
    const changed = !same(before.board, board);
    this.#locks = before.piece !== null && (piece === null || changed);
    if (piece !== null && (before.piece === null || changed)) this.move = 'spawned';
    else this.move = this.#locks && !changed && this.#timeIsUp ? 'brokeOff' : 'played';
  }

  override step(buttons: number): void {
    this.#buttons = buttons;
    this.#heldOver = this.#locks ? buttons : this.#heldOver & buttons;
  }

  get opening(): SoloGame | undefined {
    const [game, { piece, x, y, rotation }] = [startGame(this.setup), this.snapshot];
    return !game.active || same(game.active, { piece, x, y, rotation }) ? game : undefined;
  }

  get #timeIsUp(): boolean {
    return this.setup.mode === 'ultra' && this.snapshot.frame >= ULTRA_FRAMES;
  }

  /** Whether its game may be over, where its lines do not say. */
  get mayBeOver(): boolean {
    const { piece, board, level, phase, result } = this.snapshot ?? {};
    if (piece !== null || phase !== undefined || result !== undefined) return false;
    const isHigh = Array.isArray(board) && stackOf(board).length > board.length - SPAWN_ROWS;
    const hasGoal = level === EVERY_TGM_MODE.lastLevel || this.setup.mode === '40lines';
    return isHigh || hasGoal || this.#timeIsUp;
  }

  gameAtSpawn(): SoloGame | undefined {
    // How far auto-shift has charged depends on this side's wait.
    if (directionOf(this.#buttons) !== 0) return undefined;
    const [{ frame, board, level, piece }, { setup }] = [this.snapshot, this];
    const { rows, pieceLetters } = ruleSetOf(setup);
    const isRow = (row: unknown): boolean =>
      typeof row === 'string' && /^([.ITZSJLOX]{10}|={10})$/.test(row) && !isFull(row);
    const wrong = Object.entries({
      piece: [...pieceLetters].includes(piece as string),
      level:
        Number.isInteger(level) && Number(level) >= 0 && Number(level) < EVERY_TGM_MODE.lastLevel,
      board: Array.isArray(board) && board.length === rows && board.every(isRow),
    }).find(([, isSound]) => !isSound);
    if (wrong) {
      throw new TraceError(`the ${wrong[0]} on frame ${frame} is none that a spawn can have`);
    }

    const start = { board, pieces: `${piece}${piece}`, score: 0, lines: 0, softDrop: 0 };
    const game = startGame({ ...setup, level, height: 0, start } as SoloSetup) as SoloGame;
    game.state.timer = 1;
    // Down arms DX's drop if it was pressed since the lock, and so the spawn's frame presses it.
    const disarms = !('handling' in setup) || setup.handling?.dropAnew !== false;
    game.state.held = disarms ? this.#heldOver & Button.Down : 0;
    return game;
  }

  play(game: SoloGame): void {
    game.step(this.#buttons);
  }

  viewOf(game: SoloGame): Partial<FrameState> {
    const view = game.view();
    return Object.fromEntries(KEYS.map((key) => [key, view[key]]));
  }
}
