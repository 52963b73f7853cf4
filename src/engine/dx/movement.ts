import type { Direction } from '../button.ts';
import type { ActivePiece } from '../game.ts';
import type { Cell, Centres, Turn } from '../rule-set.ts';
import type { KickPlan } from '../turns.ts';
import * as field from './field.ts';
import { pieceId } from './pieces.ts';
import type { DxState } from './state.ts';
import { gravityAt, waitAt } from './timing.ts';

// Constants, for the reason given in step.ts.
const { blockedRows, fitsRow } = field;

/** From the ordinary centre to the alternate one, by rotation: it travels round with the piece. */
const TO_ALTERNATE: readonly Cell[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

export function centres({ piece, x, y, rotation }: ActivePiece): Centres {
  const half = piece === 'I' || piece === 'O' ? 2 : 1.5;
  const [dx, dy] = TO_ALTERNATE[rotation];
  return { ordinary: [x + half, y + half], alternate: [x + half + dx, y + half + dy] };
}

/** By the old rotation and the new. The alternate centre stays put while the box swings round it. */
const KICK_PLANS: readonly (readonly KickPlan[])[] = TO_ALTERNATE.map(([fromX, fromY]) =>
  TO_ALTERNATE.map(([toX, toY]) => ({
    kicks: [{ label: 'About the alternate centre', dx: fromX - toX, dy: fromY - toY }],
  })),
);

export function kickPlan({ rotation }: DxState, turn: Turn): KickPlan {
  return KICK_PLANS[rotation][(rotation + turn) & 3];
}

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

/** Any change of row restarts all three timers. Infinity follows from this, and is deliberate. */
export function moveDown(game: DxState, rows: number): void {
  game.y += rows;
  game.timer = game.fall = game.rest = 0;
}

const tryMove = (game: DxState, dx: number, dy: number, rotation: number): boolean => {
  const blocked = blockedRows(game.field, game.piece, game.x + dx, rotation);
  if (!fitsRow(blocked, game.y + dy)) return false;
  game.x += dx;
  game.rotation = rotation;
  game.blockedRows = blocked;
  if (dy !== 0) moveDown(game, dy);
  return true;
};

/** Turns about the box's centre, or else about the alternate one, or else not at all. */
export function rotate(game: DxState, turn: Turn): void {
  const rotation = (game.rotation + turn) & 3;
  if (tryMove(game, 0, 0, rotation)) return;
  const { dx, dy } = kickPlan(game, turn).kicks[0];
  tryMove(game, dx, dy, rotation);
}

/** Auto-shift asks for this every few frames, so it leaves out what only a turn needs. */
export function shift(game: DxState, direction: Direction): void {
  const blocked = blockedRows(game.field, game.piece, game.x + direction, game.rotation);
  if (!fitsRow(blocked, game.y)) return;
  game.x += direction;
  game.blockedRows = blocked;
}
