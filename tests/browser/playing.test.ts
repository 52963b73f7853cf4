import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEFAULT_TIMING } from '../../src/engine/dx/timing.ts';
import { createGame, parseReplay } from '../../src/index.ts';
import { preciseTime } from '../../src/text/numbers.ts';
import { tdx } from '../support.ts';
import {
  best,
  button,
  click,
  enterAs,
  frames,
  heading,
  openGame,
  playOut,
  rehearse,
  replaySoFar,
  resume,
  running,
  start,
  stored,
  toResults,
  type,
} from './game.ts';
import { downloaded, useApp } from './support.ts';

const app = useApp();

/** Presses R during a game, and waits until the next one has taken its place. */
async function retryByKey(page) {
  const screen = await page.getByRole('main').elementHandle();
  await page.keyboard.press('KeyR');
  await expect
    .poll(() => screen.evaluate((main) => main.isConnected), { timeout: 60_000 })
    .toBe(false);
  await running(page);
}

test('a profile finishes each DX mode, and has the right power and records after a reload', async () => {
  const page = await openGame(app);
  await enterAs(page, 'Ada', true);

  let profile = { power: 0, games: 0 };
  const views = {};
  for (const [mode, choices, setup, limits] of [
    ['marathon', [/^Marathon/, '9'], { level: 9 }, { lines: 12 }],
    ['ultra', [/^Ultra/], { level: 9 }, {}],
    ['40lines', [/^40 Lines/, '0'], { height: 2 }, {}],
  ]) {
    await click(page, ...choices);
    if (setup.height)
      await page.getByRole('group', { name: 'Height' }).getByRole('button', { name: '2' }).click();
    await start(page);
    const game = rehearse({ mode, profile, ...setup }, limits);
    await playOut(page, game);
    await toResults(page);
    views[mode] = game.view;
    profile = { power: game.view.profilePower, games: profile.games + 1 };

    const path = await downloaded(page, () => click(page, 'Download replay'));
    expect(JSON.parse(tdx('verify', path, '--json').stdout)).toMatchObject({
      ok: true,
      frames: game.masks.length + 1,
    });
    expect(JSON.parse(tdx('trace', path, '--last').stdout)).toEqual(game.view);
    await click(page, 'Back');
  }
  expect(Object.values(views).map(({ result }) => result)).toEqual([
    'topout',
    'finished',
    'finished',
  ]);

  await start(page, /^Vs\. CPU/, 'Easy');
  const match = rehearse({ mode: 'versus' }, { opponent: 'easy' });
  await playOut(page, match);
  await toResults(page);
  const path = await downloaded(page, () => click(page, 'Download replay'));
  expect(JSON.parse(tdx('trace', path, '--last').stdout)).toEqual(match.view);

  await page.reload();
  await click(page, 'Play');
  expect(profile.power).toBeGreaterThan(0);
  expect(await button(page, /^Ada/).textContent()).toBe(
    `Ada 4 gamesPower ${String(profile.power).padStart(4, '0')}`,
  );
  await click(page, /^Ada/, 'Records');
  expect(await best(page, 'Marathon')).toContain(views.marathon.score.toLocaleString('en'));
  expect(await best(page, 'Ultra')).toContain(views.ultra.score.toLocaleString('en'));
  expect(await best(page, '40 Lines, height 2')).toContain(preciseTime(views['40lines'].frame));
  expect(await best(page, 'Vs. CPU, Easy')).toContain(`Won ${match.view.wins.join('-')}`);
  expect(await page.getByRole('img', { name: /^Power over/ }).getAttribute('aria-label')).toContain(
    `3 games: from ${views.marathon.power} to ${profile.power}`,
  );

  await click(page, /^Watch Marathon/, '16×');
  await frames(page, views.marathon.frame / 15);
  expect(await page.getByRole('img').getAttribute('aria-label')).toContain(
    `${views.marathon.lines} lines`,
  );

  // Now that a profile has played, it can be imitated.
  await click(page, 'Back', 'Back');
  await start(page, 'Imitation');
  expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe(
    'Vs. CPU Ada against a copy of Ada',
  );
});

test('a TGM game is suspended, finished, and found in its own records, and changes no power', async () => {
  const page = await openGame(app);
  await enterAs(page, 'Guest');
  await start(page, /^Grand Master/, '20G', 'TGM3', '+100', '+100', '+100', '−10');
  const game = rehearse({ rules: 'tgm1', mode: '20g', kicks: 'tgm3', level: 290 }, { lines: 8 });
  const half = game.masks.indexOf(0, 400) + 1;
  await type(page, game.masks.slice(0, half), 'tgm1');
  await click(page, 'Pause', 'Suspend and leave');
  await heading(page, 'Mode').waitFor();
  await page.reload();
  await click(page, /^Resume Grand Master 20G.*\d:\d\d/);
  await resume(page);
  await playOut(page, { ...game, masks: game.masks.slice(half) });
  await toResults(page);
  expect(await page.getByRole('main').innerText()).toMatch(
    /290–300\s+00:.*300\s+12,000 by 04:15\s+Failed.*500.*Not reached/s,
  );
  const path = await downloaded(page, () => click(page, 'Download replay'));
  expect(JSON.parse(tdx('trace', path, '--last').stdout)).toEqual(game.view);

  await page.reload();
  await enterAs(page, 'Guest');
  expect(await page.locator('header').innerText()).toContain('Power 0');
  await click(page, 'Records');
  expect(await best(page, 'Grand Master 20G, TGM3 kicks')).toContain(`Grade ${game.view.grade}`);
  await click(page, 'Tetris DX');
  await page.getByText('No finished games yet').waitFor();
});

test('a celebration can be skipped, and power is safe if the tab closes during it', async () => {
  const page = await openGame(app);
  await enterAs(page, 'Guest');
  await start(page, '9');
  const game = rehearse({ level: 9 }, { lines: 12 });
  await playOut(page, game);
  await heading(page, 'NEW RECORD!').waitFor();
  const other = await page.context().newPage();
  await other.goto(app.url);
  await page.close();
  await enterAs(other, 'Guest');
  expect(await other.locator('header').innerText()).toContain(`Power ${game.view.power}`);

  await start(other, /^Ultra/);
  await playOut(other, rehearse({ mode: 'ultra', level: 9 }, { lines: 12 }));
  await heading(other, 'NEW RECORD!').waitFor();
  await other.keyboard.press('KeyX');
  await heading(other, 'Result').waitFor();
  await other.keyboard.press('KeyR');
  await running(other);
  expect(await replaySoFar(other)).toMatchObject({
    mode: 'ultra',
    level: 9,
    inputs: '',
    profile: { games: 2 },
  });
});

test('a retry takes one key, and neither it nor a quit counts', async () => {
  const page = await openGame(app);
  await enterAs(page, 'Guest');
  await start(page);
  const suspendedKeys = async () => Object.keys(await stored(page));
  await type(page, rehearse({}, { limit: 200 }).masks);
  const [first] = await suspendedKeys();
  expect(first).toMatch(/^suspended:/);
  await retryByKey(page);
  expect(await suspendedKeys()).toEqual([]);
  expect((await replaySoFar(page)).inputs).toBe('');
  await resume(page);
  await frames(page, 100);
  await click(page, 'Pause', 'Quit without counting');
  await heading(page, 'Mode').waitFor();
  expect(await stored(page)).toEqual({});
});

test('a retry does not wait for storage', async () => {
  const page = await openGame(app);
  await enterAs(page, 'Guest');
  await start(page);
  await frames(page, 20);
  // One transaction that never ends holds up every later one.
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('tdx-lockstep').onsuccess = ({ target }) => {
          const records = target.result.transaction('records', 'readwrite').objectStore('records');
          const hold = () => {
            records.count().onsuccess = hold;
          };
          resolve(hold());
        };
      }),
  );
  await retryByKey(page);
  expect((await replaySoFar(page)).inputs).toBe('');
});

test('pausing hides the field, and Select the preview', async () => {
  const page = await openGame(app);
  await enterAs(page, 'Guest');
  await start(page);
  await frames(page, 10);
  /** How many pixels of the field and of the preview's panel are brightly coloured. */
  const coloured = () =>
    page.evaluate(() => {
      const canvas = document.querySelector('.stage canvas');
      return [
        [10, 5, 70, 140],
        [92, 14, 48, 20],
      ].map((area) => {
        const { data } = canvas.getContext('2d').getImageData(...area);
        return data.some(
          (_, at) =>
            at % 4 === 0 &&
            Math.max(...data.subarray(at, at + 3)) - Math.min(...data.subarray(at, at + 3)) > 110,
        );
      });
    });
  expect(await coloured()).toEqual([true, true]);
  await page.keyboard.press('ShiftRight');
  await expect.poll(coloured, { timeout: 60_000 }).toEqual([true, false]);
  await page.keyboard.press('Enter');
  await expect.poll(coloured, { timeout: 60_000 }).toEqual([false, false]);
});

test('a report’s tuning is played with, carried by the replay, and marked in the record', async () => {
  const page = await openGame(app);
  const timing = { entryDelay: 9, softDrop: 1 };
  const handling = { dropPoints: 'lock' };
  const report = {
    format: 'tdx-report',
    version: 2,
    rom: { sha1: 'a'.repeat(40), name: '<i>MINE</i>' },
    timing,
  };
  await click(page, 'Settings');
  const load = (json) =>
    page.locator('input[type=file]').setInputFiles({
      name: 'report.json',
      mimeType: 'application/json',
      buffer: Buffer.from(JSON.stringify(json)),
    });
  await load({ ...report, timing: {} });
  await page.getByText('it holds no measured timing').waitFor();
  await load({ ...report, handling });
  await page.getByText('timing and handling measured on <i>MINE</i>').waitFor();
  await click(page, 'Back');
  await enterAs(page, 'Guest');
  await start(page);
  await playOut(page, rehearse({ timing, handling }, { lines: 0 }));
  const replay = parseReplay(
    readFileSync(await downloaded(page, () => click(page, 'Download replay'))),
  );
  expect(createGame(replay).save().timing).toEqual({ ...DEFAULT_TIMING, ...timing });
  expect(replay.handling).toEqual(handling);
  await click(page, 'Records');
  expect(await best(page, 'Marathon')).toContain('measured timing');
});
