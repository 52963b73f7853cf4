// What a user sees of data that was stored under version 1.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEFAULT_TIMING, TIMING_V1 } from '../../src/engine/dx/timing.ts';
import {
  best,
  click,
  enterAs,
  heading,
  openGame,
  openWithStored,
  playOut,
  rehearse,
  replaySoFar,
  resume,
  running,
  SEED,
  start,
  storedSample,
  toResults,
} from './game.ts';
import { downloaded, useApp } from './support.ts';

const app = useApp();
const NAME = 'コンピュータ';
const SETTINGS = 'tdx-lockstep settings';
const marks = (text) => text.match(/\w+ timing/g) ?? [];
const resultMarks = async (page) => marks(await page.locator('.headline').innerText());

test('old records keep their tables and their marks, beside a new one with none', async () => {
  const data = storedSample(1);
  Object.values(data.indexedDB).find(({ games }) => games).games[1].otherTiming = true;
  const page = await openWithStored(app, data);
  await enterAs(page, NAME);
  await start(page, /^Marathon/, '0');
  await playOut(page, rehearse({}, { lines: 0 }));
  expect(await resultMarks(page)).toEqual([]);
  await page.reload();
  await enterAs(page, NAME);
  await click(page, 'Records');
  const tables = ['Marathon', 'Ultra', '40 Lines, height 1'].map((name) => best(page, name));
  expect((await Promise.all(tables)).map(marks)).toEqual([
    ['earlier timing'],
    ['measured timing'],
    ['earlier timing'],
  ]);
  expect(await best(page, 'Marathon')).toMatch(/43,587\s+earlier timing.*from\slevel\s0/s);
  const recent = await page
    .getByRole('region', { name: 'Recent games' })
    .locator('li')
    .allInnerTexts();
  expect(recent.map((text) => marks(text).join())).toEqual([
    '',
    'earlier timing',
    'earlier timing',
    'measured timing',
    'earlier timing',
  ]);
  await click(page, 'Grand Master');
  expect(marks(await page.getByRole('main').innerText())).toEqual([]);
});

test('an old suspended game ends under its own timing, is marked, and is retried under the published one', async () => {
  const data = storedSample(1);
  Object.assign(
    Object.values(data.indexedDB).find(({ replay }) => replay),
    {
      opponent: null,
      replay: { format: 'tdx-replay', version: 1, seed: SEED, inputs: '1:.' },
    },
  );
  const game = rehearse({ version: 1 }, { lines: 4 });
  const page = await openWithStored(app, data);
  await click(page, /^Resume Marathon/);
  await resume(page);
  await playOut(page, { ...game, masks: game.masks.slice(1) });
  await toResults(page);
  expect(await resultMarks(page)).toEqual(['earlier timing']);
  const file = JSON.parse(
    readFileSync(await downloaded(page, () => click(page, 'Download replay')), 'utf8'),
  );
  expect([file.version, file.timing]).toEqual([2, TIMING_V1]);
  expect(await page.getByRole('main').innerText()).toContain(game.view.score.toLocaleString('en'));

  await click(page, /^Retry/);
  await running(page);
  expect((await replaySoFar(page)).timing).toEqual(DEFAULT_TIMING);
});

test('an old suspended match resumes on its frame, and a retry from its pause is a new match', async () => {
  const data = storedSample(1);
  const { replay } = Object.values(data.indexedDB).find(({ replay }) => replay);
  const page = await openWithStored(app, data);
  await click(page, /^Resume Vs/);
  await heading(page, 'Paused').waitFor();
  expect(await replaySoFar(page)).toMatchObject({ timing: TIMING_V1, inputs: replay.inputs });
  await click(page, 'Retry', 'Discard and retry');
  await running(page);
  expect(await replaySoFar(page)).toMatchObject({
    mode: 'versus',
    timing: DEFAULT_TIMING,
    inputs: '',
  });
});

test.each(['stored', 'imported'])('old %s settings keep their measured timing', async (way) => {
  const old = JSON.parse(storedSample(1).localStorage[SETTINGS]);
  const settings = { ...old, measured: { rom: 'my dump', timing: { entryDelay: 9 } } };
  let page;
  if (way === 'stored') {
    page = await openWithStored(app, {
      indexedDB: {},
      localStorage: { [SETTINGS]: JSON.stringify(settings) },
    });
  } else {
    const file = {
      ...JSON.parse(readFileSync('fixtures/version-1/export.json', 'utf8')),
      settings,
    };
    page = await openGame(app);
    await click(page, 'Play');
    await page.locator('input[type=file]').setInputFiles({
      name: 'old.json',
      mimeType: 'application/json',
      buffer: Buffer.from(JSON.stringify(file)),
    });
    await page.getByText('Added 1 profile').waitFor();
    await page.reload();
  }
  await enterAs(page, 'Guest');
  await page.getByText('measured on my dump').waitFor();
  await start(page);
  expect((await replaySoFar(page)).timing).toEqual({ ...TIMING_V1, entryDelay: 9 });

  await click(page, 'Quit without counting', 'Settings');
  await page.getByRole('button', { name: 'Lanterns', pressed: true }).waitFor();
  await click(page, 'Use the published timing', 'Back');
  await start(page);
  expect((await replaySoFar(page)).timing).toEqual(DEFAULT_TIMING);
});
