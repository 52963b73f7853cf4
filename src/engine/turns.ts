// Why a turn is taken or refused. The rules and this explanation follow the same plan of kicks.

import type { ActivePiece } from './game.ts';
import { cellsOf, isBlocked } from './geometry.ts';
import { type Cell, COLUMNS, type RuleSet, type Turn } from './rule-set.ts';

export interface Kick {
  /** Such as "About the alternate centre". */
  readonly label: string;
  readonly dx: number;
  readonly dy: number;
}

/** What a turn tries when it does not fit in place. Plans are constants, so a step allocates none. */
export interface KickPlan {
  readonly kicks: readonly Kick[];
  /** The rule that cuts the list short, where one does. */
  readonly stoppedBy?: string;
}

export interface Attempt {
  label: string;
  place: ActivePiece;
  cells: Cell[];
  blocked: Cell[];
  /** What is in the way, or `undefined` if the piece fits. */
  obstacle?: string;
}

export interface TurnStory {
  turn: Turn;
  from: ActivePiece;
  board: readonly string[];
  attempts: Attempt[];
  outcome: 'plain' | 'kicked' | 'refused';
  stoppedBy?: string;
}

function obstacleAt(board: readonly string[], [x, y]: Cell): string {
  if (x < 0) return 'the left wall';
  if (x >= COLUMNS) return 'the right wall';
  return y >= board.length || board[y][x] === '=' ? 'the floor' : 'the stack';
}

export function explainTurn(
  ruleSet: RuleSet,
  board: readonly string[],
  from: ActivePiece,
  turn: Turn,
  { kicks, stoppedBy }: KickPlan,
): TurnStory {
  const inPlace = {
    label: ruleSet.centres ? 'About the ordinary centre' : 'In place',
    dx: 0,
    dy: 0,
  };
  const story = { turn, from, board, attempts: [] as Attempt[] };
  for (const { label, dx, dy } of [inPlace, ...kicks]) {
    const place = { ...from, x: from.x + dx, y: from.y + dy, rotation: (from.rotation + turn) & 3 };
    const cells = cellsOf(ruleSet, place);
    const blocked = cells.filter((cell) => isBlocked(board, cell));
    const obstacles = new Set(blocked.map((cell) => obstacleAt(board, cell)));
    // It is the box that must stay below the top, even where its top row is empty.
    if (ruleSet.hasCeiling && place.y < ruleSet.topY) obstacles.add('the ceiling');
    const obstacle = [...obstacles].join(' and ') || undefined;
    const tries = story.attempts.push({ label, place, cells, blocked, obstacle });
    if (!obstacle) return { ...story, outcome: tries === 1 ? 'plain' : 'kicked' };
  }
  return { ...story, outcome: 'refused', stoppedBy };
}

/** How the story ends, in one sentence. */
export function describeOutcome({ outcome, from, attempts }: TurnStory): string {
  if (outcome === 'plain') return 'It turns, with no kick.';
  if (outcome === 'refused') return 'It is refused, and the piece stays as it is.';
  const { x, y } = attempts[attempts.length - 1].place;
  return `It turns, with a kick of ${describeKick({ dx: x - from.x, dy: y - from.y })}.`;
}

/** Such as "1 right and 1 up". */
export function describeKick({ dx, dy }: Pick<Kick, 'dx' | 'dy'>): string {
  const ways = [
    dx && `${Math.abs(dx)} ${dx > 0 ? 'right' : 'left'}`,
    dy && `${Math.abs(dy)} ${dy > 0 ? 'down' : 'up'}`,
  ];
  return ways.filter(Boolean).join(' and ');
}
