import type { Direction } from '../button.ts';
import type { ActivePiece } from '../game.ts';
import type { Cell, Centres, Turn } from '../rule-set.ts';
import type { KickPlan } from '../turns.ts';
import { fits } from './field.ts';
import type { DxState } from './state.ts';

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

/** Any change of row restarts all three timers. Infinity follows from this, and is deliberate. */
export function moveToRow(game: DxState, y: number): void {
  game.y = y;
  game.timer = 0;
  game.fall = 0;
  game.rest = 0;
}

/** Turns about the box's centre, or else about the alternate one, or else not at all. */
export function rotate(game: DxState, turn: Turn): void {
  const rotation = (game.rotation + turn) & 3;
  if (!fits(game.field, game.piece, game.x, game.y, rotation)) {
    const { dx, dy } = kickPlan(game, turn).kicks[0];
    if (!fits(game.field, game.piece, game.x + dx, game.y + dy, rotation)) return;
    game.x += dx;
    moveToRow(game, game.y + dy);
  }
  game.rotation = rotation;
}

export function shift(game: DxState, direction: Direction): void {
  if (fits(game.field, game.piece, game.x + direction, game.y, game.rotation)) game.x += direction;
}

export function rests(game: DxState): boolean {
  return !fits(game.field, game.piece, game.x, game.y + 1, game.rotation);
}
