// Makes the menus' font out of the glyphs that the game's pictures use.

import { writeFileSync } from 'node:fs';
import opentype from 'opentype.js';
import { GLYPH_HEIGHT, GLYPHS } from '../src/art/font.ts';

/** Font units to a dot. An em has ten dots, so a size of 20 px gives each dot two pixels. */
const DOT = 100;

const glyphs = Object.entries(GLYPHS).map(([character, { advance, dots }]) => {
  const path = new opentype.Path();
  for (const [x, y] of dots) {
    const [left, top] = [x * DOT, (GLYPH_HEIGHT - y) * DOT];
    path.moveTo(left, top);
    path.lineTo(left, top - DOT);
    path.lineTo(left + DOT, top - DOT);
    path.lineTo(left + DOT, top);
    path.close();
  }
  const unicode = character.charCodeAt(0);
  const name = `uni${unicode.toString(16).toUpperCase().padStart(4, '0')}`;
  return new opentype.Glyph({ name, unicode, advanceWidth: advance * DOT, path });
});
const missing = { name: '.notdef', advanceWidth: 6 * DOT, path: new opentype.Path() };

const font = new opentype.Font({
  familyName: 'Lockstep',
  styleName: 'Regular',
  unitsPerEm: 10 * DOT,
  // As much room above a capital as below it, so that labels stand in the middle of their buttons.
  ascender: 9 * DOT,
  descender: -2 * DOT,
  glyphs: [new opentype.Glyph(missing), ...glyphs],
});
writeFileSync('src/web/game/lockstep.otf', Buffer.from(font.toArrayBuffer()));
