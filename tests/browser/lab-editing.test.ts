import { describe, expect, test } from 'vitest';
import { parseMovie } from '../../src/formats/bk2.ts';
import { parseFumen } from '../../src/formats/fumen.ts';
import { parseReplay } from '../../src/index.ts';
import { played } from '../support.ts';
import { button, click, frames } from './game.ts';
import {
  cursor,
  drop,
  enter,
  eventually,
  linkTo,
  newsAfter,
  openStill,
  saved,
  showPanel,
  table,
  verdict,
} from './lab-support.ts';
import { useApp } from './support.ts';

const app = useApp();
const inputsOf = async (page) => parseReplay(await saved(page)).inputs;
const cell = (page, x, y) => page.getByRole('button', { name: `Column ${x}, row ${y}:` });
const press = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};

describe('Space plays, as the screen says', () => {
  test.each([
    ['a click on Take over', (page) => button(page, 'Take over').click()],
    ['Enter on Take over', (page) => button(page, 'Take over').press('Enter')],
  ])('after %s', async (_, takeOver) => {
    const page = await openStill(app, linkTo({}));
    await eventually(() => verdict(page)).toContain('In lockstep');
    await takeOver(page);
    await frames(page, 10);
    await press(page, 'Escape', 'Comma', 'Comma', 'Space');
    await frames(page, 1);
    expect([await cursor(page), await inputsOf(page)]).toEqual([9, '10:.']);
  });

  test.each([
    ['a cell of the grid', (page) => button(page, 'Left on frame 2'), '1:. 1:L 7:.'],
    ['Insert', (page) => button(page, 'Insert a frame'), '10:.'],
    ['the label of a check box', (page) => page.getByText('All buttons'), '9:.'],
  ])('after a click on %s, which Enter does not press again either', async (_, control, inputs) => {
    const page = await openStill(app, linkTo({ rules: 'tgm1', inputs: '9:.' }));
    await control(page).click();
    const at = await cursor(page);
    await press(page, 'Enter', 'Space');
    await frames(page, 2);
    expect([await cursor(page), await inputsOf(page)]).toEqual([at + 2, inputs]);
  });

  test('but presses a cell that the arrows have led to', async () => {
    const page = await openStill(app, linkTo({ inputs: '9:.' }));
    await click(page, 'Left on frame 2');
    await press(page, 'ArrowRight', 'Space', 'ArrowLeft', 'Space');
    expect(await inputsOf(page)).toBe('2:. 1:L 6:.');
  });
});

test("a position is not shared under the demo's title, and can be given its own", async () => {
  const page = await app.open('lab/');
  const title = () => page.locator('.title .name').innerText();
  expect(await title()).toBe('Wall climbing');
  await showPanel(page, 'Position');
  await click(page, 'Clear');
  const { meta, comment } = parseReplay(await saved(page));
  expect([await title(), meta?.title, comment]).toEqual(['Untitled', undefined, undefined]);

  await showPanel(page, 'Files');
  await enter(page, 'Title', 'My <b>well</b>');
  await click(page, 'Left on frame 19');
  expect(parseReplay(await saved(page)).meta.title).toBe('My <b>well</b>');
  await page.reload();
  expect(await title()).toBe('My <b>well</b>');
});

test.each([
  [['End', '0'], 12_000],
  [['End', 'Backspace'], 120],
  [['Home', 'Delete'], 200],
])('a number can be edited round its own comma: %j', async (keys, score) => {
  const page = await app.open(linkTo({ start: { score: 1200 } }));
  await showPanel(page, 'Position');
  for (const key of [...keys, 'Enter']) await page.getByLabel('Score').press(key);
  expect(parseReplay(await saved(page)).start.score).toBe(score);
});

test('an error goes with its cause', async () => {
  const page = await app.open(linkTo({ inputs: '9:.' }));
  const errors = () => page.getByRole('alert').count();
  const goes = async (cause, remedy) => {
    await cause();
    await eventually(errors).toBe(1);
    await remedy();
    expect(await errors()).toBe(0);
  };
  const badFile = () => drop(page, 'bad.json', '{');
  await goes(badFile, () => click(page, 'New', 'Marathon'));
  await goes(badFile, () => click(page, 'Undo'));
  await goes(badFile, () => click(page, 'Quirks', 'Bench'));

  await showPanel(page, 'Position');
  await goes(
    () => enter(page, 'Level', 31),
    () => click(page, 'New', 'Marathon'),
  );
  expect(await page.getByLabel('Level').inputValue()).toBe('0');

  await showPanel(page, 'Files');
  await goes(
    () => click(page, 'Open the text'),
    () => page.getByLabel('A fumen, a link').fill('v115@'),
  );
});

test('a quick stroke paints every cell on its way, even if it ends off the board', async () => {
  const page = await app.open(linkTo({}));
  await showPanel(page, 'Position');
  const middleOf = async (x, y) => {
    const box = await cell(page, x, y).boundingBox();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  await cell(page, 8, 16).hover();
  await page.mouse.down();
  await page.mouse.move(...(await middleOf(8, 18)));
  const [x, y] = await middleOf(0, 18);
  await page.mouse.move(x - 60, y);
  await page.mouse.up();
  expect(parseReplay(await saved(page)).start.board).toEqual([
    '........X.',
    '........X.',
    'XXXXXXXXX.',
  ]);
});

test('what is typed stays through a change of tab', async () => {
  const page = await app.open('lab/');
  await showPanel(page, 'Files');
  await page.getByLabel('A fumen, a link').fill('v115@');
  await enter(page, 'Fumen’s page', 3);
  await showPanel(page, 'State');
  await click(page, 'Quirks');
  await enter(page, 'Lines', 12);
  await enter(page, 'Seed', 34);
  await click(page, 'Bench');
  await showPanel(page, 'Files');
  const values = (...labels) =>
    Promise.all(labels.map((label) => page.getByRole('textbox', { name: label }).inputValue()));
  expect(await values('A fumen, a link', 'Fumen’s page')).toEqual(['v115@', '3']);
  await click(page, 'Quirks');
  expect(await values('Lines', 'Seed')).toEqual(['12', '34']);
});

test("the overlay's centres stay with a piece that turns and shifts in one frame", async () => {
  const start = { active: { piece: 'T', x: 3, y: 6, rotation: 0 } };
  const page = await app.open(linkTo({ start, inputs: '1:RA' }, 1));
  await page.locator('.screens .centre').first().waitFor();
  const centres = await page.locator('.screens .centre').evaluateAll((marks) =>
    marks.map((mark) => {
      const { x, y, width, height } = mark.getBBox();
      return [x + width / 2, y + height / 2].map((value) => value.toFixed(1)).join();
    }),
  );
  // The T's middle cell is now in column 5 of row 7, and its nub points right.
  expect(centres).toEqual(['5.5,7.5', '6.5,7.5']);
});

test('a position is painted, a turn is asked about and tried, and all of it undoes', async () => {
  const page = await app.open(linkTo({}));
  await showPanel(page, 'Position');
  await cell(page, 0, 18).hover();
  await page.mouse.down();
  for (const x of [1, 2]) await cell(page, x, 18).hover();
  await page.mouse.up();
  await page.getByLabel('S', { exact: true }).check();
  await cell(page, 9, 18).focus();
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Space');
  await page.getByLabel('Piece in play').selectOption('T');
  await button(page, 'Turn the piece anticlockwise').click();
  await page.getByLabel('Move piece').check();
  await cell(page, 0, 11).click();
  await enter(page, 'Queue, from the preview on', 'o i');
  await enter(page, 'Level', 31);
  await page.getByText('Use 0 to 30').waitFor();
  await enter(page, 'Level', 7);
  await enter(page, 'Score', '1,200');

  await showPanel(page, 'Turn');
  await page.getByText('Blocked by the left wall').first().waitFor();
  await button(page, 'Press A').click();
  expect(await page.locator('.story.present').innerText()).toContain('a kick of 1 right and 1 up');
  await button(page, 'Right on frame 3').click();
  const start = {
    board: ['.........S', 'XXX.......'],
    pieces: 'OI',
    score: 1200,
    active: { piece: 'T', x: -1, y: 10, rotation: 1 },
  };
  expect(parseReplay(await saved(page))).toMatchObject({ level: 7, start, inputs: '1:A 1:. 1:R' });
  await eventually(() => table(page)).toMatchObject({
    x: ['1', '1'],
    y: ['9', '9'],
    held: ['R', 'R'],
  });
  expect(parseMovie(await saved(page, 'BizHawk movie .bk2'))).toMatchObject({ level: 7, start });
  expect(parseFumen(await saved(page, 'Fumen .fumen')).replay.start.active).toEqual({
    piece: 'T',
    x: 1,
    y: 9,
    rotation: 2,
  });

  for (let edit = 0; edit < 9; edit++) await page.keyboard.press('Control+z');
  expect(parseReplay(await saved(page)).start.board).toEqual(['XXX.......']);
});

test("the lab's keys work straight after a choice from a list", async () => {
  const page = await app.open(linkTo({ inputs: '5:.' }));
  await page.getByLabel('Speed').press('Period');
  expect(await cursor(page)).toBe(1);
  await showPanel(page, 'Position');
  const piece = page.getByLabel('Piece in play');
  await piece.selectOption('T');
  await piece.press('Control+z');
  expect(await piece.inputValue()).toBe('None');
});

test('an edited comment keeps its lines', async () => {
  const page = await app.open(linkTo({ comment: 'One\nTwo' }));
  await showPanel(page, 'Files');
  for (const key of ['Control+End', 'Enter', '3']) await page.getByLabel('Comment').press(key);
  expect(parseReplay(await saved(page)).comment).toBe('One\nTwo\n3');
});

test('a saved state refuses a timing with the reason, and can be made a position', async () => {
  const start = { active: { piece: 'O', x: 3, y: 16, rotation: 0 } };
  // At this level, the margin does not lengthen a short lock delay past the rest so far.
  const state = played({ level: 20, start }, '10:.').save();
  const page = await app.open(linkTo({ start: { state }, inputs: '5:L' }));
  await showPanel(page, 'Timing');
  const refusal = (label, value) => newsAfter(page, () => enter(page, label, value));
  expect(await refusal('Lock delay', 7)).toContain('rest must be below the lock delay, 7');
  await page.getByLabel('Value to change').selectOption('lockDelay');
  expect(await refusal('Engine (ROM: 32)', 8)).toContain('rest must be below the lock delay, 8');
  expect(parseReplay(await saved(page))).toMatchObject({
    timing: { lockDelay: 32 },
    meta: { engineOnly: { value: 33 } },
    inputs: '5:L',
  });

  await showPanel(page, 'Position');
  const news = await newsAfter(page, () => button(page, 'Start from frame 10').click());
  expect(news).toContain('the pieces after the queue may differ');
  expect(parseReplay(await saved(page))).toMatchObject({ start, inputs: '' });
});
