import { basename } from 'node:path';

const TILE_SIZE = 8;

/** The characters for colours 0–3 of a palette. */
const INKS = '.-+#';

interface Line {
  /** The file and line number, for errors. */
  readonly where: string;
  readonly words: readonly string[];
}

/**
 * Turns a sheet of tiles drawn in text into assembly.
 *
 * A sheet is a series of strips. A strip is a line of tile numbers (`$B0`, or one character for
 * its ASCII code) over eight lines that draw those tiles side by side. `;` starts a comment line.
 * `art/font.tiles` becomes `font_tiles`: a count, then each tile's number and its 16 bytes.
 */
export function tilesToAssembly(name: string, sheet: string): string {
  const lines: Line[] = sheet
    .split('\n')
    .map((text, index) => ({ where: `${name}:${index + 1}`, words: text.trim().split(/\s+/) }))
    .filter(({ words: [first] }) => first && !first.startsWith(';'));

  const tiles: number[][] = [];
  for (let head = lines.shift(); head; head = lines.shift()) {
    tiles.push(...parseStrip(head, lines.splice(0, TILE_SIZE)));
  }

  return [
    '.area _CODE',
    `_${basename(name, '.tiles')}_tiles::`,
    `.db ${tiles.length}`,
    ...tiles.map((bytes) => `.db ${bytes.join(', ')}`),
    '',
  ].join('\n');
}

function parseStrip(head: Line, rows: readonly Line[]): number[][] {
  if (rows.length < TILE_SIZE) throw new Error(`${head.where}: a strip needs ${TILE_SIZE} rows.`);
  const uneven = rows.find((row) => row.words.length !== head.words.length);
  if (uneven) throw new Error(`${uneven.where}: expected ${head.words.length} tiles.`);

  return head.words.map((label, column) => [
    parseTileNumber(label, head.where),
    ...rows.flatMap((row) => parsePixels(row.words[column] ?? '', row.where)),
  ]);
}

function parseTileNumber(label: string, where: string): number {
  if (/^[!-~]$/.test(label)) return label.charCodeAt(0);
  if (/^\$[0-9A-F]{2}$/.test(label)) return Number.parseInt(label.slice(1), 16);
  throw new Error(`${where}: "${label}" is neither one character nor a number such as $B0.`);
}

/** A row of a tile is two bytes: the low bits of its colours, then the high bits. */
function parsePixels(pixels: string, where: string): number[] {
  const colours = [...pixels].map((ink) => INKS.indexOf(ink));
  if (colours.length !== TILE_SIZE || colours.includes(-1)) {
    throw new Error(`${where}: "${pixels}" is not ${TILE_SIZE} pixels, each one of ${INKS}`);
  }
  return [0, 1].map((plane) =>
    colours.reduce((byte, colour) => (byte << 1) | ((colour >> plane) & 1), 0),
  );
}
