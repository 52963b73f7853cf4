import type { Direction } from '../button.ts';
import type { ActivePiece } from '../game.ts';
import type { KickPlan, Turn } from '../rule-set.ts';
import { blockedRows, fitsRow } from './field.ts';
import { kickIndex, NO_KICK } from './kicks.ts';
import { pieceId } from './pieces.ts';
import type { DxState } from './state.ts';
import { gravityAt, waitAt } from './timing.ts';

/** Puts a piece in play, and leaves the timers alone. The level cannot change until it locks. */
export function bringIn(
  game: DxState,
  piece: number,
  x: number,
  y: number,
  rotation: number,
): void {
  const { timing } = game.config;
  game.phase = 'falling';
  game.piece = piece;
  game.x = x;
  game.y = y;
  game.rotation = rotation;
  game.blockedRows = blockedRows(game.field, piece, x, rotation);
  game.gravity = gravityAt(timing, game.level);
  game.dropFrames = timing.softDrop;
  game.lockFrames = waitAt(timing, game.level, timing.lockDelay);
}

export function setActive(game: DxState, { piece, x, y, rotation }: ActivePiece): void {
  bringIn(game, pieceId(piece), x, y, rotation);
}

function tryMove(game: DxState, dx: number, dy: number, rotation: number): boolean {
  const blocked = blockedRows(game.field, game.piece, game.x + dx, rotation);
  if (!fitsRow(blocked, game.y + dy)) return false;
  game.x += dx;
  game.y += dy;
  game.rotation = rotation;
  game.blockedRows = blocked;
  return true;
}

/** For a piece that does not rest. */
export function fallOneRow(game: DxState): void {
  game.y++;
  game.timer = game.fall = 0;
  if (game.rules.restarts.fall) game.rest = 0;
}

export function shift(game: DxState, direction: Direction): void {
  const fitted = tryMove(game, direction, 0, game.rotation);
  game.tell?.(fitted ? 'shift' : 'refusedShift');
  if (!fitted) return;
  if (game.rules.restarts.shift) game.rest = 0;
  if (game.rules.cancels.shift) game.timer = 0;
}

export function kickPlan({ rules, piece, rotation }: DxState, turn: Turn): KickPlan {
  return rules.kicks[kickIndex(piece, rotation, turn)] ?? NO_KICK;
}

/** Turns about the box's centre, or else with its kick, or else not at all. */
export function rotate(game: DxState, turn: Turn): void {
  const rotation = (game.rotation + turn) & 3;
  if (tryMove(game, 0, 0, rotation)) {
    game.tell?.('turn');
    if (game.rules.restarts.turn) game.rest = 0;
    if (game.rules.cancels.turn) game.timer = 0;
    return;
  }
  const { kicks } = kickPlan(game, turn);
  if (kicks.length > 0 && tryMove(game, kicks[0].dx, kicks[0].dy, rotation)) {
    game.tell?.('kick');
    // Deliberate: infinity follows from these restarts.
    game.timer = game.fall = 0;
    if (game.rules.restarts.kick) game.rest = 0;
  } else game.tell?.('refusedTurn');
}
