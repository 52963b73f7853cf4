import type { Bitmap, Colour } from './bitmap.ts';

export const GLYPH_HEIGHT = 7;
/** Five columns and a space. */
const ADVANCE = 6;

/** Sheets of glyphs, each under its characters. */
const SHEETS: Record<string, string> = {
  ABCDEFGHIJKLM: `
    .###. ####. .#### ####. ##### ##### .#### ##.## ####. ..### ##.## ##... #...#
    ##.## ##.## ##... ##.## ##... ##... ##... ##.## .##.. ...## ##.## ##... ##.##
    ##.## ##.## ##... ##.## ##... ##... ##... ##.## .##.. ...## ####. ##... #####
    ##### ####. ##... ##.## ####. ####. ##.## ##### .##.. ...## ###.. ##... #####
    ##.## ##.## ##... ##.## ##... ##... ##.## ##.## .##.. ...## ####. ##... #.#.#
    ##.## ##.## ##... ##.## ##... ##... ##.## ##.## .##.. ##.## ##.## ##... #...#
    ##.## ####. .#### ####. ##### ##... .#### ##.## ####. .###. ##.## ##### #...#`,
  NOPQRSTUVWXYZ: `
    ####. .###. ####. .###. ####. .#### ##### ##.## ##.## #...# ##.## ##.## #####
    ##.## ##.## ##.## ##.## ##.## ##... .##.. ##.## ##.## #...# ##.## ##.## ...##
    ##.## ##.## ##.## ##.## ##.## ###.. .##.. ##.## ##.## #.#.# .###. ##.## ..##.
    ##.## ##.## ####. ##.## ####. .###. .##.. ##.## ##.## ##### ..#.. .###. .###.
    ##.## ##.## ##... ##.## ##.## ..### .##.. ##.## ##.## ##### .###. .##.. .##..
    ##.## ##.## ##... .###. ##.## ...## .##.. ##.## .###. ##.## ##.## .##.. ##...
    ##.## .###. ##... ...## ##.## ####. .##.. .###. ..#.. #...# ##.## .##.. #####`,
  '0123456789:/.!-,': `
    .###. ..##. ####. ####. ##.## ##### .###. ##### .###. .###. ..... ....# ..... .##.. ..... .....
    ##.## .###. ...## ...## ##.## ##... ##... ...## ##.## ##.## .##.. ...## ..... .##.. ..... .....
    ##.## ..##. ...## ...## ##.## ####. ####. ...## ##.## ##.## .##.. ..##. ..... .##.. ..... .....
    ##.## ..##. .###. .###. ##### ...## ##.## ..##. .###. .#### ..... ..#.. ..... .##.. ####. .....
    ##.## ..##. ##... ...## ...## ...## ##.## ..##. ##.## ...## .##.. .##.. ..... ..... ..... .##..
    ##.## ..##. ##... ...## ...## ...## ##.## .##.. ##.## ...## .##.. ##... .##.. .##.. ..... .##..
    .###. .#### ##### ####. ...## ####. .###. .##.. .###. .###. ..... #.... .##.. .##.. ..... ##...`,
};

type Dot = readonly [x: number, y: number];

const GLYPHS = new Map<string, Dot[]>();
for (const [characters, sheet] of Object.entries(SHEETS)) {
  const rows = sheet.trim().split(/\n\s*/);
  for (const [place, character] of [...characters].entries()) {
    const dots = rows.flatMap((row, y) =>
      [0, 1, 2, 3, 4].filter((x) => row[place * ADVANCE + x] === '#').map((x): Dot => [x, y]),
    );
    GLYPHS.set(character, dots);
  }
}

export function textWidth(text: string): number {
  return text.length * ADVANCE - 1;
}

/** Visits each dot of a line of capitals and digits. */
export function eachDot(text: string, visit: (x: number, y: number) => void): void {
  for (let place = 0; place < text.length; place++) {
    for (const dot of GLYPHS.get(text[place]) ?? []) visit(place * ADVANCE + dot[0], dot[1]);
  }
}

export function drawText(
  bitmap: Bitmap,
  text: string,
  x: number,
  y: number,
  colour: Colour,
  scale = 1,
): void {
  if (scale === 1) eachDot(text, (dx, dy) => bitmap.dot(x + dx, y + dy, colour));
  else eachDot(text, (dx, dy) => bitmap.fill(x + dx * scale, y + dy * scale, scale, scale, colour));
}
