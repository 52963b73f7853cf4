// What the lab shows is what it uses, and a reload takes nothing away unasked.

import { expect, test } from 'vitest';
import { bundledRom } from '../../rom-harness/bundled.ts';
import { parseReplay } from '../../src/index.ts';
import { button, click } from './game.ts';
import {
  choose,
  cursor,
  enter,
  eventually,
  linkTo,
  openStill,
  saved,
  showPanel,
  verdict,
} from './lab-support.ts';
import { useApp } from './support.ts';

const app = useApp();

async function savedName(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), click(page, name)]);
  return file.suggestedFilename();
}

test('a reload keeps a comment that is being typed, and does not ask', async () => {
  const page = await app.open('lab/');
  page.on('dialog', (dialog) => dialog.dismiss());
  await showPanel(page, 'Files');
  await page.getByLabel('Comment').fill('Half a thou');
  await page.reload();
  expect(parseReplay(await saved(page)).comment).toBe('Half a thou');
});

test("the page asks before a reload ends a cartridge's recording", async () => {
  const page = await openStill(app, 'lab/#cartridge');
  await click(page, 'Try it with the test ROM', 'Pause');
  const asked = page.waitForEvent('dialog');
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await (await asked).dismiss();
  await button(page, 'Save the inputs').waitFor();
});

test('a link is in the address only while the bench shows it, and opens again', async () => {
  const link = app.url + linkTo({ inputs: '5:.' }, 5);
  const page = await app.open(link.slice(app.url.length));
  const look = async () => [page.url() === link, await cursor(page)];
  expect(await look()).toEqual([true, 5]);
  await click(page, 'Step forward');
  await eventually(look).toEqual([false, 6]);
  await page.goto(link);
  await eventually(look).toEqual([true, 5]);
  await page.reload();
  expect(await look()).toEqual([true, 5]);
});

test('a refused number gives way to the one in use', async () => {
  const page = await app.open(linkTo({ inputs: '30:.' }));
  await click(page, 'Picture');
  await enter(page, 'To frame', 20);
  await page.getByLabel('To frame').fill('31');
  expect(await savedName(page, 'Animation .gif')).toMatch(/-0-20\.gif$/);
  expect(await page.getByLabel('To frame').inputValue()).toBe('20');
  await page.getByText('Use 0 to 30. It stays 20.').waitFor();
  await page.keyboard.press('Escape');

  await showPanel(page, 'Files');
  await enter(page, 'Fumen’s page', 0);
  expect(await page.getByLabel('Fumen’s page').inputValue()).toBe('1');

  await click(page, 'Quirks');
  await page.getByLabel('Lines', { exact: true }).fill('x');
  await page.getByText('It stays 65,557.').waitFor();
});

test("a saved file's name fits the game's title", async () => {
  const page = await app.open('lab/');
  await showPanel(page, 'Files');
  for (const [title, name] of [
    ['Opener 2.0', 'opener-2-0.json'],
    ['???', 'game.json'],
    ['(T-spin!)', 't-spin.json'],
  ]) {
    await enter(page, 'Title', title);
    expect(await savedName(page, 'Replay .json')).toBe(name);
  }
});

test('a ROM is known by its contents, whatever its ending', async () => {
  const page = await app.open('lab/');
  await choose(page, 'Open', 'dump.dat', bundledRom());
  await eventually(() => verdict(page)).toContain('Play through the menus');
});
