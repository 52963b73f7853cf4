import { expect, test } from 'vitest';
import { drawBackdrop, landscapeFor } from '../../src/art/backdrop.ts';
import { Bitmap, SceneBitmap } from '../../src/art/bitmap.ts';
import { blocks } from '../../src/art/blocks.ts';
import { GLYPHS } from '../../src/art/font.ts';
import { CYAN, cellColour, PAPER, RED } from '../../src/art/palette.ts';
import { drawScene, dxPanels, fieldCorner, ghostRow, sceneSize } from '../../src/art/scenes.ts';
import { cellsOf } from '../../src/engine/geometry.ts';
import { RULE_SETS } from '../../src/engine/index.ts';
import { parseInputs } from '../../src/index.ts';
import { resolveReplay } from '../../src/replay/replay.ts';
import { Session } from '../../src/web/game/play/session.ts';
import { TUNES } from '../../src/web/shared/sound/music.ts';
import { parseNotes } from '../../src/web/shared/sound/synth.ts';
import { played } from '../support.ts';

const { dx: DX, tgm1: TGM } = RULE_SETS;
const ACE = TGM.withKicks('ace');

const grey = (pixel) =>
  0.299 * (pixel & 0xff) + 0.587 * ((pixel >> 8) & 0xff) + 0.114 * ((pixel >> 16) & 0xff);

test.each([
  ['DX', DX, 'bright', 15],
  ['TGM', TGM, 'bright', 15],
  ["TGM's stack", TGM, 'locked', 10],
  ['ACE', ACE, 'bright', 15],
])('the pieces of %s differ in greyscale, and each has its own mark', (_, rules, look, step) => {
  const greys = [...'ITZSJLO']
    .map((piece) => grey(blocks(rules).sprites(look)[piece].pixels[27]))
    .sort((a, b) => a - b);
  expect(Math.min(...greys.slice(1).map((value, index) => value - greys[index]))).toBeGreaterThan(
    step,
  );
  const patterns = [...'ITZSJLO'].map((piece) =>
    Array.from(
      blocks(rules, true).sprites(look)[piece].pixels,
      (pixel, at) => pixel === blocks(rules).sprites(look)[piece].pixels[at],
    ).join(),
  );
  expect(new Set(patterns).size).toBe(7);
});

test("TGM's I is red", () => expect(blocks(TGM).sprites('bright').I.pixels[27]).toBe(RED));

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
      const bitmap = new SceneBitmap(176, 180);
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
  expect(dxPanels({ ...view, frame: 75 }, '40lines')[3][1]).toBe('00:01.25');
});

test('the ghost shows below level 100', () => {
  expect(
    [99, 100].map((level) => ghostRow(played({ rules: 'tgm1', seed: 1, level }, '171:.').view())),
  ).toEqual([18, undefined]);
});

test.each([...'IOTLJSZ'])("TGM's preview of %s stands over the columns of its spawn", (piece) => {
  const columns = (inputs, top, bottom) => {
    const bitmap = new SceneBitmap(144, 180);
    const view = played({ rules: 'tgm1', start: { pieces: piece } }, inputs).view();
    drawScene(bitmap, view, { ruleSet: TGM, patterns: false });
    const isPiece = (index) => bitmap.pixels[index] === cellColour(TGM, piece);
    const found = [...bitmap.pixels.keys()].slice(top * 144, bottom * 144).filter(isPiece);
    return new Set(found.map((index) => index % 144).filter((x) => x < 86));
  };
  const spawned = columns('171:.', 18, 34);
  expect(spawned.size).toBeGreaterThan(0);
  expect(columns('1:.', 0, 18)).toEqual(spawned);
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

/** The pixel at this place of the cell at x and y of a TGM field. */
function tgmPicture(setup, inputs) {
  const game = played({ rules: 'tgm1', ...setup }, inputs);
  const bitmap = new SceneBitmap(...sceneSize(game.view(), game.ruleSet));
  drawScene(bitmap, game.view(), { ruleSet: game.ruleSet, patterns: false });
  const [left, top] = fieldCorner(game.view(), game.ruleSet);
  return (x, y, dx = 3, dy = 3) =>
    bitmap.pixels[(top + (y - 1) * 8 + dy) * 144 + left + x * 8 + dx];
}

test('ACE draws its piece above the field, in its own colour', () => {
  const at = tgmPicture({ kicks: 'ace', start: { pieces: 'I' } }, '171:.');
  expect([2, 3, 6, 7].map((x) => at(x, -1) === CYAN)).toEqual([false, true, true, false]);
});

test.each([...'ITZSJLO'])('ACE draws all four blocks of an initially rotated %s', (pieces) => {
  for (const turn of 'AB') {
    const game = played({ rules: 'tgm1', kicks: 'ace', start: { pieces } }, `171:${turn}`);
    const at = tgmPicture({ kicks: 'ace', start: { pieces } }, `171:${turn}`);
    const colour = blocks(ACE).sprites('bright')[pieces].pixels[27];
    const cells = cellsOf(ACE, game.view());
    expect(cells.map(([x, y]) => at(x, y))).toEqual(Array(4).fill(colour));
  }
});

test('TGM dims its stack, and outlines it where it meets empty cells', () => {
  const at = tgmPicture({ start: { pieces: 'O', board: ['OO........'] } }, '171:.');
  expect(grey(at(0, 20))).toBeLessThan(grey(at(4, 1)) - 40);
  const isOutline = (...place) => grey(at(...place)) > 200;
  const sides = {
    top: [0, 20, 3, 0],
    open: [1, 20, 7, 3],
    between: [0, 20, 7, 3],
    floor: [0, 20, 3, 7],
  };
  expect(Object.keys(sides).filter((side) => isOutline(...sides[side]))).toEqual(['top', 'open']);
});

test('any two capitals or digits but O and 0 differ, and those that are easily confused by four dots or more', () => {
  const dots = (character) => GLYPHS[character].dots.map(String);
  const all = [...'ABCDEFGHIJKLMNPQRSTUVWXYZ0123456789'];
  expect(new Set(all.map((character) => dots(character).join(' '))).size).toBe(35);
  for (const [a, b] of ['S5', 'NH', 'NM', 'Z2', 'G6'].map((pair) => [...pair].map(dots))) {
    expect(
      [...a, ...b].filter((dot) => a.includes(dot) !== b.includes(dot)).length,
    ).toBeGreaterThan(3);
  }
});
