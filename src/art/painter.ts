// The parts that every game's picture is made of: fields, previews and panels.

import type { GameView, PieceLetter } from '../engine/game.ts';
import { byRules, RULE_SETS } from '../engine/index.ts';
import { type Cell, COLUMNS, type RulesName } from '../engine/rule-set.ts';
import type { Bitmap, Colour } from './bitmap.ts';
import { BLANK, blocks, CELL, GRID, type Look } from './blocks.ts';
import { drawText, textWidth } from './font.ts';
import type { DrawOptions } from './options.ts';
import { EDGE, INK, MUTED, PANEL, PAPER, WELL, YELLOW } from './palette.ts';
import type { SceneBitmap } from './scene-bitmap.ts';

export const FIELD_WIDTH = COLUMNS * CELL;
/** The thickness of a field's frame. */
export const FRAME = 3;

/** Each piece's cells in each rotation, read once. */
const SHAPES = byRules(({ pieceLetters, shape }) => {
  const rotations = (piece: string): Cell[][] =>
    [0, 1, 2, 3].map((rotation) => shape(piece as PieceLetter, rotation));
  return Object.fromEntries(Array.from(pieceLetters, (piece) => [piece, rotations(piece)]));
});

/** The sprites of the field that is being drawn, row by row. Kept, since every frame needs it. */
const tiles: Bitmap[] = [];

/** Draws for one rule set with one set of options. */
export class Painter {
  readonly bitmap: SceneBitmap;
  readonly #rules: RulesName;
  readonly #options: DrawOptions;
  readonly #look: Look;

  constructor(bitmap: SceneBitmap, rules: RulesName, options: DrawOptions) {
    this.bitmap = bitmap;
    this.#rules = rules;
    this.#options = options;
    this.#look = options.patterns === false ? 'plain' : 'patterned';
  }

  /** Paints the frames, panels and previews, if any value that they show has changed. */
  surroundings(shown: readonly unknown[], paint: () => void): void {
    const { hideNext, hideField } = this.#options;
    this.bitmap.surround(`${this.#look} ${hideNext || hideField} ${shown.join()}`, paint);
  }

  /** A box with clipped corners, an outline and a rim. No pixel is painted twice. */
  box(x: number, y: number, width: number, height: number): void {
    this.#outline(x, y, width, height, 1, INK);
    this.#outline(x + 1, y + 1, width - 2, height - 2, 0, EDGE);
    this.bitmap.fill(x + 2, y + 2, width - 4, height - 4, PANEL);
  }

  /** The frame round a field. The point is the corner of row 1. */
  frame({ board }: GameView, left: number, top: number): void {
    const height = (board.length - 1) * CELL;
    for (const [ring, colour] of [WELL, MUTED, INK].entries()) {
      const out = ring + 1;
      const clip = out === FRAME ? 1 : 0;
      this.#outline(left - out, top - out, FIELD_WIDTH + 2 * out, height + 2 * out, clip, colour);
    }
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
    const { rotation } = RULE_SETS[this.#rules].spawn(piece);
    const cells = SHAPES[this.#rules][piece][rotation];
    const middle = (axis: 0 | 1): number => {
      const places = cells.map((cell) => cell[axis]);
      return ((Math.min(...places) + Math.max(...places) + 1) * CELL) / 2;
    };
    const [left, top] = [centreX - middle(0), centreY - middle(1)];
    const sprite = blocks(this.#rules, this.#look)[piece];
    for (const [x, y] of cells) this.bitmap.stamp(sprite, left + x * CELL, top + y * CELL);
  }

  /** A field's cells with its active piece. The point is the corner of row 1. */
  field(view: GameView, left: number, top: number, side = 0, ghostY?: number): void {
    const cells = (view.board.length - 1) * COLUMNS;
    if (this.#options.hideField) {
      for (let cell = 0; cell < cells; cell++) tiles[cell] = BLANK;
    } else {
      const { locked, flash, clearing } = this.#options;
      this.#layStack(view, clearing?.[side] ?? 0);
      if (ghostY !== undefined) this.#layPiece({ ...view, y: ghostY }, 'ghost');
      if (locked && flash && view.phase === 'flash') this.#layPiece(locked, 'white');
      this.#layPiece(view, this.#look);
    }
    for (let cell = 0; cell < cells; cell++) {
      const x = cell % COLUMNS;
      const y = (cell - x) / COLUMNS;
      this.bitmap.tile(side * cells + cell, tiles[cell], left + x * CELL, top + y * CELL);
    }
  }

  #layStack({ board, phase, result }: GameView, clearProgress: number): void {
    const stack = blocks(this.#rules, result === 'topout' ? 'dim' : this.#look);
    for (let y = 1; y < board.length; y++) {
      const row = board[y];
      const start = (y - 1) * COLUMNS;
      if (phase === 'clearing' && !/[.=]/.test(row)) this.#layFullRow(row, start, clearProgress);
      else
        for (let x = 0; x < COLUMNS; x++) tiles[start + x] = row[x] === '.' ? GRID : stack[row[x]];
    }
  }

  /** It lights up once, or dims if flashing is off, and is then wiped from the middle out. */
  #layFullRow(row: string, start: number, progress: number): void {
    const sprites = blocks(this.#rules, this.#options.flash && progress < 0.25 ? 'white' : 'dim');
    const wiped = (progress - 0.25) * 8;
    for (let x = 0; x < COLUMNS; x++) {
      tiles[start + x] = Math.abs(x - 4.5) > wiped ? sprites[row[x]] : BLANK;
    }
  }

  #layPiece(at: Pick<GameView, 'piece' | 'x' | 'y' | 'rotation'>, look: Look): void {
    if (at.piece === null || at.x === null || at.y === null || at.rotation === null) return;
    const sprite = blocks(this.#rules, look)[at.piece];
    for (const [dx, dy] of SHAPES[this.#rules][at.piece][at.rotation]) {
      const y = at.y + dy - 1;
      if (y >= 0) tiles[y * COLUMNS + at.x + dx] = sprite;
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
    this.bitmap.coverTiles();
  }
}
