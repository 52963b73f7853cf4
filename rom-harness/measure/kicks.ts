// The pieces' shapes, the sense of each button's turn, and every kick.

import { Button } from '../../src/engine/button.ts';
import { copyList } from '../../src/engine/copy.ts';
import { parseField, ROWS } from '../../src/engine/dx/field.ts';
import {
  KICK_REACH,
  KICK_TURNS,
  type KickOffset,
  type Kicks,
  type KickTurn,
} from '../../src/engine/dx/kicks.ts';
import { bringIn, rotate } from '../../src/engine/dx/movement.ts';
import { PIECE_LETTERS, pieceCells, pieceId } from '../../src/engine/dx/pieces.ts';
import { startState } from '../../src/engine/dx/setup.ts';
import type { PieceLetter } from '../../src/engine/game.ts';
import { ANTICLOCKWISE, type Cell, CLOCKWISE, COLUMNS } from '../../src/engine/rule-set.ts';
import { resolveDxSetup } from '../../src/replay/dx-setup.ts';
import type { SaveState } from '../emulators/emulator.ts';
import type { Baselines } from './baselines.ts';
import { type Found, finding, leftOut, once, Unmeasurable } from './findings.ts';
import { kickTrials, offsetText, type Trial } from './kick-trials.ts';
import { fallsBeforeTurning } from './order.ts';
import type { Finding } from './report.ts';
import type { PressedMove } from './restarts.ts';
import { LOW, MID_AIR } from './rig.ts';

const ROTATIONS = [0, 1, 2, 3];
const TURNS = { A: CLOCKWISE, B: ANTICLOCKWISE } as const;
const SENSES = ['not at all', 'clockwise', 'half round', 'anticlockwise'];
const NO_TURN = 'none';
const NO_KICK_NOTE = 'a kick that fits only where the plain turn does would play alike';

type TurnButton = keyof typeof TURNS;

const shapeText = (cells: readonly Cell[]): string => cells.map((cell) => cell.join('')).join(' ');

/** The kicks that showed in some trials, in an order that means nothing. */
function kicksText(results: readonly string[]): string {
  return [...new Set(results.filter((each) => each !== NO_TURN))].sort().join(' or ') || NO_TURN;
}

/** What the engine does in each trial, by its `where`, with these kicks in its handling. */
function engineResults(
  { piece, rotation, turn }: KickTurn,
  trials: readonly Trial[],
  kicks: Kicks,
): Map<string, string> {
  const game = startState(resolveDxSetup({ handling: { kicks } }));
  const results = trials.map(({ where, x, y, blocks }): [string, string] => {
    const board = Array.from({ length: ROWS }, () => Array(COLUMNS).fill('.'));
    for (const [column, row] of blocks) board[row][column] = 'X';
    copyList(parseField(board.map((row) => row.join(''))), game.field);
    bringIn(game, piece, x, y, rotation);
    rotate(game, turn);
    return [where, game.rotation === rotation ? NO_TURN : offsetText(game.x - x, game.y - y)];
  });
  return new Map(results);
}

/** The kick that a handling would give for this text, if it has one. */
function parseKick(text: string): KickOffset | undefined {
  if (text === NO_TURN) return null;
  const [x, y] = text.split(',').map(Number);
  return Math.max(Math.abs(x), Math.abs(y)) <= KICK_REACH && (x !== 0 || y !== 0)
    ? [x, y]
    : undefined;
}

/** One piece's experiments. */
class Turner {
  readonly #baselines: Baselines;
  readonly #piece: PieceLetter;
  /** The cells that it leaves when it locks in a rotation, within its box. */
  readonly shape: (rotation: number) => Cell[];
  readonly #pose: (rotation: number) => SaveState;
  readonly #locksFirst: () => boolean;

  constructor(baselines: Baselines, piece: PieceLetter, locksFirst: () => boolean) {
    const { rig } = baselines;
    this.#baselines = baselines;
    this.#piece = piece;
    this.#locksFirst = locksFirst;
    this.shape = once((rotation) => {
      rig.restore(baselines.start());
      rig.placeInMidAir(piece, rotation);
      rig.move(MID_AIR.x, LOW);
      rig.untilLock(Button.Down);
      const box = rig.memory.active();
      rig.untilSpawn();
      const cells = rig.memory
        .board()
        .flatMap((row, y) =>
          [...row].flatMap((cell, x): Cell[] => (cell === '.' ? [] : [[x - box.x, y - box.y]])),
        );
      if (cells.length === 4) return cells;
      throw new Unmeasurable(`a lock left ${cells.length} cells in the field`);
    });
    this.#pose = once((rotation) => baselines.pose(piece, rotation));
  }

  /** Quarter turns clockwise that the button gives in the open. */
  sense(rotation: number, button: TurnButton): number {
    this.#result(rotation, button, { where: 'in the open', ...MID_AIR, blocks: [] });
    return (Number(this.#baselines.rig.memory.active().rotation) - rotation) & 3;
  }

  /** The kick is there only if the engine, given it, does as the ROM did in every trial. */
  kick(kickTurn: KickTurn): { result: Finding; kick?: KickOffset } {
    const piece = this.#piece;
    const { name, rotation, turn, usual } = kickTurn;
    const button = turn === CLOCKWISE ? 'A' : 'B';
    let kick: KickOffset | undefined;
    const id = `kick.${piece}.${rotation}.${button}`;
    const label = `Kick of ${piece} from rotation ${rotation} by ${button}`;
    const result = finding(id, label, offsetText(...usual), () => {
      const locksFirst = this.#locksFirst();
      const after = (rotation + this.sense(rotation, button)) & 3;
      const trials = kickTrials(this.shape(rotation), this.shape(after), locksFirst);
      const results = trials.map((trial) => this.#result(rotation, button, trial));
      const measured = kicksText(results);
      const candidate = parseKick(measured);
      if (candidate === undefined) return measured;

      const shapes = [rotation, (rotation + turn) & 3].map((each) => pieceCells(piece, each));
      const own = kickTrials(shapes[0], shapes[1], locksFirst);
      const expected = engineResults(kickTurn, own, { [name]: candidate });
      const odd = trials.find(({ where }, index) => expected.get(where) !== results[index]);
      if (odd) return { measured, differs: true, note: `the turn differs ${odd.where}` };
      kick = candidate;
      return kick ? measured : { measured, note: NO_KICK_NOTE };
    });
    if (kick !== undefined) return { result, kick };
    return { result: leftOut(result, 'handling', 'no one kick of up to two cells gives this') };
  }

  #result(rotation: number, button: TurnButton, trial: Trial): string {
    const baselines = this.#baselines;
    const { rig } = baselines;
    const frame = trial.lands
      ? baselines.exactGravity(baselines.calmLevel)
      : baselines.inputDelay() + 1;
    rig.restore(this.#pose(rotation));
    baselines.hoverUpTo(frame, Button[button]);
    rig.paint(trial.blocks);
    rig.move(trial.x, trial.lands ? trial.y - 1 : trial.y);
    rig.tick(Button[button]);
    const now = rig.memory.active();
    return now.rotation === rotation ? NO_TURN : offsetText(now.x - trial.x, now.y - trial.y);
  }
}

/** Beside the kicks' own findings it gives those that they rest on: each sense and each shape. */
export function findKicks(baselines: Baselines): Found<'kicks'> & { made: PressedMove[] } {
  const locksFirst = once(
    () => baselines.rest(baselines.calmLevel) <= 1 && fallsBeforeTurning(baselines),
  );
  const anyPiece = new Turner(baselines, 'T', locksFirst);
  const findings = (Object.keys(TURNS) as TurnButton[]).map((button) =>
    finding(
      `turn.${button}`,
      `${button} turns`,
      SENSES[TURNS[button]],
      () => SENSES[anyPiece.sense(0, button)],
    ),
  );
  const value: Record<string, KickOffset> = {};
  const made: PressedMove[] = [];
  for (const piece of PIECE_LETTERS as Iterable<PieceLetter>) {
    const turner = new Turner(baselines, piece, locksFirst);
    for (const rotation of ROTATIONS) {
      const label = `Shape of ${piece} in rotation ${rotation}`;
      const engine = shapeText(pieceCells(piece, rotation));
      findings.push(
        finding(`shape.${piece}.${rotation}`, label, engine, () =>
          shapeText(turner.shape(rotation)),
        ),
      );
    }
    for (const kickTurn of KICK_TURNS.filter((each) => each.piece === pieceId(piece))) {
      const { result, kick } = turner.kick(kickTurn);
      findings.push(result);
      if (kick !== undefined) value[kickTurn.name] = kick;
      if (kick) made.push({ piece, rotation: kickTurn.rotation, turn: kickTurn.turn, by: kick });
    }
  }
  return { findings, value, settled: Object.keys(value).length === KICK_TURNS.length, made };
}
