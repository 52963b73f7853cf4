// The browser's storage goes wrong under a game, and nothing is lost without a word.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { makeInputs, parseReplay } from '../../src/index.ts';
import {
  button,
  click,
  enterAs,
  frames,
  heading,
  inGame,
  inputsSoFar,
  openGame,
  openTab,
  playOut,
  rehearse,
  resume,
  start,
  stored,
  takeControl,
  type,
} from './game.ts';
import { axeViolations, DESKTOP, downloaded, PHONE, useApp } from './support.ts';

const app = useApp();
const QUICK_LOSS = rehearse({}, { lines: 0 });
const STALLED = 'storage does not answer, so';
const poll = (read) => expect.poll(read, { timeout: 60_000 });
const guestGames = async (page) => (await stored(page))['profile:guest']?.games.length;
const gone = (page, text) => page.getByText(text).waitFor({ state: 'detached' });
const noWarnings = (page) => poll(() => page.locator('.problem').allInnerTexts()).toEqual([]);

async function downloadedInputs(page, name) {
  return parseReplay(readFileSync(await downloaded(page, () => click(page, name)))).inputs;
}

/** A tab at the app's address that does not run the app. */
async function bystander(context) {
  const page = await context.newPage();
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(`${app.url}blank`);
  return page;
}

/** Keeps a transaction open in another tab, until that tab is closed. */
async function holdDatabase(context) {
  const holder = await bystander(context);
  await holder.evaluate(
    () =>
      new Promise((held) => {
        indexedDB.open('tdx-lockstep').onsuccess = ({ target }) => {
          const records = target.result.transaction('records', 'readwrite').objectStore('records');
          const spin = () => {
            records.count().onsuccess = () => held(spin());
          };
          spin();
        };
      }),
  );
  return holder;
}

/** Storage is full for as long as `window.isFull` is set. */
function withFullStorage() {
  const { put } = IDBObjectStore.prototype;
  window.isFull = true;
  IDBObjectStore.prototype.put = function (...args) {
    if (window.isFull) throw new DOMException('full', 'QuotaExceededError');
    return put.apply(this, args);
  };
}
const makeRoom = (page) => page.evaluate(() => delete window.isFull);

test('after its connection is closed, the game is saved and exported', async () => {
  const page = await inGame(app, DESKTOP, () => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      window.connection = this;
      return transaction.apply(this, args);
    };
  });
  await page.evaluate(() => connection.close());
  await playOut(page, QUICK_LOSS);
  await noWarnings(page);
  await click(page, 'Back', 'Back');
  await page.evaluate(() => connection.close());
  const file = readFileSync(await downloaded(page, () => click(page, 'Export all')), 'utf8');
  expect(JSON.parse(file).profiles[0].games).toHaveLength(1);
});

test('a database with no store is repaired', async () => {
  const context = await app.context();
  await takeControl(context);
  await (await bystander(context)).evaluate(
    () =>
      new Promise((done) => {
        indexedDB.open('tdx-lockstep').onsuccess = ({ target }) => done(target.result.close());
      }),
  );
  const page = await openTab(context, app.url);
  await enterAs(page, 'Guest');
  await start(page);
  await playOut(page, QUICK_LOSS);
  await noWarnings(page);
  expect(await guestGames(page)).toBe(1);
});

test('while the opening hangs the page says so and plays, and then it saves', async () => {
  const page = await inGame(app, DESKTOP, () => {
    indexedDB.open = () => new EventTarget();
  });
  await page.getByText(STALLED).waitFor();
  await playOut(page, QUICK_LOSS);
  await page.getByText('This game was not saved').waitFor();
  await page.evaluate(() => delete indexedDB.open);
  await gone(page, STALLED);
  await gone(page, 'This game was not saved');
  expect(await guestGames(page)).toBe(1);
});

test('while another tab holds the database, a game ends and a tab opens, and both catch up', async () => {
  const page = await inGame(app);
  const holder = await holdDatabase(page.context());
  await playOut(page, QUICK_LOSS);
  await page.getByText('This game was not saved: the storage does not answer').waitFor();
  expect(await downloadedInputs(page, 'Download replay')).toBe(makeInputs(QUICK_LOSS.masks));
  const late = await openTab(page.context(), app.url);
  await late.getByText(STALLED).waitFor();
  await click(late, 'Play');

  await holder.close();
  await page.getByText('Your best').waitFor();
  await button(late, /^Guest 1 game/).waitFor();
  for (const tab of [page, late]) await noWarnings(tab);
});

test('what waited for the database does not pull the player out of a game', async () => {
  const page = await openGame(app);
  await click(page, 'Play', 'New profile');
  const holder = await holdDatabase(page.context());
  await page.getByLabel('Name', { exact: true }).fill('Ada');
  await click(page, 'Save', 'Cancel', /^Guest/);
  await start(page);
  await frames(page, 17);
  await click(page, 'Pause', 'Suspend and leave');
  await page.getByRole('dialog').getByText(STALLED).waitFor();
  await resume(page);
  await holder.close();
  await gone(page, STALLED);
  await frames(page, 3);
  expect(await inputsSoFar(page)).toBe('20:.');
});

async function clearSiteData(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Storage.clearDataForOrigin', {
    origin: new URL(app.url).origin,
    storageTypes: 'all',
  });
}

async function deleteInAnotherTab(page) {
  const other = await openTab(page.context(), app.url);
  await enterAs(other, 'Ada');
  await click(other, 'Records', 'Delete profile', 'Delete for good');
  await heading(other, 'Who plays').waitFor();
}

test.each([
  ["the site's data is cleared", clearSiteData],
  ['another tab deletes the profile', deleteInAnotherTab],
])('after %s, Suspend and leave stays, warns and offers the replay', async (_, loseProfile) => {
  const page = await openGame(app, PHONE);
  await enterAs(page, 'Ada', true);
  await start(page);
  await frames(page, 17);
  await click(page, 'Pause');
  await loseProfile(page);
  await click(page, 'Suspend and leave');
  const warning = page
    .getByRole('dialog')
    .getByText('not being saved: the profile has been deleted');
  // A trial click passes only if nothing covers it.
  await warning.click({ trial: true });
  expect(await axeViolations(page)).toEqual([]);
  expect(await inputsSoFar(page)).toBe('17:.');
  await poll(() => stored(page)).toEqual({});
});

test("after the site's data is cleared, the guest's game is suspended afresh", async () => {
  const page = await inGame(app);
  await frames(page, 17);
  await click(page, 'Pause');
  await clearSiteData(page);
  await click(page, 'Suspend and leave', /^Resume Marathon/);
  await heading(page, 'Paused').waitFor();
  expect(await inputsSoFar(page)).toBe('17:.');
});

test('a warning stands inside a dialog, and goes with the next save that works', async () => {
  const page = await inGame(app, DESKTOP, withFullStorage);
  await frames(page, 17);
  await click(page, 'Pause');
  await page.getByRole('dialog').getByText("this browser's storage is full").waitFor();
  await resume(page);
  await page.getByText('not being saved').waitFor();
  await makeRoom(page);
  await type(page, QUICK_LOSS.masks.slice(0, 100));
  await gone(page, 'not being saved');
});

test('a result that was not saved can be saved again', async () => {
  const page = await inGame(app, DESKTOP, withFullStorage);
  await playOut(page, QUICK_LOSS);
  await page.getByText("This game was not saved: this browser's storage is full").waitFor();
  await makeRoom(page);
  await click(page, 'Save again');
  await page.getByText('Your best').waitFor();
  await noWarnings(page);
  expect(await guestGames(page)).toBe(1);
});

test('a result that was not saved outlasts its screen and its warning, and goes in with the next save', async () => {
  const page = await inGame(app, DESKTOP, withFullStorage);
  await playOut(page, QUICK_LOSS);
  await click(page, 'Back');
  await page.getByText('1 finished game could not be saved').waitFor();
  expect(await downloadedInputs(page, 'Download')).toBe(makeInputs(QUICK_LOSS.masks));
  await click(page, 'Dismiss');
  await gone(page, 'could not be saved');
  await start(page);
  await makeRoom(page);
  await type(page, QUICK_LOSS.masks.slice(0, 100));
  await poll(() => guestGames(page)).toBe(1);
});

const exportedJson = async (page) =>
  JSON.parse(readFileSync(await downloaded(page, () => click(page, 'Export all')), 'utf8'));

test('a result that waits for room is named, is exported, and cannot be resumed in any tab', async () => {
  const page = await inGame(app, DESKTOP, withFullStorage);
  await makeRoom(page);
  await type(page, QUICK_LOSS.masks.slice(0, 100));
  await stored(page);
  await page.evaluate(() => Object.assign(window, { isFull: true }));
  await playOut(page, QUICK_LOSS);
  await click(page, 'Back', 'Back');
  const { profiles, suspended } = await exportedJson(page);
  expect.soft([profiles[0].games.length, suspended.length]).toEqual([1, 0]);
  expect
    .soft(await page.locator('.notices').innerText())
    .toMatch(/Marathon of .Guest.: .* is full/);
  await click(page, /^Guest/);
  expect(await button(page, /^Resume/).count()).toBe(0);

  const other = await openTab(page.context(), app.url);
  await click(other, /^Resume/);
  await other.getByText('open in another tab').waitFor();
  await makeRoom(page);
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await poll(() => guestGames(page)).toBe(1);
});

test('while the opening fails an export says what it lacks, and the page tries again by itself', async () => {
  const page = await inGame(app, DESKTOP, () => {
    indexedDB.open = () => {
      throw new DOMException('lost', 'UnknownError');
    };
  });
  await playOut(page, QUICK_LOSS);
  await click(page, 'Back', 'Back');
  expect((await exportedJson(page)).profiles[0].games).toHaveLength(1);
  expect(await page.getByText(/^Exported/).innerText()).toContain('stored before');
  await page.evaluate(() => delete indexedDB.open);
  await gone(page, 'nothing is being saved');
  expect(await guestGames(page)).toBe(1);
});

test('Keep is not offered once a deletion is waiting for the database', async () => {
  const page = await inGame(app);
  await type(page, QUICK_LOSS.masks.slice(0, 100));
  await click(page, 'Pause', 'Quit without counting');
  const offersKeep = () => page.getByRole('button', { name: /^Keep/, disabled: false }).count();
  const holder = await holdDatabase(page.context());
  await click(page, 'Discard and quit');
  expect.soft(await offersKeep()).toBe(0);
  await heading(page, 'Mode').waitFor();
  await click(page, 'Back', 'Erase Guest', 'Delete for good');
  expect(await offersKeep()).toBe(0);
  await holder.close();
  await poll(() => stored(page)).toEqual({});
});
