// The parts that every game's picture is made of: fields, previews and panels.

import type { ActivePiece, GameView, PieceLetter } from '../engine/game.ts';
import { isFull } from '../engine/geometry.ts';
import { byRules } from '../engine/index.ts';
import { type Cell, COLUMNS, type RuleSet } from '../engine/rule-set.ts';
import type { Bitmap, SceneBitmap } from './bitmap.ts';
import { BLANK, type BlockSet, blocks, CELL, Edge, GRID, type Look } from './blocks.ts';
import { drawText, GLYPH_HEIGHT, textWidth } from './font.ts';
import { type Colour, EDGE, INK, MUTED, PANEL, PAPER, WELL, YELLOW } from './palette.ts';

/** What a picture needs beyond a trace line. */
export interface DrawOptions {
  /** The game's own, which chooses the scene. Left out, it is DX's. */
  ruleSet?: RuleSet;
  /** Ultra's clock and the lines of 40 Lines count down. */
  mode?: string;
  patterns?: boolean;
  /** Whether cleared rows and locked pieces may turn white. */
  flash?: boolean;
  /** How far each side's line clear has got, from 0 to 1. */
  clearing?: readonly number[];
  /** The piece that has just locked. */
  locked?: ActivePiece;
  /** Where a drill wants the piece. */
  target?: ActivePiece;
  hideField?: boolean;
  hideNext?: boolean;
  /** Words across the player's field, in capitals, and across the opponent's. */
  banner?: string;
  opponentBanner?: string;
  /** Up to three capitals over each field of a match. */
  sideNames?: readonly string[];
}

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

interface FieldStyle {
  /** In a match, 1 for the opponent's. */
  side?: number;
  ghostY?: number;
  /** Whether the locked stack is dimmed and has an outline. */
  isOutlined?: boolean;
}

/** The sides of a block that face an empty cell. */
function openEdges(board: readonly string[], x: number, y: number): number {
  const row = board[y];
  return (
    (board[y - 1][x] === '.' ? Edge.Top : 0) |
    (x < COLUMNS - 1 && row[x + 1] === '.' ? Edge.Right : 0) |
    (y < board.length - 1 && board[y + 1][x] === '.' ? Edge.Bottom : 0) |
    (x > 0 && row[x - 1] === '.' ? Edge.Left : 0)
  );
}

/** Draws for one rule set with one set of options. */
export class Painter {
  readonly bitmap: SceneBitmap;
  readonly ruleSet: RuleSet;
  readonly #options: DrawOptions;
  readonly #blocks: BlockSet;

  constructor(bitmap: SceneBitmap, ruleSet: RuleSet, options: DrawOptions) {
    this.bitmap = bitmap;
    this.ruleSet = ruleSet;
    this.#options = options;
    this.#blocks = blocks(ruleSet, options.patterns !== false);
  }

  /** Paints the frames, panels and previews, if any value that they show has changed. */
  surroundings(shown: readonly unknown[], paint: () => void): void {
    const { hideNext, hideField, patterns } = this.#options;
    const look = `${patterns} ${hideNext || hideField}`;
    this.bitmap.paintRows(0, this.bitmap.height, `${look} ${shown.join()}`, paint);
  }

  /** A panel that is painted apart from the surroundings, whenever its own value changes. */
  counter(x: number, y: number, width: number, height: number, label: string, value: string): void {
    this.bitmap.paintRows(y, height, label + value, () =>
      this.panel(x, y, width, height, label, value),
    );
  }

  /** A box with clipped corners, an outline and a rim. No pixel is painted twice. */
  box(x: number, y: number, width: number, height: number): void {
    this.#outline(x, y, width, height, 1, INK);
    this.#outline(x + 1, y + 1, width - 2, height - 2, 0, EDGE);
    this.bitmap.fill(x + 2, y + 2, width - 4, height - 4, PANEL);
  }

  /** The frame round so many rows of cells. The point is the corner of the first. */
  frame(left: number, top: number, rows: number, thickness = FRAME): void {
    const height = rows * CELL;
    for (const [ring, colour] of [WELL, MUTED, INK].slice(-thickness).entries()) {
      const out = ring + 1;
      const clip = out === thickness ? 1 : 0;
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
    const { rotation } = this.ruleSet.spawn(piece);
    const cells = SHAPES[this.ruleSet.id][piece][rotation];
    const middle = (axis: 0 | 1): number => {
      const along = cells.map((cell) => cell[axis]);
      return ((Math.min(...along) + Math.max(...along) + 1) * CELL) / 2;
    };
    const [left, top] = [centreX - middle(0), centreY - middle(1)];
    const sprite = this.#blocks.sprites('bright')[piece];
    for (const [x, y] of cells) this.bitmap.stamp(sprite, left + x * CELL, top + y * CELL);
  }

  /** A field's cells with its active piece. The point is the corner of row 1. */
  field(view: GameView, left: number, top: number, style: FieldStyle = {}): void {
    const { side = 0, ghostY, isOutlined = false } = style;
    const above = this.ruleSet.rowsShownAbove;
    const cells = (above + view.board.length - 1) * COLUMNS;
    const { hideField, locked, target, flash, clearing } = this.#options;
    for (let cell = 0; cell < (hideField ? cells : above * COLUMNS); cell++) tiles[cell] = BLANK;
    if (!hideField) {
      this.#layStack(view, clearing?.[side] ?? 0, isOutlined);
      if (target) this.#layPiece(target, 'ghost');
      if (ghostY !== undefined) this.#layPiece({ ...view, y: ghostY }, 'ghost');
      if (locked && flash && view.phase === 'flash') this.#layPiece(locked, 'white');
      this.#layPiece(view, 'bright');
    }
    for (let cell = 0; cell < cells; cell++) {
      const x = cell % COLUMNS;
      const y = (cell - x) / COLUMNS - above;
      this.bitmap.tile(side * cells + cell, tiles[cell], left + x * CELL, top + y * CELL);
    }
  }

  #layStack({ board, phase, result }: GameView, clearProgress: number, isOutlined: boolean): void {
    const look = result === 'topout' ? 'dim' : isOutlined ? 'locked' : 'bright';
    const plain = this.#blocks.sprites(look);
    for (let y = 1; y < board.length; y++) {
      const row = board[y];
      const start = (this.ruleSet.rowsShownAbove + y - 1) * COLUMNS;
      if (phase === 'clearing' && isFull(row)) {
        this.#layFullRow(row, start, clearProgress);
        continue;
      }
      for (let x = 0; x < COLUMNS; x++) {
        if (row[x] === '.') tiles[start + x] = GRID;
        else if (!isOutlined) tiles[start + x] = plain[row[x]];
        else tiles[start + x] = this.#blocks.sprites(look, openEdges(board, x, y))[row[x]];
      }
    }
  }

  /** It lights up once, or dims if flashing is off, and is then wiped from the middle out. */
  #layFullRow(row: string, start: number, progress: number): void {
    const sprites = this.#blocks.sprites(this.#options.flash && progress < 0.25 ? 'white' : 'dim');
    const wiped = (progress - 0.25) * 8;
    for (let x = 0; x < COLUMNS; x++) {
      tiles[start + x] = Math.abs(x - 4.5) > wiped ? sprites[row[x]] : BLANK;
    }
  }

  #layPiece(at: Pick<GameView, 'piece' | 'x' | 'y' | 'rotation'>, look: Look): void {
    if (at.piece === null || at.x === null || at.y === null || at.rotation === null) return;
    const sprite = this.#blocks.sprites(look)[at.piece];
    for (const [dx, dy] of SHAPES[this.ruleSet.id][at.piece][at.rotation]) {
      const y = at.y + dy - 1 + this.ruleSet.rowsShownAbove;
      if (y >= 0) tiles[y * COLUMNS + at.x + dx] = sprite;
    }
  }

  /** Words across a field, one to a line. */
  banner(text: string | undefined, left: number, centreY: number): void {
    if (!text) return;
    const words = text.split(' ');
    const scale = words.every((word) => textWidth(word) * 2 < FIELD_WIDTH) ? 2 : 1;
    const line = GLYPH_HEIGHT * scale + 4;
    const height = words.length * line + 8;
    const top = centreY - (height >> 1);
    this.bitmap.fill(left, top, FIELD_WIDTH, height, YELLOW);
    this.bitmap.fill(left, top + 1, FIELD_WIDTH, height - 2, INK);
    for (const [index, word] of words.entries()) {
      const x = left + ((FIELD_WIDTH - textWidth(word) * scale) >> 1);
      drawText(this.bitmap, word, x, top + 6 + index * line, PAPER, scale);
    }
    this.bitmap.coverTiles();
  }
}
