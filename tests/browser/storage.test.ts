import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { makeInputs } from '../../src/index.ts';
import { scratchFolder } from '../support.ts';
import {
  button,
  click,
  enterAs,
  frames,
  heading,
  openGame,
  openTab,
  openWithStored,
  playOut,
  rehearse,
  replaySoFar,
  resume,
  start,
  stored,
  storedSample,
  takeControl,
  type,
} from './game.ts';
import { DESKTOP, downloaded, serve, useApp } from './support.ts';

const app = useApp();
const QUICK_LOSS = rehearse({}, { lines: 0 });
const upload = (page, buffer) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'file', mimeType: 'application/json', buffer });
const poll = (read) => expect.poll(read, { timeout: 60_000 });

/** A tab's claim on a game ends a moment after the tab has left the game, or died. */
const unclaimed = (page) =>
  poll(() => page.evaluate(async () => (await navigator.locks.query()).held)).toEqual([]);

async function loseQuickly(page) {
  await start(page);
  await playOut(page, QUICK_LOSS);
}

test('a game survives a killed page, from its last lock, and resumes paused', async () => {
  const page = await openGame(app);
  await enterAs(page, 'Guest');
  await start(page);
  const { masks, locks } = rehearse({}, { limit: 400 });
  const lastLock = locks[2];
  await type(page, masks.slice(0, lastLock + 9));
  await stored(page);
  // No event of any kind reaches a page that crashes, and the command gets no answer.
  const crashed = page.waitForEvent('crash');
  (await page.context().newCDPSession(page)).send('Page.crash').catch(() => {});
  await crashed;

  const other = await openTab(page.context(), app.url);
  await unclaimed(other);
  await click(other, /^Resume Marathon/);
  await heading(other, 'Paused').waitFor();
  await frames(other, 50);
  expect((await replaySoFar(other)).inputs).toBe(makeInputs(masks.slice(0, lastLock)));
});

test('hiding saves the very frame, and one tab at a time may resume it', async () => {
  const page = await openGame(app);
  await enterAs(page, 'Guest');
  await start(page);
  await frames(page, 17);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await heading(page, 'Paused').waitFor();

  const other = await openTab(page.context(), app.url);
  await click(other, /^Resume/);
  await other.getByText('open in another tab').waitFor();
  await click(page, 'Suspend and leave');
  await heading(page, 'Mode').waitFor();
  await unclaimed(other);
  await click(other, /^Resume/);
  await heading(other, 'Paused').waitFor();
  expect((await replaySoFar(other)).inputs).toBe('17:.');

  await resume(other);
  await playOut(other, QUICK_LOSS);
  await unclaimed(page);
  await click(page, /^Resume/);
  await page.getByText('has ended in another tab').waitFor();
  expect((await stored(page))['profile:guest'].games).toHaveLength(1);
});

test('two tabs play one profile at once, and both results survive', async () => {
  const first = await openGame(app);
  await enterAs(first, 'Ada', true);
  const second = await openTab(first.context(), app.url);
  await enterAs(second, 'Ada');
  for (const page of [first, second]) await start(page);
  await Promise.all([first, second].map((page) => playOut(page, QUICK_LOSS)));
  await first.reload();
  await click(first, 'Play');
  expect(await button(first, /^Ada/).textContent()).toContain('2 games');
});

test('a tab keeps its own profile and mode, whatever another tab chooses', async () => {
  const first = await openGame(app);
  await enterAs(first, 'Ada', true);
  const second = await openTab(first.context(), app.url);
  await enterAs(second, 'Guest');
  await click(second, /^Ultra/);
  const choices = () => first.evaluate(() => JSON.parse(localStorage['tdx-lockstep choices']));
  await poll(choices).toMatchObject({ profileId: 'guest', game: 'ultra' });
  await start(first, '5');
  expect(await first.getByRole('heading', { level: 1 }).textContent()).toBe('Marathon Ada');
  expect(await choices()).toMatchObject({ game: 'ultra', level: 5 });
});

test('tabs that still show a deleted profile say so, and leave the guest alone', async () => {
  const playing = await openGame(app);
  await enterAs(playing, 'Ada', true);
  await start(playing);
  const asking = await openTab(playing.context(), app.url);
  const deleting = await openTab(playing.context(), app.url);
  for (const page of [asking, deleting]) {
    await enterAs(page, 'Ada');
    await click(page, 'Records', 'Delete profile');
  }
  await click(deleting, 'Delete for good');
  await heading(deleting, 'Who plays').waitFor();
  for (const page of [asking, playing])
    await page.evaluate(() => dispatchEvent(new Event('focus')));

  await asking.getByRole('dialog').waitFor({ state: 'detached' });
  await playing.getByText('not being saved: the profile has been deleted').waitFor();
  expect(await playing.getByRole('heading', { level: 1 }).textContent()).not.toContain('Guest');
  await playOut(playing, QUICK_LOSS);
  await playing.getByText('This game was not saved').waitFor();
  expect(await playing.getByRole('main').innerText()).toMatch(/Your power\s+Unchanged/);
  await poll(() => stored(playing)).toEqual({});
});

test('export, import, rename and delete, with a name that stays text', async () => {
  const NAME = '<img src=x>ليلى';
  const page = await openGame(app, DESKTOP, () => {
    navigator.storage.persist = async () => {
      window.askedToPersist = true;
    };
  });
  await click(page, 'Settings', 'Lanterns', 'Back');
  await enterAs(page, NAME, true);
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
  await loseQuickly(page);
  await click(page, 'Back', 'Back');
  const file = readFileSync(await downloaded(page, () => click(page, 'Export all')));

  const elsewhere = await openGame(app);
  await click(elsewhere, 'Play');
  await upload(elsewhere, file.subarray(0, 500));
  await elsewhere.getByText('Nothing was imported: file: is not valid JSON').waitFor();
  expect(await stored(elsewhere)).toEqual({});
  for (const news of ['Added 1 profile and 1 game', 'Nothing to add']) {
    await upload(elsewhere, file);
    await elsewhere.getByText(news).waitFor();
    expect(await stored(elsewhere)).toEqual(await stored(page));
  }
  expect(
    await elsewhere.evaluate(() => JSON.parse(localStorage['tdx-lockstep settings']).music),
  ).toBe(3);

  await click(elsewhere, new RegExp(`^${NAME}`), 'Records');
  expect([
    await elsewhere.locator('header bdi').textContent(),
    await elsewhere.locator('img').count(),
  ]).toEqual([NAME, 0]);
  await click(elsewhere, 'Rename');
  await elsewhere.getByRole('textbox').fill('雪');
  await click(elsewhere, 'Save', 'Delete profile');
  expect(await elsewhere.getByRole('dialog').innerText()).toContain('of 雪?');
  await click(elsewhere, 'Keep');
  expect(Object.keys(await stored(elsewhere))).toHaveLength(2);
  await click(elsewhere, 'Delete profile', 'Delete for good');
  await poll(() => stored(elsewhere)).toEqual({});
});

test('a profile is renamed and deleted where it is chosen', async () => {
  const page = await openGame(app);
  await enterAs(page, 'Ada', true);
  await click(page, 'Back', 'Rename Ada');
  await page.getByLabel('Name', { exact: true }).fill('Bo');
  await click(page, 'Save', 'Delete Bo', 'Delete for good');
  await button(page, 'Delete Bo').waitFor({ state: 'detached' });
  expect(await stored(page)).toEqual({});
});

test("a cartridge's padded save is imported, and its power shows four digits", async () => {
  const save = Buffer.alloc(32 * 1024);
  const block = [0xcb, 5, 0x34, 0x12, 0, 0, 0xff, 0xff];
  save.set([block.reduce((sum, byte) => sum + byte) & 0xff, ...block], 0x1c80);
  const page = await openGame(app);
  await click(page, 'Play');
  await upload(page, save);
  expect(await button(page, /^Cartridge 1/).textContent()).toMatch(/5 games.*Power 5535/);
  await click(page, /^Cartridge 1/, 'Records');
  expect(await page.getByRole('main').innerText()).toMatch(
    /Total lines\s+1,234\s+Games\s+5\b.*really 65,535/s,
  );
});

test('version 1 storage opens, and newer data is reported and kept', async () => {
  const data = storedSample(1);
  data.indexedDB['profile:guest'] = { version: 9 };
  const page = await openWithStored(app, data);
  await click(page, 'Settings');
  await page.getByRole('button', { name: 'Lanterns', pressed: true }).waitFor();
  await page.evaluate(() => localStorage.setItem('tdx-lockstep settings', '{"version":3}'));
  await click(page, 'Steppe');
  await page.getByText(/Settings are not being saved.*newer/).waitFor();
  expect(await page.evaluate(() => localStorage['tdx-lockstep settings'])).toBe('{"version":3}');

  await click(page, 'Back', 'Play');
  expect(await page.getByRole('main').innerText()).toMatch(
    /profile:guest: it has version 9.*コンピュータ\s+5 games/s,
  );
  await click(page, /^Guest/, /^Marathon/, '0');
  await loseQuickly(page);
  const all = await stored(page);
  expect(all['profile:guest'].games).toHaveLength(1);
  expect(all[Object.keys(all).find((key) => key.startsWith('aside:'))]).toEqual({ version: 9 });
});

test('with no storage, play goes on and says that nothing is saved', async () => {
  const page = await openGame(app, DESKTOP, () => {
    for (const name of ['indexedDB', 'localStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('denied', 'SecurityError');
        },
      });
    }
  });
  await enterAs(page, 'Guest');
  await loseQuickly(page);
  expect(await page.getByText('nothing is being saved').isVisible()).toBe(true);
});

test('with no room for a replay, the result is kept and the replay is offered', async () => {
  const page = await openGame(app, DESKTOP, () => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (!key.startsWith('profile:')) throw new DOMException('full', 'QuotaExceededError');
      return put.call(this, value, key);
    };
  });
  await enterAs(page, 'Guest');
  await start(page);
  await type(page, QUICK_LOSS.masks.slice(0, 100));
  await page.getByText("not being saved: this browser's storage is full").waitFor();
  await playOut(page, QUICK_LOSS);
  await page.getByText('no room for its replay').waitFor();
  expect(
    readFileSync(await downloaded(page, () => click(page, 'Download replay')), 'utf8'),
  ).toContain('tdx-replay');
  expect(Object.keys(await stored(page))).toEqual(['profile:guest']);
});

test('it works offline after one visit, and an update waits for the game', async () => {
  const folder = scratchFolder();
  cpSync('dist/web', folder, { recursive: true });
  const site = await serve(folder);
  onTestFinished(site.stop);
  const context = await app.context({ ...DESKTOP, serviceWorkers: 'allow' });
  await takeControl(context);
  const page = await openTab(context, site.url);
  await poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
  const { installabilityErrors } = await (await context.newCDPSession(page)).send(
    'Page.getInstallabilityErrors',
  );
  expect(
    installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== 'in-incognito'),
  ).toEqual([]);

  await enterAs(page, 'Guest');
  await start(page);
  await frames(page, 20);
  const rewrite = (name, from, to) =>
    writeFileSync(`${folder}/${name}`, readFileSync(`${folder}/${name}`, 'utf8').replace(from, to));
  rewrite('index.html', '<title>', '<title>New ');
  rewrite('sw.js', /(url:"index\.html",revision:")/, '$1new');
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await poll(() =>
    page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null),
  ).toBe(true);

  const other = await openTab(context, site.url);
  await click(other, 'Update to the new version');
  await poll(() => other.title().catch(() => '')).toBe('New TDX Lockstep');
  await frames(page, 20);
  expect([await page.title(), (await replaySoFar(page)).inputs]).toEqual(['TDX Lockstep', '40:.']);

  site.stop();
  await context.setOffline(true);
  await other.reload();
  await enterAs(other, 'Guest');
  await loseQuickly(other);
  await other.goto(`${site.url}lab/`);
  await other.getByRole('img', { name: /ROM.s screen/ }).waitFor();
});

test('the play page loads at most 100 KB of gzipped script, and no emulator', async () => {
  const context = await app.context();
  const responses = new Map();
  context.on('response', (response) => responses.set(response.url(), response));
  const page = await openTab(context, app.url);
  await enterAs(page, 'Guest');
  await click(page, /^Vs\. CPU/, 'Hard', 'Start', 'Pause');
  const scripts = await Promise.all(
    [...responses].filter(([url]) => url.endsWith('.js')).map(([, response]) => response.body()),
  );
  expect(scripts.length).toBeGreaterThan(0);
  expect(scripts.reduce((sum, script) => sum + gzipSync(script).length, 0)).toBeLessThan(100_000);
  expect([...responses.keys()].filter((url) => /\.(wasm|gbc)$/.test(url))).toEqual([]);
  expect(scripts.join()).not.toContain('WebAssembly');
});
