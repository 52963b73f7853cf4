// The Arika rotation system.

import type { Turn } from '../rule-set.ts';
import type { Kick, KickPlan } from '../turns.ts';
import { blockedColumn } from './field.ts';
import { rests, tryMove } from './movement.ts';
import { pieceId } from './pieces.ts';
import type { TgmState } from './state.ts';
import { VARIANTS } from './variants.ts';

const [I, J, L, T] = Array.from('IJLT', pieceId);
const CENTRE_COLUMN = 1;

const RIGHT: Kick = { label: 'One column right', dx: 1, dy: 0 };
const LEFT: Kick = { label: 'One column left', dx: -1, dy: 0 };
const UP: Kick = { label: 'One row up', dx: 0, dy: -1 };
const SPENT = 'This piece has used its one floor kick.';

const PLANS = {
  // Right before left is the source of the system's famous lean to the right.
  walls: { kicks: [RIGHT, LEFT] },
  wallsAndFloor: { kicks: [RIGHT, LEFT, UP] },
  wallsWithFloorSpent: { kicks: [RIGHT, LEFT], stoppedBy: SPENT },
  centreColumn: {
    kicks: [],
    stoppedBy:
      'The first blocked cell, in reading order, is in the centre column, so no kick is tried.',
  },
  iNever: { kicks: [], stoppedBy: 'The I piece never kicks.' },
  iWalls: { kicks: [RIGHT, { label: 'Two columns right', dx: 2, dy: 0 }, LEFT] },
  iFloor: { kicks: [UP, { label: 'Two rows up', dx: 0, dy: -2 }] },
  iFloorSpent: { kicks: [], stoppedBy: SPENT },
  iInMidAir: { kicks: [], stoppedBy: 'The I piece gets a floor kick only while it rests.' },
} satisfies Record<string, KickPlan>;

export function kickPlan(game: TgmState, turn: Turn): KickPlan {
  const rotation = (game.rotation + turn) & 3;
  const laterKicks = VARIANTS[game.config.kicks].hasLaterKicks;
  if (game.piece === I) {
    if (!laterKicks) return PLANS.iNever;
    if ((rotation & 1) === 0) return PLANS.iWalls;
    if (!rests(game)) return PLANS.iInMidAir;
    return game.floorKicked ? PLANS.iFloorSpent : PLANS.iFloor;
  }
  if (isStoppedByCentreColumn(game, rotation)) return PLANS.centreColumn;
  if (!laterKicks || game.piece !== T || rotation !== 2) return PLANS.walls;
  return game.floorKicked ? PLANS.wallsWithFloorSpent : PLANS.wallsAndFloor;
}

function isStoppedByCentreColumn(game: TgmState, rotation: number): boolean {
  const { piece } = game;
  if ((piece !== L && piece !== J && piece !== T) || (rotation & 1) === 0) return false;
  return blockedColumn(game.field, piece, game.x, game.y, rotation) === CENTRE_COLUMN;
}

export function rotate(game: TgmState, turn: Turn): void {
  const rotation = (game.rotation + turn) & 3;
  const event = tryMove(game, 0, 0, rotation) ? 'turn' : kick(game, turn, rotation);
  game.tell?.(event);
}

function kick(game: TgmState, turn: Turn, rotation: number): 'kick' | 'refusedTurn' {
  const { kicks } = kickPlan(game, turn);
  for (let index = 0; index < kicks.length; index++) {
    const { dx, dy } = kicks[index];
    if (!tryMove(game, dx, dy, rotation)) continue;
    game.floorKicked ||= dy < 0;
    return 'kick';
  }
  return 'refusedTurn';
}
