import type { RulesName } from '../engine/rule-set.ts';
import { Bitmap, type Colour, mix } from './bitmap.ts';
import { CELL_COLOURS, EDGE, INK, PAPER, WELL } from './palette.ts';

export const CELL = 8;

export type Look = 'plain' | 'patterned' | 'ghost' | 'dim' | 'white';

/** The 5×5 face of each block: `+` is lighter, and `-` darker. */
const PATTERNS: Record<string, string> = {
  I: '..... ----- ..... ----- .....',
  T: '..+.. ..+.. +++++ ..+.. ..+..',
  Z: '+.... .+... ..+.. ...+. ....+',
  S: '....- ...-. ..-.. .-... -....',
  J: '..... .+++. .+++. .+++. .....',
  L: '.-.-. .-.-. .-.-. .-.-. .-.-.',
  O: '..... .---. .-.-. .---. .....',
  X: '-...- .-.-. ..-.. .-.-. -...-',
  '=': '+.+.+ ..... +.+.+ ..... +.+.+',
};

function paint(rules: RulesName, cell: string, look: Look): Bitmap {
  const sprite = new Bitmap(CELL, CELL);
  const own = CELL_COLOURS[rules][cell] ?? CELL_COLOURS[rules].X;
  if (look === 'ghost') {
    sprite.fill(0, 0, CELL, CELL, WELL);
    sprite.fill(0, 0, CELL - 1, CELL - 1, mix(own, WELL, 0.35));
    sprite.fill(1, 1, CELL - 3, CELL - 3, mix(own, WELL, 0.85));
    return sprite;
  }
  const face = look === 'white' ? PAPER : mix(own, WELL, look === 'dim' ? 0.6 : 0);
  const light = mix(face, PAPER, look === 'dim' ? 0.1 : 0.55);
  const dark = mix(face, INK, 0.45);
  sprite.fill(0, 0, CELL, CELL, mix(face, INK, 0.8));
  sprite.fill(0, 0, CELL - 1, CELL - 1, mix(face, INK, 0.25));
  sprite.fill(0, 0, CELL - 2, CELL - 2, light);
  sprite.fill(1, 1, CELL - 3, CELL - 3, face);
  if (look !== 'patterned') return sprite;
  for (const [y, row] of (PATTERNS[cell] ?? PATTERNS.X).split(' ').entries()) {
    for (const [x, mark] of [...row].entries()) {
      if (mark !== '.') sprite.fill(x + 1, y + 1, 1, 1, mark === '+' ? light : dark);
    }
  }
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

const sprites = new Map<string, Record<string, Bitmap>>();

/** The sprite of each cell letter. */
export function blocks(rules: RulesName, look: Look): Record<string, Bitmap> {
  const key = `${rules} ${look}`;
  let set = sprites.get(key);
  if (!set) {
    const cells = [...Object.keys(PATTERNS), '?'];
    set = Object.fromEntries(cells.map((cell) => [cell, paint(rules, cell, look)]));
    sprites.set(key, set);
  }
  return set;
}
