import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseReport } from '../../rom-harness/measure/report.ts';
import { DEFAULT_TIMING } from '../../src/engine/dx/timing.ts';
import { parseReplay } from '../../src/index.ts';
import { button, click, frames } from './game.ts';
import {
  choose,
  enter,
  eventually,
  linkTo,
  newsAfter,
  openStill,
  saved,
  showPanel,
} from './lab-support.ts';
import { axeViolations, DESKTOP, downloaded, PHONE, useApp } from './support.ts';

const app = useApp();
const STILL = { reducedMotion: 'reduce' };
const COUNTED = 'Or the frames that you counted';

const chosen = (page) => page.getByRole('button', { pressed: true }).allInnerTexts();
const shownFrame = async (page) => Number(await page.getByRole('slider').inputValue());
const fileFrom = async (page, name) =>
  readFileSync(await downloaded(page, () => click(page, name)), 'utf8');

test('answers are kept, can be cleared, and make a report for the lab and the game', async () => {
  const page = await app.open('lab/#questions', { ...DESKTOP, ...STILL });
  await click(page, /rushes down too/, 'Next question', /rushes down the wall/, 'Clear answer');
  await click(page, 'Line-clear delay');
  await enter(page, COUNTED, 2);
  await page.getByText('No value gives this count').waitFor();
  await enter(page, COUNTED, 64);
  await page.reload();
  await click(page, /^Line-clear delay/);
  expect(await chosen(page)).toEqual([expect.stringMatching(/64 frames\s+Line-clear delay: 60/)]);

  await enter(page, /^What you played on/, 'my <GBC>');
  const text = await fileFrom(page, 'Download the report');
  const tuning = {
    timing: { ...DEFAULT_TIMING, lineClearDelay: 60 },
    handling: { dropAnew: false },
  };
  expect(parseReport(text)).toMatchObject({ observed: 'by eye', ...tuning });
  expect(await fileFrom(page, 'Markdown table')).toContain('| Line-clear delay | 60 | 50 |');

  const words = 'timing and handling observed by eye on my <GBC>';
  expect(await newsAfter(page, () => click(page, 'Use it in the lab'))).toContain(words);
  expect(await fileFrom(page, 'Wiki table')).toContain('| Line-clear delay || 60 || 50 ||');
  expect(parseReplay(await saved(page))).toMatchObject(tuning);

  await page.goto(app.url);
  await click(page, 'Settings');
  await choose(page, 'Load a report', 'observed-report.json', text);
  await page.getByText(words).waitFor();
  await page.reload();
  await click(page, 'Settings');
  await page.getByText(words).waitFor();
});

test('the pictures play by themselves, and the keyboard steps them and answers', async () => {
  const page = await openStill(app, 'lab/#questions');
  await eventually(async () => {
    await frames(page, 5);
    return shownFrame(page);
  }).toBeGreaterThan(0);
  await button(page, 'Kicks of the I').press('Enter');
  for (const key of ['Tab', 'Tab', 'Space', 'Tab', 'Enter']) await page.keyboard.press(key);
  expect(await chosen(page)).toEqual([expect.stringContaining('It stays upright')]);
  const stopped = await shownFrame(page);
  await button(page, 'Step forward').press('Enter');
  await frames(page, 5);
  expect(await shownFrame(page)).toBe(stopped + 1);
});

test('on a phone that asks for no motion, the pictures stand still and differ', async () => {
  const page = await app.open('lab/#questions', { ...PHONE, ...STILL });
  await page.getByLabel('Question 1 of').selectOption('lockDelay');
  await button(page, /^31 frames/).tap();
  await button(page, 'Play').waitFor();
  const pictures = await page
    .locator('.film canvas')
    .evaluateAll((canvases) => canvases.map((canvas) => canvas.toDataURL()));
  expect(new Set(pictures).size).toBeGreaterThan(1);
  expect(await axeViolations(page)).toEqual([]);
  for (const width of [320, 360, 500, 640, 860]) {
    await page.setViewportSize({ width, height: 740 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
});

test('a handling is edited on the bench, shown among the quirks, and kept by New', async () => {
  const page = await app.open(linkTo({ handling: { dropLock: 'step' } }));
  await showPanel(page, 'Timing');
  await page.getByLabel('Order within a frame').selectOption({ label: 'fall, turn, shift' });
  await page
    .getByRole('group', { name: /restart the lock/ })
    .getByLabel('shift')
    .check();
  await page.getByLabel('Its kick').selectOption({ label: '2 right' });
  await click(page, 'New', 'Versus');
  expect(parseReplay(await saved(page)).handling).toEqual({
    order: ['fall', 'turn', 'shift'],
    restarts: ['shift', 'kick', 'fall'],
    dropLock: 'step',
    kicks: { I0A: [2, 0] },
  });
  await click(page, 'Quirks');
  await page.getByLabel('I in rotation 0. A turns it to 1, and kicks 2 right.').waitFor();
  await page.getByText('On the bench: step').waitFor();
  await click(page, 'Bench');
  await showPanel(page, 'Timing');
  await click(page, 'Reset');
  expect(parseReplay(await saved(page)).handling).toBeUndefined();
});
