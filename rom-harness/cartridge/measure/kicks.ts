// The pieces' shapes, the sense of each button's turn, and every kick.

import { Button } from '../../../src/engine/button.ts';
import { ROWS } from '../../../src/engine/dx/field.ts';
import { bringIn, rotate } from '../../../src/engine/dx/movement.ts';
import { PIECE_LETTERS, pieceCells, pieceId } from '../../../src/engine/dx/pieces.ts';
import { startState } from '../../../src/engine/dx/start.ts';
import type { PieceLetter } from '../../../src/engine/game.ts';
import {
  ANTICLOCKWISE,
  type Cell,
  CLOCKWISE,
  COLUMNS,
  type Turn,
} from '../../../src/engine/rule-set.ts';
import { resolveDxSetup } from '../../../src/replay/dx-setup.ts';
import type { Moment } from '../../emulators/emulator.ts';
import type { Finding } from '../report.ts';
import type { Baselines } from './baselines.ts';
import { finding, type Outcome, once, Unmeasurable } from './findings.ts';
import { kickTrials, offsetText, type Trial } from './kick-trials.ts';
import { LOW, MID_AIR } from './rig.ts';

const ROTATIONS = [0, 1, 2, 3];
const TURNS = { A: CLOCKWISE, B: ANTICLOCKWISE } as const;
const SENSES = ['not at all', 'clockwise', 'half round', 'anticlockwise'];
const NO_TURN = 'none';

type TurnButton = keyof typeof TURNS;

const shapeText = (cells: readonly Cell[]): string => cells.map((cell) => cell.join('')).join(' ');

/** The kicks that showed in some trials, in an order that means nothing. */
function kicksText(results: readonly string[]): string {
  return [...new Set(results.filter((each) => each !== NO_TURN))].sort().join(' or ') || NO_TURN;
}

function engineResult(piece: string, rotation: number, turn: Turn, trial: Trial): string {
  const board = Array.from({ length: ROWS }, () => Array(COLUMNS).fill('.'));
  for (const [x, y] of trial.blocks) board[y][x] = 'X';
  const game = startState(resolveDxSetup({ start: { board: board.map((row) => row.join('')) } }));
  bringIn(game, pieceId(piece), trial.x, trial.y, rotation);
  rotate(game, turn);
  return game.rotation === rotation ? NO_TURN : offsetText(game.x - trial.x, game.y - trial.y);
}

/** One piece's experiments. */
class Turner {
  readonly #baselines: Baselines;
  readonly #piece: PieceLetter;
  /** The cells that it leaves when it locks in a rotation, within its box. */
  readonly shape: (rotation: number) => Cell[];
  readonly #pose: (rotation: number) => Moment;

  constructor(baselines: Baselines, piece: PieceLetter) {
    const { rig } = baselines;
    this.#baselines = baselines;
    this.#piece = piece;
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

  kickFinding(rotation: number, button: TurnButton): Finding {
    const piece = this.#piece;
    const turn = TURNS[button];
    const trials = kickTrials(
      pieceCells(piece, rotation),
      pieceCells(piece, (rotation + turn) & 3),
    );
    const expected = new Map(
      trials.map((trial) => [trial.where, engineResult(piece, rotation, turn, trial)]),
    );
    return finding(
      `kick.${piece}.${rotation}.${button}`,
      `Kick of ${piece} from rotation ${rotation} by ${button}`,
      kicksText([...expected.values()]),
      () => this.#kicks(rotation, button, expected),
    );
  }

  #kicks(rotation: number, button: TurnButton, expected: ReadonlyMap<string, string>): Outcome {
    const after = (rotation + this.sense(rotation, button)) & 3;
    const trials = kickTrials(this.shape(rotation), this.shape(after));
    const results = trials.map((trial) => this.#result(rotation, button, trial));
    const measured = kicksText(results);
    const odd = trials.find(({ where }, index) => expected.get(where) !== results[index]);
    if (!odd || measured !== kicksText([...expected.values()])) return { measured };
    return { measured, differs: true, note: `the turn differs ${odd.where}` };
  }

  #result(rotation: number, button: TurnButton, trial: Trial): string {
    const { rig, inputDelay } = this.#baselines;
    const ticks = inputDelay() + 1;
    rig.restore(this.#pose(rotation));
    rig.paint(trial.blocks);
    rig.move(trial.x, trial.y);
    for (let tick = 0; tick < ticks; tick++) rig.tick(Button[button]);
    const now = rig.memory.active();
    return now.rotation === rotation ? NO_TURN : offsetText(now.x - trial.x, now.y - trial.y);
  }
}

export function* measureKicks(baselines: Baselines): Generator<Finding, void> {
  const buttons = Object.keys(TURNS) as TurnButton[];
  const anyPiece = new Turner(baselines, 'T');
  for (const button of buttons) {
    yield finding(
      `turn.${button}`,
      `${button} turns`,
      SENSES[TURNS[button]],
      () => SENSES[anyPiece.sense(0, button)],
    );
  }
  for (const piece of PIECE_LETTERS as Iterable<PieceLetter>) {
    const turner = new Turner(baselines, piece);
    for (const rotation of ROTATIONS) {
      yield finding(
        `shape.${piece}.${rotation}`,
        `Shape of ${piece} in rotation ${rotation}`,
        shapeText(pieceCells(piece, rotation)),
        () => shapeText(turner.shape(rotation)),
      );
    }
    // An O fills the same cells in every rotation, so nothing can make it kick.
    for (const rotation of piece === 'O' ? [] : ROTATIONS) {
      for (const button of buttons) yield turner.kickFinding(rotation, button);
    }
  }
}
