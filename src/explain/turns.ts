// Why a turn is taken or refused. The rules and this explanation follow the same plan of kicks.

import type { ActivePiece } from '../engine/game.ts';
import { cellsOf, isBlocked } from '../engine/geometry.ts';
import type { AnyGame } from '../engine/index.ts';
import {
  type Cell,
  COLUMNS,
  type Kick,
  type KickPlan,
  type KickStop,
  type RuleSet,
  type Turn,
} from '../engine/rule-set.ts';

const STOPS: Readonly<Record<KickStop, string>> = {
  noKick: 'This turn has no kick.',
  centreColumn:
    'The first blocked cell, in reading order, is in the centre column, so no kick is tried.',
  iNeverKicks: 'The I piece never kicks.',
  iInMidAir: 'The I piece gets a floor kick only while it rests.',
  floorKickSpent: 'This piece has used its one floor kick.',
};

/** The rule that cuts a plan short, as a sentence. */
export function describeStop({ stoppedBy }: KickPlan): string | undefined {
  return stoppedBy && STOPS[stoppedBy];
}

function labelOf({ centres }: RuleSet, { dx, dy, isAboutAlternate }: Kick): string {
  if (dx === 0 && dy === 0) return centres ? 'About the ordinary centre' : 'In place';
  if (centres) return isAboutAlternate ? 'About the alternate centre' : 'By the handling’s kick';
  const [unit, way] = dy < 0 ? ['row', 'up'] : ['column', dx > 0 ? 'right' : 'left'];
  return Math.abs(dx + dy) === 1 ? `One ${unit} ${way}` : `Two ${unit}s ${way}`;
}

export interface TriedPosition {
  label: string;
  position: ActivePiece;
  cells: Cell[];
  blocked: Cell[];
  /** What is in the way, or `undefined` if the piece fits. */
  obstacle?: string;
}

export interface TurnStory {
  turn: Turn;
  from: ActivePiece;
  board: readonly string[];
  attempts: TriedPosition[];
  outcome: 'plain' | 'kicked' | 'refused';
  stoppedBy?: string;
}

function obstacleAt(board: readonly string[], [x, y]: Cell): string {
  if (x < 0) return 'the left wall';
  if (x >= COLUMNS) return 'the right wall';
  return y >= board.length || board[y][x] === '=' ? 'the floor' : 'the stack';
}

/** What a turn on the next frame would do, or `undefined` if no piece is falling. */
export function explainTurn(game: AnyGame, turn: Turn): TurnStory | undefined {
  const { ruleSet, active: from } = game;
  if (!from) return undefined;
  const [{ board }, plan] = [game.view(), game.kickPlan(turn)];
  const story = { turn, from, board, attempts: [] as TriedPosition[] };
  for (const kick of [{ dx: 0, dy: 0 }, ...plan.kicks]) {
    const [{ dx, dy }, label] = [kick, labelOf(ruleSet, kick)];
    const position = {
      ...from,
      x: from.x + dx,
      y: from.y + dy,
      rotation: (from.rotation + turn) & 3,
    };
    const cells = cellsOf(ruleSet, position);
    const blocked = cells.filter((cell) => isBlocked(board, cell));
    const obstacles = new Set(blocked.map((cell) => obstacleAt(board, cell)));
    // It is the box that must stay below the top, even where its top row is empty.
    if (ruleSet.hasCeiling && position.y < ruleSet.topY) obstacles.add('the ceiling');
    const obstacle = [...obstacles].join(' and ') || undefined;
    const tries = story.attempts.push({ label, position, cells, blocked, obstacle });
    if (!obstacle) return { ...story, outcome: tries === 1 ? 'plain' : 'kicked' };
  }
  return { ...story, outcome: 'refused', stoppedBy: describeStop(plan) };
}

/** How the story ends, in one sentence. */
export function describeOutcome({ outcome, from, attempts }: TurnStory): string {
  if (outcome === 'plain') return 'It turns, with no kick.';
  if (outcome === 'refused') return 'It is refused, and the piece stays as it is.';
  const { x, y } = attempts[attempts.length - 1].position;
  return `It turns, with a kick of ${describeKick({ dx: x - from.x, dy: y - from.y })}.`;
}

/** Such as "1 right and 1 up". */
export function describeKick({ dx, dy }: Kick): string {
  const ways = [
    dx && `${Math.abs(dx)} ${dx > 0 ? 'right' : 'left'}`,
    dy && `${Math.abs(dy)} ${dy > 0 ? 'down' : 'up'}`,
  ];
  return ways.filter(Boolean).join(' and ');
}
