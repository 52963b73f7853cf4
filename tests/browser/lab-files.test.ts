// The lab opens the files of fixtures/cases/ as `tdx convert` does, whose tests give the results.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { TIMING_V1 } from '../../src/engine/dx/timing.ts';
import { parseAny } from '../../src/formats/formats.ts';
import { parseReplay } from '../../src/index.ts';
import { movie } from '../formats/support.ts';
import { button, click } from './game.ts';
import {
  choose,
  cursor,
  drop,
  eventually,
  linkTo,
  newsAfter,
  openStill,
  report,
  saved,
  showPanel,
} from './lab-support.ts';
import { useApp } from './support.ts';

const app = useApp();
const bytesOf = (name) => readFileSync(`fixtures/cases/${name}`);
const titled = (page, name) => page.locator('.title').getByText(name, { exact: true }).waitFor();

test('every case opens by the picker, with its notes', async () => {
  const page = await app.open('lab/');
  // With no filter, no phone greys out an ending that it does not know.
  expect(await page.locator('input[type=file][accept]').count()).toBe(0);
  for (const [name, note] of [
    ['fumen-with-caption.fumen'],
    ['fumen-in-markdown.txt'],
    ['link-with-signature.txt'],
    ['fumen-full-row.fumen', /^The lab removed 1 full row/],
    ['quiz-with-hold-used.fumen'],
    ['quiz-with-spaces.fumen'],
    ['quiz-too-long.fumen', /^The lab .*dropped .* 26\.$/],
    ['power-on.vbm', /brings only its buttons/],
    ['movie-in-zip.zip', /brings only its buttons/],
    ['gbmv-in-zip.zip', /brings only its buttons/],
    ['fumen-in-bbcode.txt'],
  ]) {
    const open = () => choose(page, 'Open', name, bytesOf(name));
    if (note) {
      expect(await newsAfter(page, open)).toMatch(note);
    } else await open();
    await titled(page, name);
    const { replay, at = 0 } = parseAny(bytesOf(name), name);
    expect([await cursor(page), parseReplay(await saved(page))], name).toEqual([at, replay]);
  }
});

test.each([
  ['from-snapshot.vbm', 'starts from a save state, not from power-on'],
  ['duplicate-key.json', 'has the key "inputs" twice'],
  ['other-emulator.lsmv', 'is an lsnes movie'],
])('%s is refused', async (name, cause) => {
  const page = await app.open('lab/');
  await drop(page, name, bytesOf(name));
  expect(await page.getByRole('alert').innerText()).toContain(`${name}: ${cause}`);
});

test('the lab says when it changes a number, or cuts a comment', async () => {
  const page = await app.open('lab/');
  const open = (name) => drop(page, name, bytesOf(name));
  expect(await newsAfter(page, () => open('meta-numbers.json'))).toContain('changed 2 numbers');
  await open('long-comment.json');
  await titled(page, 'long-comment.json');
  expect(await newsAfter(page, () => saved(page, 'Fumen .fumen'))).toContain('cut the comment');
});

test('a deep meta is saved at a few times its size', async () => {
  const page = await app.open('lab/');
  const bytes = bytesOf('meta-swells.json');
  await drop(page, 'deep.json', bytes);
  await titled(page, 'deep.json');
  expect((await saved(page)).length).toBeLessThan(3 * bytes.length);
});

test.each([
  ['line-clear.json', ['T.........', 'XXX.XXXXXX']],
  ['solid-floor.json', ['XXXX..XXXX']],
])("the lab's fumen of the last frame of %s reads back", async (name, board) => {
  const page = await app.open('lab/');
  await drop(page, name, bytesOf(name));
  await titled(page, name);
  await page.getByLabel('Timeline', { exact: true }).press('End');
  await drop(page, 'back.fumen', await saved(page, 'Fumen .fumen'));
  await titled(page, 'back.fumen');
  expect(parseReplay(await saved(page)).start.board).toEqual(board);
});

test('its own TGM fumen opens as TGM, dropped or pasted, unless DX is asked for', async () => {
  const start = { board: ['XX..XXXXXX'], active: { piece: 'T', x: 3, y: 9, rotation: 0 } };
  const page = await app.open(linkTo({ rules: 'tgm1', start }));
  const fumen = await saved(page, 'Fumen .fumen');
  await drop(page, 'own.fumen', fumen);
  await titled(page, 'own.fumen');
  expect(parseReplay(await saved(page))).toMatchObject({ rules: 'tgm1', start });

  await showPanel(page, 'Files');
  await page.getByLabel('A fumen, a link').fill(String(fumen));
  await click(page, 'Open the text');
  await titled(page, 'Pasted text');
  expect(parseReplay(await saved(page))).toMatchObject({ rules: 'tgm1', start });
  await showPanel(page, 'Files');
  await page.getByLabel('Fumen’s rules').selectOption('DX');
  await click(page, 'Open the text');
  expect(parseReplay(await saved(page)).rules).toBe('dx');
});

test('a compressed save restarts the cartridge', async () => {
  const page = await openStill(app, 'lab/#cartridge');
  await click(page, 'Try it with the test ROM', 'Pause');
  await drop(page, 'mine.srm', bytesOf('compressed-save.srm'));
  await click(page, 'Pause');
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('files open by picker, drop and paste; bad ones lose nothing, and comments stay text', async () => {
  const page = await app.open('lab/#replay=1.abcd');
  const problem = () => page.getByRole('alert').innerText();
  await eventually(problem).toContain('This link: is cut off or damaged');
  await choose(page, 'Open', 'other.bk2', readFileSync('fixtures/movies/other-writer.bk2'));
  await page.getByText('of 13', { exact: true }).waitFor();

  const comment = '<img src=x onerror=alert(1)>';
  await drop(
    page,
    'a.json',
    JSON.stringify({ format: 'tdx-replay', version: 1, comment, inputs: '77:L' }),
  );
  await page.getByText(comment).waitFor();
  await drop(page, 'nes.bk2', movie('Platform NES'));
  await eventually(problem).toContain("nes.bk2: is another console's movie");
  await showPanel(page, 'Files');
  await page.getByLabel('A fumen, a link').fill('v115@');
  await button(page, 'Open the text').click();
  await eventually(problem).toContain('is an empty fumen');
  expect(parseReplay(await saved(page))).toMatchObject({ comment, inputs: '77:L' });
  expect(await page.locator('img').count()).toBe(0);

  await drop(page, 'empty.json', report({}));
  await eventually(problem).toContain('empty.json: holds no measured timing');
  const news = await newsAfter(page, () =>
    drop(page, 'report.json', report({ lockDelay: 9 }, [], 1)),
  );
  expect(news).toContain('Both sides now use the timing measured on a ROM');
  expect(parseReplay(await saved(page))).toMatchObject({
    timing: { ...TIMING_V1, lockDelay: 9 },
    inputs: '77:L',
  });
});
