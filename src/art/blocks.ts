import type { RuleSet } from '../engine/rule-set.ts';
import { Bitmap } from './bitmap.ts';
import { type Colour, cellColour, EDGE, INK, mix, PAPER, WELL } from './palette.ts';

export const CELL = 8;

/** `locked` is a stack that stands back from the piece in play, and `dim` one that is out of play. */
export type Look = 'bright' | 'locked' | 'dim' | 'ghost' | 'white';

/** The sides of a block on which the stack's outline runs. */
export const Edge = { Top: 1, Right: 2, Bottom: 4, Left: 8 } as const;

/**
 * The mark in the middle of each block: `+` is lighter, and `-` darker. The colours already differ
 * in greyscale, so three dots at most are enough.
 */
const MARKS: Record<string, string> = {
  I: '... --- ...',
  T: '... +.+ ...',
  Z: '-.. .-. ..-',
  S: '..- .-. -..',
  J: '... .+. ...',
  L: '.-. .-. .-.',
  O: '... ... ...',
  X: '... .-. ...',
  '=': '+.+ ... +.+',
  '?': '... .-. ...',
};

const DIMMING: Partial<Record<Look, number>> = { locked: 0.32, dim: 0.6 };
const OUTLINE = mix(PAPER, WELL, 0.12);

function paintGhost(own: Colour): Bitmap {
  const sprite = new Bitmap(CELL, CELL);
  sprite.fill(0, 0, CELL, CELL, WELL);
  sprite.fill(0, 0, CELL - 1, CELL - 1, mix(own, WELL, 0.35));
  sprite.fill(1, 1, CELL - 3, CELL - 3, mix(own, WELL, 0.85));
  return sprite;
}

function paint(own: Colour, look: Look, mark: string, edges: number): Bitmap {
  if (look === 'ghost') return paintGhost(own);
  const sprite = new Bitmap(CELL, CELL);
  const face = look === 'white' ? PAPER : mix(own, WELL, DIMMING[look] ?? 0);
  const isFlat = look in DIMMING;
  sprite.fill(0, 0, CELL, CELL, mix(face, INK, isFlat ? 0.45 : 0.62));
  sprite.fill(0, 0, CELL - 1, CELL - 1, face);
  const shine = mix(face, PAPER, isFlat ? 0.08 : 0.4);
  sprite.fill(0, 0, CELL - 1, 1, shine);
  sprite.fill(0, 0, 1, CELL - 1, shine);
  for (const [y, row] of mark.split(' ').entries()) {
    for (const [x, dot] of [...row].entries()) {
      if (dot !== '.') sprite.dot(x + 2, y + 2, mix(face, dot === '+' ? PAPER : INK, 0.3));
    }
  }
  if (edges & Edge.Top) sprite.fill(0, 0, CELL, 1, OUTLINE);
  if (edges & Edge.Right) sprite.fill(CELL - 1, 0, 1, CELL, OUTLINE);
  if (edges & Edge.Bottom) sprite.fill(0, CELL - 1, CELL, 1, OUTLINE);
  if (edges & Edge.Left) sprite.fill(0, 0, 1, CELL, OUTLINE);
  return sprite;
}

function emptyCell(dot: Colour): Bitmap {
  const sprite = new Bitmap(CELL, CELL);
  sprite.fill(0, 0, CELL, CELL, WELL);
  sprite.dot(3, 3, dot);
  return sprite;
}

/** An empty cell with the grid's dot, and one with nothing to show. */
export const GRID: Bitmap = emptyCell(mix(WELL, EDGE, 0.3));
export const BLANK: Bitmap = emptyCell(WELL);

/** By cell letter. */
type Sprites = Record<string, Bitmap>;

/** The blocks of one rule set, with or without their marks. Each is painted once. */
class BlockSet {
  readonly #ruleSet: RuleSet;
  readonly #isMarked: boolean;
  readonly #painted: Record<Look, Sprites[]> = {
    bright: [],
    locked: [],
    dim: [],
    ghost: [],
    white: [],
  };

  constructor(ruleSet: RuleSet, isMarked: boolean) {
    this.#ruleSet = ruleSet;
    this.#isMarked = isMarked;
  }

  /** @param edges A mask of `Edge`. */
  sprites(look: Look, edges = 0): Sprites {
    this.#painted[look][edges] ??= Object.fromEntries(
      Object.entries(MARKS).map(([cell, mark]) => [
        cell,
        paint(
          cellColour(this.#ruleSet, cell),
          look,
          this.#isMarked && look !== 'white' ? mark : '',
          edges,
        ),
      ]),
    );
    return this.#painted[look][edges];
  }
}

export type { BlockSet };

const sets = new Map<RuleSet, BlockSet[]>();

export function blocks(ruleSet: RuleSet, isMarked = false): BlockSet {
  const pair = sets.get(ruleSet) ?? [new BlockSet(ruleSet, false), new BlockSet(ruleSet, true)];
  sets.set(ruleSet, pair);
  return pair[Number(isMarked)];
}
