import { readFileSync } from 'node:fs';
import opentype from 'opentype.js';
import { expect, test } from 'vitest';
import { GLYPHS } from '../../../src/art/font.ts';

test("the menus' font has the pictures' glyphs; if not, run npm run build:font", () => {
  const file = Uint8Array.from(readFileSync('src/web/game/lockstep.otf'));
  const font = opentype.parse(file.buffer);
  for (const [character, glyph] of Object.entries(GLYPHS)) {
    const { advanceWidth, path } = font.charToGlyph(character);
    const dots = path.commands
      .filter(({ type }) => type === 'M')
      .map(({ x, y }) => [x / 100, 7 - y / 100]);
    expect({ advance: advanceWidth / 100, dots }, character).toEqual(glyph);
  }
});
