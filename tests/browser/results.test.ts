// The ways from a result and back to it.

import { expect, test } from 'vitest';
import { END_FRAMES, READY_FRAMES } from '../../src/web/game/play/session.ts';
import { MASH_MILLISECONDS } from '../../src/web/shared/input/stray-presses.ts';
import {
  button,
  click,
  enterAs,
  frames,
  heading,
  hurry,
  inGame,
  openWithStored,
  playOut,
  rehearse,
  running,
  storedSample,
  toResults,
  type,
  wait,
} from './game.ts';
import { eventually } from './lab-support.ts';
import { axeViolations, DESKTOP, useApp } from './support.ts';

const app = useApp();
const lost = rehearse({}, { lines: 0 });

test('a result is still there after its pieces have been practised', async () => {
  const page = await inGame(app);
  await playOut(page, lost);
  await click(page, 'Practise the same pieces', 'Pause', 'Leave the practice');
  await page.getByText('Your best').waitFor();
  await click(page, 'Practise the same pieces');
  await running(page);
  await type(page, [...Array(READY_FRAMES).fill(0), ...lost.masks]);
  await frames(page, END_FRAMES + 1);
  await click(page, 'Back');
  await page.getByText('Your best').waitFor();
});

test('a stored game opens its result, its splits and its frames lost', async () => {
  const page = await inGame(app, DESKTOP, undefined, /^40 Lines/);
  await playOut(page, rehearse({ mode: '40lines' }, { lines: 10 }));
  await toResults(page);
  const figures = () => page.locator('.headline, .facts, .splits').allInnerTexts();
  const first = await figures();
  await page.reload();
  await enterAs(page, 'Guest');
  await click(page, 'Records', /^Result of 40 Lines/);
  await eventually(figures).toEqual(first);
  expect(first.at(-1)).toContain('10 lines');
  expect(await axeViolations(page)).toEqual([]);
  await click(page, 'Frames lost');
  await heading(page, 'Frames lost').waitFor();
  await click(page, 'Back', 'Back');
  await heading(page, 'Records').waitFor();
});

test('a second R in a row leaves a result, however soon it comes', async () => {
  const page = await inGame(app);
  await type(page, lost.masks);
  await hurry(page);
  await playOut(page, { masks: [] });
  await page.keyboard.press('r');
  expect(await heading(page, 'Result').isVisible()).toBe(true);
  await wait(page, MASH_MILLISECONDS - 1);
  await page.keyboard.press('r');
  await running(page);
});

test('in Watch, Space pauses and plays on, and a held arrow keeps jumping', async () => {
  const page = await inGame(app);
  await playOut(page, lost);
  await click(page, 'Watch', '4×');
  const timeline = page.getByLabel('Timeline');
  const at = async () => Number(await timeline.inputValue());
  await button(page, 'Back').focus();
  for (const offered of ['Play', 'Pause', 'Play']) {
    await page.keyboard.press('Space');
    await button(page, offered).waitFor();
    await page.getByRole('button', { name: '4×', exact: true, pressed: true }).waitFor();
  }
  await timeline.focus();
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('ArrowRight');
  await eventually(at).toBe(4 * Math.ceil(lost.masks.length / 50));
});

test('a stored game whose replay was not kept still opens its figures', async () => {
  const data = storedSample(2);
  for (const key of Object.keys(data.indexedDB))
    if (key.startsWith('replay:')) delete data.indexedDB[key];
  const page = await openWithStored(app, data);
  await enterAs(page, 'コンピュータ');
  await click(page, /^Marathon/, 'Records', /^Result of 40 Lines/);
  expect(await page.getByRole('main').innerText()).toMatch(
    /Score\s+16,127.*replay was not kept.*power\s+355/s,
  );
  expect(await page.getByRole('button').count()).toBe(1);
});
