// Plays the real page as a user would, with the display's refresh under the test's control.

import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { computerPlayer } from '../../src/cpu/index.ts';
import { Button } from '../../src/engine/button.ts';
import { parseReplay } from '../../src/index.ts';
import { resolveReplay } from '../../src/replay/replay.ts';
import {
  END_FRAMES,
  READY_FRAMES,
  RESUME_FRAMES,
  Session,
} from '../../src/web/game/play/session.ts';
import {
  MASH_MILLISECONDS,
  REPEAT_MILLISECONDS,
} from '../../src/web/shared/input/stray-presses.ts';
import { DESKTOP, downloaded } from './support.ts';

export const SEED = 7;
const DX_RATE = 4194304 / 70224;
export const TGM_RATE = 59.84;

/** Every game gets `SEED`, and the display refreshes only when `refreshBy` is called. */
export function takeControl(context) {
  return context.addInitScript((seed) => {
    const random = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (array) =>
      array instanceof Uint32Array ? array.fill(seed) : random(array);
    const waiting = new Map();
    let [now, id] = [0, 0];
    window.requestAnimationFrame = (callback) => waiting.set(++id, callback) && id;
    window.cancelAnimationFrame = (request) => waiting.delete(request);
    window.refreshBy = (milliseconds) => {
      now += milliseconds;
      for (const [request, callback] of [...waiting]) if (waiting.delete(request)) callback(now);
    };
  }, SEED);
}

/**
 * The user waits out each time in which a new screen ignores presses, until `hurry` is called.
 * From then on, only `wait` lets that time pass.
 */
function controlPatience(context) {
  return context.addInitScript(
    (waits) => {
      const [set, clear] = [setTimeout, clearTimeout];
      const timers = new Map();
      let [now, id] = [0, 0];
      window.waitFor = (milliseconds) => {
        now += milliseconds;
        for (const [timer, { due, callback }] of [...timers])
          if (due <= now && timers.delete(timer)) callback();
      };
      window.setTimeout = (callback, delay, ...rest) => {
        if (!waits.includes(delay)) return set(callback, delay, ...rest);
        timers.set(--id, { due: now + delay, callback });
        if (!window.isHurried) queueMicrotask(() => waitFor(delay));
        return id;
      };
      window.clearTimeout = (timer) => timers.delete(timer) || clear(timer);
    },
    [REPEAT_MILLISECONDS, MASH_MILLISECONDS],
  );
}

export const hurry = (page) =>
  page.evaluate(() => {
    window.isHurried = true;
  });
export const wait = (page, milliseconds) => page.evaluate((time) => waitFor(time), milliseconds);

/** For `openGame`: plugs in a pad whose controls all rest at 0. */
export function plugInPad() {
  window.pad = {
    index: 0,
    axes: Array(10).fill(0),
    buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
  };
  navigator.getGamepads = () => [pad];
}

export const PAD = { A: 0, B: 1, SHOULDER: 4, START: 9, STICK: 11, UP: 12, DOWN: 13 };

export async function pressPad(page, ...indices) {
  for (const index of indices) {
    await page.evaluate((index) => {
      for (const pressed of [true, false]) {
        pad.buttons[index].pressed = pressed;
        refreshBy(0);
      }
    }, index);
  }
}

/** Moves an axis to each of these values in turn. */
export async function lean(page, axis, ...values) {
  for (const value of values) {
    await page.evaluate(
      ([axis, value]) => {
        pad.axes[axis] = value;
        refreshBy(0);
      },
      [axis, value],
    );
  }
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function openGame(app, options = DESKTOP, prepare = undefined) {
  const context = await app.context(options);
  await takeControl(context);
  await controlPatience(context);
  if (prepare) await context.addInitScript(`if (location.protocol === 'http:') (${prepare})();`);
  return openTab(context, app.url);
}

export async function openTab(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  await button(page, 'Play').waitFor();
  return page;
}

export const button = (page, name) =>
  page.getByRole('button', { name, exact: typeof name === 'string' });
export const heading = (page, name) => page.getByRole('heading', { name, exact: true });

export async function click(page, ...names) {
  for (const name of names) await button(page, name).first().click();
}

/** From the title to the mode screen. */
export async function enterAs(page, name, isNew = false) {
  await click(page, 'Play', isNew ? 'New profile' : new RegExp(`^${name}`));
  if (isNew) {
    await page.getByLabel('Name', { exact: true }).fill(name);
    await click(page, 'Save');
  }
  await heading(page, 'Mode').waitFor();
}

/** Waits for a game to be on screen and unpaused, and starts its clock. */
export async function running(page) {
  await button(page, 'Pause').waitFor();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await page.evaluate(() => refreshBy(0));
}

/** Ends the pause, and waits out the count. */
export async function resume(page) {
  await click(page, 'Resume');
  await countDown(page);
}

export async function countDown(page) {
  await running(page);
  await frames(page, RESUME_FRAMES);
}

/** Presses these buttons on the mode screen, then Start, and waits until frame 1 is next. */
export async function start(page, ...choices) {
  await click(page, ...choices, 'Start');
  await running(page);
  const title = await page.getByRole('heading', { level: 1 }).textContent();
  if (!title.startsWith('Grand Master')) await frames(page, READY_FRAMES);
}

/** A new page on which the guest's game is about to play its first frame. */
export async function inGame(app, options = DESKTOP, prepare = undefined, ...choices) {
  const page = await openGame(app, options, prepare);
  await enterAs(page, 'Guest');
  await start(page, ...choices);
  return page;
}

/** Lets frames pass with whatever is held. */
export function frames(page, count, rate = DX_RATE) {
  return page.evaluate(
    ([count, rate]) => {
      for (let frame = 0; frame < count; frame++) refreshBy(1000 / rate);
    },
    [count, rate],
  );
}

/** Types one button mask a frame on the default keys. */
export function type(page, masks, rules = 'dx') {
  const turns =
    rules === 'dx'
      ? { KeyX: Button.A, KeyZ: Button.B }
      : { KeyZ: Button.A, KeyX: Button.B, KeyC: Button.C };
  const keys = {
    ArrowLeft: Button.Left,
    ArrowRight: Button.Right,
    ArrowDown: Button.Down,
    ...turns,
  };
  return perform(page, [{ masks, controls: keys }], rules === 'dx' ? DX_RATE : TGM_RATE);
}

/** For `openGame`: plugs in two pads, whose indices have a gap. The first is also `pad`. */
export function plugInTwoPads() {
  const pads = [0, null, 2].map((index) =>
    index === null
      ? null
      : { index, axes: [], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) },
  );
  [window.pad] = pads;
  navigator.getGamepads = () => pads;
}

/**
 * Plays each player's masks, one a frame. A player's `controls` give the mask of each key's code, or
 * of each button of the pad with the index `pad`.
 */
export function perform(page, players, rate = DX_RATE) {
  return page.evaluate(
    ([players, rate]) => {
      for (let frame = 0; frame <= players[0].masks.length; frame++) {
        for (const { masks, controls, pad } of players) {
          for (const [code, bit] of Object.entries(controls)) {
            const [was, is] = [masks[frame - 1] & bit, masks[frame] & bit];
            if (pad !== undefined) navigator.getGamepads()[pad].buttons[code].pressed = is !== 0;
            else if (was !== is)
              dispatchEvent(new KeyboardEvent(is ? 'keydown' : 'keyup', { code }));
          }
        }
        if (frame < players[0].masks.length) refreshBy(1000 / rate);
      }
    },
    [players, rate],
  );
}

/** Has the computer play a game here, to be typed into the page. After so many lines it gives up. */
export function rehearse(setup, { lines = Infinity, limit = Infinity, opponent = null } = {}) {
  const replay = resolveReplay({ seed: SEED, ...setup });
  const session = new Session(replay, opponent);
  const { game } = session;
  const player = computerPlayer(game, { seed: 1 });
  const masks = [];
  /** The frames on which these happened. */
  const [locks, clears] = [[], []];
  while (session.phase !== 'over' && masks.length < limit) {
    const mask = game.lines >= lines ? game.frame % 4 && Button.Down : player.buttons();
    masks.push(mask);
    session.step(mask);
    if (session.cues.includes('lock')) locks.push(masks.length);
    if (session.phase === 'clearing') clears.push(masks.length);
    if (session.phase === 'roundOver') masks.push(...Array(END_FRAMES).fill(0));
  }
  return { masks, locks, clears, view: game.view(), rules: replay.rules };
}

/** Types a rehearsed game, and waits out its end, up to the celebration or the results. */
export async function playOut(page, { masks, rules }) {
  await type(page, masks, rules);
  await seeTheEnd(page);
}

export async function seeTheEnd(page) {
  await frames(page, END_FRAMES);
  const next = heading(page, 'Result').or(button(page, 'Skip'));
  // The page also waits for its save.
  await expect
    .poll(() => frames(page, 1).then(() => next.isVisible()), { timeout: 60_000 })
    .toBe(true);
}

export async function toResults(page) {
  if (await button(page, 'Skip').isVisible()) await click(page, 'Skip');
  await heading(page, 'Result').waitFor();
}

/** Pauses if need be, and downloads the game so far. */
export async function replaySoFar(page) {
  if (!(await page.getByRole('dialog').isVisible())) await click(page, 'Pause');
  return parseReplay(
    readFileSync(await downloaded(page, () => click(page, 'Download the replay so far'))),
  );
}

export const inputsSoFar = async (page) => (await replaySoFar(page)).inputs;

/** Every stored key and value, once earlier writes have landed. */
export const stored = (page) => page.evaluate(storedRecords);

/** The same, from within a page. */
export async function storedRecords() {
  const result = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const records = (await result(indexedDB.open('tdx-lockstep')))
    .transaction('records')
    .objectStore('records');
  const [keys, values] = await Promise.all([
    result(records.getAllKeys()),
    result(records.getAll()),
  ]);
  return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
}

/** What a browser held under that version of the formats. */
export const storedSample = (version) =>
  JSON.parse(readFileSync(`fixtures/version-${version}/stored.json`, 'utf8'));

/** The title screen of a browser that holds this. */
export async function openWithStored(app, data, options = DESKTOP) {
  const page = await openGame(app, options);
  await page.evaluate(
    (data) =>
      new Promise((resolve) => {
        Object.assign(localStorage, data.localStorage);
        indexedDB.open('tdx-lockstep').onsuccess = ({ target }) => {
          const transaction = target.result.transaction('records', 'readwrite');
          for (const [key, value] of Object.entries(data.indexedDB))
            transaction.objectStore('records').put(value, key);
          transaction.oncomplete = resolve;
        };
      }),
    data,
  );
  await page.reload();
  return page;
}

/** The text of one table of the records. */
export const best = (page, table) =>
  page.getByRole('region', { name: `Best of ${table}`, exact: true }).innerText();

export const idle = (count) => Array(count).fill(0);
export const text = (page) => page.getByRole('main').innerText();
export const focused = (page) =>
  page.evaluate(
    () => document.activeElement.ariaLabel ?? document.activeElement.textContent.trim(),
  );

export const resultReplay = async (page) =>
  parseReplay(readFileSync(await downloaded(page, () => click(page, 'Download replay'))));

/** The tab that a button opens. */
export async function tabFrom(page, name) {
  const [tab] = await Promise.all([page.context().waitForEvent('page'), click(page, name)]);
  await tab.waitForLoadState();
  return tab;
}
