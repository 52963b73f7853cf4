// The Arika rotation system.

import type { Kick, KickPlan, Turn } from '../rule-set.ts';
import { blockedColumn } from './field.ts';
import { VARIANTS } from './modes.ts';
import { rests, tryMove } from './movement.ts';
import { pieceId } from './pieces.ts';
import type { TgmState } from './state.ts';

const [I, J, L, T] = Array.from('IJLT', pieceId);
const CENTRE_COLUMN = 1;

const RIGHT: Kick = { dx: 1, dy: 0 };
const LEFT: Kick = { dx: -1, dy: 0 };
const UP: Kick = { dx: 0, dy: -1 };

const PLANS = {
  // Right before left is the source of the system's famous lean to the right.
  walls: { kicks: [RIGHT, LEFT] },
  wallsAndFloor: { kicks: [RIGHT, LEFT, UP] },
  wallsWithFloorSpent: { kicks: [RIGHT, LEFT], stoppedBy: 'floorKickSpent' },
  centreColumn: { kicks: [], stoppedBy: 'centreColumn' },
  iNever: { kicks: [], stoppedBy: 'iNeverKicks' },
  iWalls: { kicks: [RIGHT, { dx: 2, dy: 0 }, LEFT] },
  iFloor: { kicks: [UP, { dx: 0, dy: -2 }] },
  iFloorSpent: { kicks: [], stoppedBy: 'floorKickSpent' },
  iInMidAir: { kicks: [], stoppedBy: 'iInMidAir' },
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
