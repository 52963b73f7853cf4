import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { parseReplay } from '../../src/index.ts';
import { played } from '../support.ts';
import { cursor, eventually, linkTo, saved, showPanel } from './lab-support.ts';
import { DESKTOP, serve, useApp } from './support.ts';

const app = useApp();
const CLIMB = parseReplay(readFileSync('fixtures/solve/climb.json'));
const GAP = '1,11 2,11 3,11 2,12';

const status = (page) => eventually(() => page.locator('.solved').innerText());
const placement = (page, cells) => page.getByRole('button', { name: new RegExp(`^${cells}, in`) });

async function openSolve(setup) {
  const page = await (await app.context()).newPage();
  await page.goto(app.url + linkTo(setup));
  await showPanel(page, 'Solve');
  return page;
}

test('a game is built by clicks and by keys, and a double click places one piece', async () => {
  const page = await openSolve({ start: { pieces: 'IOTZ' }, inputs: '500:A' });
  await placement(page, '0,18 1,18 2,18 3,18').dblclick();
  await status(page).toBe('The O has 9 placements.');

  await page.getByLabel('Ways with the fewest').focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await page.locator('.outline.preview').waitFor();
  await page.keyboard.press('Enter');
  await status(page).toMatch(/^The T has/);
  expect(await page.locator('.placements :focus').count()).toBe(1);

  const game = played(parseReplay(await saved(page)));
  expect(game.view().board.slice(-2)).toEqual(['........OO', 'IIII....OO']);
  expect(await cursor(page)).toBe(game.frame);
  await page.keyboard.press('Control+z');
  await showPanel(page, 'Solve');
  await status(page).toBe('The O has 9 placements.');
});

test('a tapping speed shows what it rules out', async () => {
  const page = await openSolve(CLIMB);
  await placement(page, GAP).waitFor();
  await page.getByLabel('Tapping speed').selectOption('6');
  await status(page).toMatch(/rules out \d+/);
  expect(await placement(page, GAP).count()).toBe(0);
  expect(await page.getByLabel(`${GAP}, too fast`).count()).toBe(1);
});

test('the ways with the fewest presses are offered', async () => {
  const page = await openSolve({ level: 9, start: { pieces: 'O' } });
  const inputs = eventually(() => placement(page, '0,17 1,17 0,18 1,18').getAttribute('title'));
  await inputs.toMatch(/D/);
  await page.getByLabel('Ways with the fewest').selectOption('presses');
  await inputs.toMatch(/^(\d+:\. )?\d+:L( \d+:\.)?$/);
});

test('the search runs in a worker, offline too', async () => {
  const site = await serve();
  onTestFinished(site.stop);
  const page = await (await app.context({ ...DESKTOP, serviceWorkers: 'allow' })).newPage();
  await page.goto(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.stop();
  await page.goto(site.url + linkTo({ rules: 'tgm1', mode: '20g', start: { pieces: 'O' } }));
  await showPanel(page, 'Solve');
  await status(page).toBe('The O has 9 placements.');
  expect(page.workers().map((worker) => worker.url())).toEqual([
    expect.stringContaining('/worker-'),
  ]);
});
