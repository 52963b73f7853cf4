// What a turn tries when it does not fit in place: the alternate centre, or a handling's own kick.

import type { ActivePiece } from '../game.ts';
import type { KickPlan } from '../rule-set.ts';
import { ANTICLOCKWISE, type Cell, type Centres, CLOCKWISE, type Turn } from '../rule-set.ts';
import { PIECE_LETTERS } from './pieces.ts';

/** The most cells that a kick may move a piece along either axis. */
export const KICK_REACH = 2;

/** A kick's x and y, or `null` for none. */
export type KickOffset = readonly [x: number, y: number] | null;
/** By a piece, the rotation that it leaves and the button, such as `I0A`. */
export type Kicks = Readonly<Record<string, KickOffset>>;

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

/** The alternate centre stays put while the box swings round it. */
function aboutAlternate(rotation: number, turn: Turn): Cell {
  const [fromX, fromY] = TO_ALTERNATE[rotation];
  const [toX, toY] = TO_ALTERNATE[(rotation + turn) & 3];
  return [fromX - toX, fromY - toY];
}

export function kickName(piece: number, rotation: number, turn: Turn): string {
  return `${PIECE_LETTERS[piece]}${rotation}${turn === CLOCKWISE ? 'A' : 'B'}`;
}

/** A turn's place in `KICK_TURNS`, and in a list of plans. */
export function kickIndex(piece: number, rotation: number, turn: Turn): number {
  return piece * 8 + rotation * 2 + (turn === CLOCKWISE ? 0 : 1);
}

export interface KickTurn {
  name: string;
  piece: number;
  rotation: number;
  turn: Turn;
  /** Its kick about the alternate centre. */
  usual: Cell;
}

/** Every turn that can be blocked. The O, whose id is the last, always fits in place. */
export const KICK_TURNS: readonly KickTurn[] = [...PIECE_LETTERS.slice(0, -1)].flatMap((_, piece) =>
  [0, 1, 2, 3].flatMap((rotation) =>
    ([CLOCKWISE, ANTICLOCKWISE] as const).map((turn) => ({
      name: kickName(piece, rotation, turn),
      ...{ piece, rotation, turn },
      usual: aboutAlternate(rotation, turn),
    })),
  ),
);

/** Those of these kicks that are not the usual ones, in the order of `KICK_TURNS`. */
export function unusualKicks(kicks: Kicks): Kicks {
  return Object.fromEntries(
    KICK_TURNS.flatMap(({ name, usual }) => {
      const kick = kicks[name];
      if (kick === undefined || String(kick) === String(usual)) return [];
      return [[name, kick && [kick[0], kick[1]]]];
    }),
  );
}

export const NO_KICK: KickPlan = { kicks: [], stoppedBy: 'noKick' };

/** A plan for each of `KICK_TURNS`. */
export function kickPlans(unusual: Kicks): KickPlan[] {
  return KICK_TURNS.map(({ name, usual }) => {
    const kick = unusual[name];
    if (kick === null) return NO_KICK;
    const [dx, dy] = kick ?? usual;
    return { kicks: [{ dx, dy, isAboutAlternate: !kick }] };
  });
}
