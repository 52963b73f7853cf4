// The parts that every game's picture is made of: fields, previews and panels.

import {
  pieceCells as dxCells,
  PIECE_LETTERS,
  pieceId,
  SPAWN_ROTATION,
} from '../../engine/dx/pieces.ts';
import type { GameView, PieceLetter } from '../../engine/game.ts';
import { pieceCells as tgmCells } from '../../engine/tgm/pieces.ts';
import { type Bitmap, type Colour, mix } from './bitmap.ts';
import { blocks, CELL, type Look } from './blocks.ts';
import { drawText, textWidth } from './font.ts';
import type { DrawOptions } from './options.ts';
import { EDGE, INK, MUTED, PANEL, PAPER, WELL, YELLOW } from './palette.ts';

export const FIELD_WIDTH = 10 * CELL;
/** The thickness of a field's frame. */
export const FRAME = 3;
const GRID_DOT = mix(WELL, EDGE, 0.3);

type Cells = [x: number, y: number][];

/** Each piece's cells in each rotation, read once. */
function shapesOf(
  cellsOf: (piece: PieceLetter, rotation: number) => Cells,
): Record<string, Cells[]> {
  const rotations = (piece: string): Cells[] =>
    [0, 1, 2, 3].map((rotation) => cellsOf(piece as PieceLetter, rotation));
  return Object.fromEntries(Array.from(PIECE_LETTERS, (piece) => [piece, rotations(piece)]));
}

const SHAPES = { dx: shapesOf(dxCells), tgm1: shapesOf(tgmCells) };

/** Draws for one rule set with one set of options. */
export class Painter {
  readonly bitmap: Bitmap;
  readonly #rules: 'dx' | 'tgm1';
  readonly #options: DrawOptions;
  readonly #look: Look;

  constructor(bitmap: Bitmap, rules: 'dx' | 'tgm1', options: DrawOptions) {
    this.bitmap = bitmap;
    this.#rules = rules;
    this.#options = options;
    this.#look = options.patterns === false ? 'plain' : 'patterned';
  }

  /** A box with clipped corners, an outline and a rim. No pixel is painted twice. */
  box(x: number, y: number, width: number, height: number, rim = EDGE, inside = PANEL): void {
    this.#outline(x, y, width, height, 1, INK);
    this.#outline(x + 1, y + 1, width - 2, height - 2, 0, rim);
    this.bitmap.fill(x + 2, y + 2, width - 4, height - 4, inside);
  }

  #outline(
    x: number,
    y: number,
    width: number,
    height: number,
    clip: number,
    colour: Colour,
  ): void {
    this.bitmap.fill(x + clip, y, width - 2 * clip, 1, colour);
    this.bitmap.fill(x + clip, y + height - 1, width - 2 * clip, 1, colour);
    this.bitmap.fill(x, y + 1, 1, height - 2, colour);
    this.bitmap.fill(x + width - 1, y + 1, 1, height - 2, colour);
  }

  /** A labelled value, which stands at the bottom right. */
  panel(
    x: number,
    y: number,
    width: number,
    height: number,
    label: string,
    value = '',
    scale = 1,
  ): void {
    this.box(x, y, width, height);
    drawText(this.bitmap, label, x + 5, y + 4, MUTED);
    const left = x + width - 5 - textWidth(value) * scale;
    drawText(
      this.bitmap,
      value,
      left,
      y + height - 4 - 7 * scale,
      scale > 1 ? YELLOW : PAPER,
      scale,
    );
  }

  /** The preview as it will spawn, centred on a point. */
  preview(piece: PieceLetter, centreX: number, centreY: number): void {
    if (this.#options.hideNext || this.#options.hideField) return;
    const rotation = this.#rules === 'dx' ? SPAWN_ROTATION[pieceId(piece)] : 0;
    const cells = SHAPES[this.#rules][piece][rotation];
    const middle = (axis: 0 | 1): number => {
      const places = cells.map((cell) => cell[axis]);
      return ((Math.min(...places) + Math.max(...places) + 1) * CELL) / 2;
    };
    const [left, top] = [centreX - middle(0), centreY - middle(1)];
    const sprite = blocks(this.#rules, this.#look)[piece];
    for (const [x, y] of cells) this.bitmap.stamp(sprite, left + x * CELL, top + y * CELL);
  }

  /** A field with its frame and its active piece. The point is the corner of row 1. */
  field(view: GameView, left: number, top: number, side = 0, ghostY?: number): void {
    const { bitmap } = this;
    const height = (view.board.length - 1) * CELL;
    this.box(left - FRAME, top - FRAME, FIELD_WIDTH + 2 * FRAME, height + 2 * FRAME, MUTED, WELL);
    if (this.#options.hideField) return;

    const stack = blocks(this.#rules, view.result === 'topout' ? 'dim' : this.#look);
    for (let y = 1; y < view.board.length; y++) {
      const row = view.board[y];
      const rowTop = top + (y - 1) * CELL;
      if (view.phase === 'clearing' && !/[.=]/.test(row)) {
        this.#fullRow(row, left, rowTop, this.#options.clearing?.[side] ?? 0);
        continue;
      }
      for (let x = 0; x < row.length; x++) {
        if (row[x] === '.') bitmap.dot(left + x * CELL + 3, rowTop + 3, GRID_DOT);
        else bitmap.stamp(stack[row[x]], left + x * CELL, rowTop);
      }
    }

    const piece = (at: Pick<GameView, 'piece' | 'x' | 'y' | 'rotation'>, look: Look): void => {
      if (at.piece === null || at.x === null || at.y === null || at.rotation === null) return;
      const sprite = blocks(this.#rules, look)[at.piece];
      for (const [dx, dy] of SHAPES[this.#rules][at.piece][at.rotation]) {
        const y = at.y + dy - 1;
        if (y >= 0) bitmap.stamp(sprite, left + (at.x + dx) * CELL, top + y * CELL);
      }
    };
    const { locked, flash } = this.#options;
    if (ghostY !== undefined) piece({ ...view, y: ghostY }, 'ghost');
    if (locked && flash && view.phase === 'flash') piece(locked, 'white');
    piece(view, this.#look);
  }

  /** It lights up once, or dims if flashing is off, and is then wiped from the middle out. */
  #fullRow(row: string, left: number, top: number, progress: number): void {
    const sprites = blocks(this.#rules, this.#options.flash && progress < 0.25 ? 'white' : 'dim');
    const wiped = (progress - 0.25) * 8;
    for (let x = 0; x < row.length; x++) {
      if (Math.abs(x - 4.5) > wiped) this.bitmap.stamp(sprites[row[x]], left + x * CELL, top);
    }
  }

  /** A word across a field. */
  banner(text: string | undefined, left: number, centreY: number): void {
    if (!text) return;
    const scale = textWidth(text) * 2 < FIELD_WIDTH ? 2 : 1;
    const height = 7 * scale + 12;
    const top = centreY - (height >> 1);
    this.bitmap.fill(left, top, FIELD_WIDTH, height, YELLOW);
    this.bitmap.fill(left, top + 1, FIELD_WIDTH, height - 2, INK);
    const x = left + ((FIELD_WIDTH - textWidth(text) * scale) >> 1);
    drawText(this.bitmap, text, x, top + 6, PAPER, scale);
  }
}
