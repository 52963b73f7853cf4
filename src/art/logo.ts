import { DX } from '../engine/dx/rule-set.ts';
import { Bitmap } from './bitmap.ts';
import { blocks, CELL } from './blocks.ts';
import { drawText } from './font.ts';
import { INK, PAPER } from './palette.ts';

// biome-ignore format: a picture
const LETTERS = [
  'IIIII.OOO..Z...Z',
  '..T...L..S..Z.Z.',
  '..T...L..S...J..',
  '..T...L..S..Z.Z.',
  '..T...OOO..Z...Z',
];

export function drawLogo(): Bitmap {
  const bitmap = new Bitmap(LETTERS[0].length * CELL + 4, 66);
  const cells = LETTERS.flatMap((row, y) =>
    [...row].flatMap((cell, x) =>
      cell === '.' ? [] : [{ cell, x: 1 + x * CELL, y: 1 + y * CELL }],
    ),
  );
  for (const { x, y } of cells) bitmap.fill(x - 1, y - 1, CELL + 2, CELL + 3, INK);
  for (const { cell, x, y } of cells) bitmap.stamp(blocks(DX).sprites('bright')[cell], x, y);
  for (const [place, letter] of [...'LOCKSTEP'].entries()) {
    const x = 4 + place * 16;
    for (const dx of [-1, 0, 1])
      for (const dy of [-1, 0, 2]) drawText(bitmap, letter, x + dx, 49 + dy, INK, 2);
    drawText(bitmap, letter, x, 49, PAPER, 2);
  }
  return bitmap;
}
