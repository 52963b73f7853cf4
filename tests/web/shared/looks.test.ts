import { expect, test } from 'vitest';
import { drawBackdrop, landscapeFor } from '../../../src/art/backdrop.ts';
import { Bitmap } from '../../../src/art/bitmap.ts';
import { blocks } from '../../../src/art/blocks.ts';
import { CELL_COLOURS, PAPER, RED } from '../../../src/art/palette.ts';
import { SceneBitmap } from '../../../src/art/scene-bitmap.ts';
import { drawScene, dxPanels, ghostRow } from '../../../src/art/scenes.ts';
import { RULE_SETS } from '../../../src/engine/index.ts';
import { parseInputs } from '../../../src/index.ts';
import { resolveReplay } from '../../../src/replay/replay.ts';
import { Session } from '../../../src/web/game/play/session.ts';
import { parseNotes } from '../../../src/web/shared/sound/notes.ts';
import { TUNES } from '../../../src/web/shared/sound/tunes.ts';
import { played } from '../../support.ts';

const grey = (pixel) =>
  0.299 * (pixel & 0xff) + 0.587 * ((pixel >> 8) & 0xff) + 0.114 * ((pixel >> 16) & 0xff);

test.each(['dx', 'tgm1'])(
  'the pieces of %s differ in greyscale, and each has its own pattern',
  (rules) => {
    const greys = [...'ITZSJLO']
      .map((piece) => grey(blocks(rules, 'plain')[piece].pixels[27]))
      .sort((a, b) => a - b);
    expect(Math.min(...greys.slice(1).map((value, index) => value - greys[index]))).toBeGreaterThan(
      15,
    );
    const patterns = [...'ITZSJLO'].map((piece) =>
      Array.from(
        blocks(rules, 'patterned')[piece].pixels,
        (pixel) => pixel === CELL_COLOURS[rules][piece],
      ).join(),
    );
    expect(new Set(patterns).size).toBe(7);
  },
);

test("TGM's I is red", () => expect(blocks('tgm1', 'plain').I.pixels[27]).toBe(RED));

test.each([
  ['dx', 15],
  ['tgm1', 17],
])('with flashing off, no frame of a %s clear turns the field white', (rules, y) => {
  const start = {
    board: Array(4).fill('XXXXXXXXX.'),
    active: { piece: 'I', x: 7, y, rotation: 1 },
  };
  const session = new Session(resolveReplay({ rules, start }));
  const whitest = { true: 0, false: 0 };
  for (const buttons of parseInputs('1:D 45:.')) {
    session.step(buttons);
    for (const flash of [true, false]) {
      const bitmap = new SceneBitmap(176, 194);
      drawScene(bitmap, session.game.view(), { ...session.drawOptions(), flash });
      const white = bitmap.pixels.filter(
        (pixel, index) => pixel === PAPER && index % 176 < 86,
      ).length;
      whitest[flash] = Math.max(whitest[flash], white);
    }
  }
  expect([whitest.true > 1000, whitest.false]).toEqual([true, 0]);
});

test("the panels show the original's limits", () => {
  const view = played({ start: { score: 12_345_678, lines: 100_007 } }, '61:.').view();
  expect(dxPanels(view, 'marathon').map(([, value]) => value)).toEqual([
    '9999999',
    '00007',
    '00',
    '00:01',
  ]);
  expect(dxPanels(view, 'ultra')[3][1]).toBe('02:59');
});

test('the ghost shows below level 100', () => {
  expect(
    [99, 100].map((level) => ghostRow(played({ rules: 'tgm1', seed: 1, level }, '171:.').view())),
  ).toEqual([18, undefined]);
});

test.each([...'IOTLJSZ'])("TGM's preview of %s stands over the columns of its spawn", (piece) => {
  const columns = (inputs, top, bottom) => {
    const bitmap = new SceneBitmap(144, 194);
    const view = played({ rules: 'tgm1', start: { pieces: piece } }, inputs).view();
    drawScene(bitmap, view, { patterns: false });
    const isPiece = (index) => bitmap.pixels[index] === CELL_COLOURS.tgm1[piece];
    const found = [...bitmap.pixels.keys()].slice(top * 144, bottom * 144).filter(isPiece);
    return new Set(found.map((index) => index % 144).filter((x) => x < 86));
  };
  const spawned = columns('171:.', 31, 47);
  expect(spawned.size).toBeGreaterThan(0);
  expect(columns('1:.', 0, 26)).toEqual(spawned);
});

test('the backdrop changes every five levels', () => {
  const pictures = Array.from({ length: 31 }, (_, level) => {
    const bitmap = new Bitmap(40, 40);
    drawBackdrop(bitmap, landscapeFor(RULE_SETS.dx, level));
    return bitmap.pixels.join();
  });
  expect(pictures.map((picture) => pictures.indexOf(picture))).toEqual(
    pictures.map((_, level) => level - (level % 5)),
  );
});

test.each(TUNES)('the parts of $name stay in step', ({ parts }) => {
  const steps = (score) => parseNotes(score).reduce((sum, [, length]) => sum + length, 0);
  const bars = parts.flatMap(({ score }) => score.split('|').map(steps));
  expect(new Set(bars).size).toBe(1);
  expect(parts.map(({ score }) => steps(parts[0].score) % steps(score))).toEqual(
    parts.map(() => 0),
  );
  expect(parseNotes('a4 a5:2 r')).toEqual([
    [440, 1],
    [880, 2],
    [0, 1],
  ]);
});

test('TGM sounds an initial rotation that succeeds, and each landing', () => {
  const cuesOf = (inputs, board = []) => {
    const session = new Session(
      resolveReplay({ rules: 'tgm1', mode: '20g', start: { pieces: 'T', board } }),
    );
    return [...parseInputs(inputs)].flatMap((buttons) => {
      session.step(buttons);
      return session.cues.map((cue) => `${session.game.frame} ${cue}`);
    });
  };
  expect(cuesOf('201:B')).toEqual([
    '1 ready',
    '100 go',
    '171 initialRotation',
    '172 landing',
    '201 lock',
  ]);
  expect(cuesOf('171:B', ['....X.....', ...Array(20).fill('..........')])).toEqual([
    '1 ready',
    '100 go',
  ]);
});
