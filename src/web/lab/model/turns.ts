// Why a turn is taken or refused: every place that the rules try, and what stands in its way.
// The kicks are worked out afresh, from the centres, and the tests hold them against the engine.

import type { ActivePiece } from '../../../engine/game.ts';
import { activeOf, cellsOf, isBlocked } from '../../../engine/geometry.ts';
import { RULE_SETS } from '../../../engine/index.ts';
import { type Cell, COLUMNS, type RulesName } from '../../../engine/rule-set.ts';
import type { Machine } from './machine.ts';

export interface Attempt {
  /** Such as "About the alternate centre". */
  label: string;
  place: ActivePiece;
  cells: Cell[];
  blocked: Cell[];
  /** What is in the way, or `undefined` if the piece fits. */
  obstacle?: string;
}

export interface TurnStory {
  clockwise: boolean;
  from: ActivePiece;
  board: readonly string[];
  attempts: Attempt[];
  outcome: 'plain' | 'kicked' | 'refused';
  /** The rule that ended the search early, where one did. */
  stoppedBy?: string;
}

/** Points in the field, counted in cells from its top left corner. */
export interface Centres {
  ordinary: Cell;
  alternate: Cell;
}

/** From the ordinary centre to the alternate one, by rotation: it travels round with the piece. */
const TO_ALTERNATE: readonly Cell[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

export function dxCentres({ piece, x, y, rotation }: ActivePiece): Centres {
  const half = piece === 'I' || piece === 'O' ? 2 : 1.5;
  const [dx, dy] = TO_ALTERNATE[rotation];
  return { ordinary: [x + half, y + half], alternate: [x + half + dx, y + half + dy] };
}

function obstacleAt(board: readonly string[], [x, y]: Cell): string {
  if (x < 0) return 'the left wall';
  if (x >= COLUMNS) return 'the right wall';
  return y >= board.length || board[y][x] === '=' ? 'the floor' : 'the stack';
}

function attempt(
  rules: RulesName,
  board: readonly string[],
  label: string,
  place: ActivePiece,
): Attempt {
  const cells = cellsOf(RULE_SETS[rules], place);
  const blocked = cells.filter((cell) => isBlocked(board, cell));
  const obstacles = new Set(blocked.map((cell) => obstacleAt(board, cell)));
  // In DX it is the box that must stay below the top, even where its top row is empty.
  if (rules === 'dx' && place.y < 0) obstacles.add('the ceiling');
  return { label, place, cells, blocked, obstacle: [...obstacles].join(' and ') || undefined };
}

type Move = [label: string, dx: number, dy: number];

interface Kicks {
  moves: Move[];
  stoppedBy?: string;
}

function dxKicks(from: ActivePiece, rotation: number): Kicks {
  // The alternate centre stays where it is while the box swings round it.
  const [before, after] = [TO_ALTERNATE[from.rotation], TO_ALTERNATE[rotation]];
  return { moves: [['About the alternate centre', before[0] - after[0], before[1] - after[1]]] };
}

const RIGHT: Move = ['One column right', 1, 0];
const LEFT: Move = ['One column left', -1, 0];
const UP: Move = ['One row up', 0, -1];

function tgmKicks(
  from: ActivePiece,
  plain: Attempt,
  board: readonly string[],
  { kicks, floorKicked }: { kicks: string; floorKicked: boolean },
): Kicks {
  const { rotation } = plain.place;
  const spent = floorKicked ? 'This piece has used its one floor kick.' : undefined;
  if (from.piece === 'I') {
    if (kicks === 'tgm1') return { moves: [], stoppedBy: 'The I piece never kicks.' };
    if (rotation % 2 === 0) return { moves: [RIGHT, ['Two columns right', 2, 0], LEFT] };
    const rests = cellsOf(RULE_SETS.tgm1, from).some(([x, y]) => isBlocked(board, [x, y + 1]));
    const stoppedBy = rests ? spent : 'The I piece gets a floor kick only while it rests.';
    return { moves: stoppedBy ? [] : [UP, ['Two rows up', 0, -2]], stoppedBy };
  }
  if ('LJT'.includes(from.piece) && rotation % 2 === 1 && plain.blocked[0]?.[0] === from.x + 1) {
    const stoppedBy =
      'The first blocked cell, in reading order, is in the centre column, so no kick is tried.';
    return { moves: [], stoppedBy };
  }
  if (kicks === 'tgm1' || from.piece !== 'T' || rotation !== 2) return { moves: [RIGHT, LEFT] };
  return { moves: spent ? [RIGHT, LEFT] : [RIGHT, LEFT, UP], stoppedBy: spent };
}

/** What a turn on the next frame would do, or `undefined` if no piece is falling. */
export function explainTurn(machine: Machine, clockwise: boolean): TurnStory | undefined {
  const view = machine.view();
  const from = activeOf(view);
  if (!from) return undefined;
  const saved = machine.save();
  const rotation = (from.rotation + (clockwise ? 1 : 3)) & 3;
  const tryMove = ([label, dx, dy]: Move): Attempt =>
    attempt(saved.rules, view.board, label, { ...from, x: from.x + dx, y: from.y + dy, rotation });

  const plain = tryMove([saved.rules === 'dx' ? 'About the ordinary centre' : 'In place', 0, 0]);
  const story = { clockwise, from, board: view.board, attempts: [plain] };
  if (!plain.obstacle) return { ...story, outcome: 'plain' };
  const { moves, stoppedBy } =
    saved.rules === 'dx' ? dxKicks(from, rotation) : tgmKicks(from, plain, view.board, saved);
  for (const move of moves) {
    const kick = tryMove(move);
    story.attempts.push(kick);
    if (!kick.obstacle) return { ...story, outcome: 'kicked' };
  }
  return { ...story, outcome: 'refused', stoppedBy };
}

/** The story in one sentence. */
export function summarise({ outcome, from, attempts }: TurnStory): string {
  if (outcome === 'plain') return 'It turns, with no kick.';
  if (outcome === 'refused') return 'It is refused, and the piece stays as it is.';
  const { x, y } = attempts[attempts.length - 1].place;
  const ways = [
    x !== from.x && `${Math.abs(x - from.x)} ${x > from.x ? 'right' : 'left'}`,
    y !== from.y && `${Math.abs(y - from.y)} ${y > from.y ? 'down' : 'up'}`,
  ];
  return `It turns, with a kick of ${ways.filter(Boolean).join(' and ')}.`;
}
