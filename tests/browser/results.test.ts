// A result, what it leads to (splits, frames lost and Watch), and the ways back to it.

import { expect, test } from 'vitest';
import { Button } from '../../src/engine/button.ts';
import { parseLink } from '../../src/formats/link.ts';
import { makeInputs } from '../../src/input/inputs.ts';
import { gameAt } from '../../src/input/play.ts';
import { grouped, preciseTime } from '../../src/text/numbers.ts';
import { END_FRAMES, READY_FRAMES } from '../../src/web/game/play/session.ts';
import { lossesOf } from '../../src/web/game/review/losses.ts';
import { MASH_MILLISECONDS } from '../../src/web/shared/input/stray-presses.ts';
import {
  button,
  click,
  enterAs,
  focused,
  frames,
  heading,
  hurry,
  idle,
  inGame,
  openWithStored,
  playOut,
  rehearse,
  replaySoFar,
  resultReplay,
  running,
  storedSample,
  tabFrom,
  text,
  toResults,
  type,
  wait,
} from './game.ts';
import { cursor, eventually } from './lab-support.ts';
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
  await type(page, [...idle(READY_FRAMES), ...lost.masks]);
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
  expect(await text(page)).toMatch(/Score\s+16,127.*replay was not kept.*power\s+355/s);
  expect(await page.getByRole('button').count()).toBe(1);
});

test('splits stand against the best game, in play and on the result', async () => {
  const page = await inGame(app, DESKTOP, undefined, /^40 Lines/);
  const full = rehearse({ mode: '40lines' });
  await playOut(page, full);
  await toResults(page);
  await page.getByText('Your best').waitFor();
  const table = page.getByRole('table', { name: 'Splits' });
  const rows = () =>
    table
      .locator('tbody tr')
      .evaluateAll((found) =>
        found.map((row) => [...row.cells].map((cell) => cell.textContent.trim())),
      );
  const best = await rows();
  expect(best.map((row) => [row[0], row.length])).toEqual(
    [10, 20, 30, 40].map((lines) => [`${lines} lines`, 2]),
  );

  await click(page, /^Retry/);
  await running(page);
  const second = rehearse({ mode: '40lines' }, { lines: 10 });
  await type(page, [...idle(READY_FRAMES), ...second.masks.slice(0, -1)]);
  const first = ['10 lines', best[0][1], best[0][1], '±0.00'];
  await eventually(rows).toEqual([first, ['20 lines', '–', best[1][1], '']]);
  await playOut(page, { masks: second.masks.slice(-1) });
  await toResults(page);
  await eventually(async () => (await rows())[0]).toEqual(first);
  expect((await rows())[1][0]).toBe(`${second.view.lines} lines unfinished`);
});

test('the frames lost are found in a worker, and the worst piece opens in the lab', async () => {
  const page = await inGame(app);
  const masks = [...idle(100), ...lost.masks, ...lost.masks];
  await playOut(page, { masks });
  const replay = await resultReplay(page);
  const losses = [...lossesOf({ replay, from: 0, tap: 1 })];
  const worst = losses.reduce((a, b) => (b.lost > a.lost ? b : a));
  const number = losses.indexOf(worst) + 1;
  // With four cores, three workers share the pieces.
  await page.evaluate(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 4 }));
  await Promise.all([page.waitForEvent('worker'), click(page, 'Frames lost')]);
  await heading(page, 'The worst pieces').waitFor();
  const total = losses.reduce((sum, loss) => sum + loss.lost, 0);
  expect(await text(page)).toContain(preciseTime(total));
  expect(await page.getByRole('listitem').first().innerText()).toMatch(
    new RegExp(`^${worst.lost} frames\\s+Piece ${number}, ${worst.piece}`),
  );
  expect(await axeViolations(page)).toEqual([]);
  const lab = await tabFrom(page, `Fastest: piece ${number} in the lab`);
  const link = parseLink(lab.url());
  expect([link.at, gameAt(link.replay, 'last').frame]).toEqual([worst.from, worst.to - worst.lost]);

  await page.getByText('Presses (finesse)').click();
  const extra = [...lossesOf({ replay, from: 0, tap: 1, fewest: 'presses' })];
  const sum = extra.reduce((presses, loss) => presses + loss.lost, 0);
  const perfect = extra.filter((loss) => loss.lost === 0).length;
  await eventually(() => text(page)).toMatch(
    new RegExp(`Extra presses\\s+${sum}\\s[^]*${perfect} of ${extra.length}`, 'i'),
  );
});

test('Watch seeks and steps, opens its frame in the lab, and is practised from', async () => {
  const page = await inGame(app);
  await playOut(page, lost);
  expect(parseLink((await tabFrom(page, 'Open in the lab')).url()).replay.inputs).toBe(
    makeInputs(lost.masks),
  );
  const shows = (frame) => page.getByText(`Frame ${grouped(frame)} of`).waitFor();
  await click(page, 'Watch', 'Next piece', 'Next piece');
  await shows(lost.locks[0] + 4);
  const timeline = page.getByLabel('Timeline');
  await timeline.fill('100');
  await click(page, 'Step forward', 'Step forward', 'Step back');
  await frames(page, 10);
  await shows(101);
  await timeline.press('ArrowRight');
  const at = 101 + Math.ceil(lost.masks.length / 50);
  await shows(at);
  const lab = await tabFrom(page, 'Open in the lab');
  await eventually(() => cursor(lab)).toBe(at);
  await lab.close();

  await click(page, 'Practise from here');
  await running(page);
  await frames(page, 500);
  await page.keyboard.press('r');
  await running(page);
  await type(page, [...idle(READY_FRAMES), Button.Left]);
  expect((await replaySoFar(page)).inputs).toBe(
    makeInputs([...lost.masks.slice(0, at), Button.Left]),
  );
  await click(page, 'Leave the practice');
  await shows(at);
  await timeline.fill(String(lost.masks.length));
  await eventually(() => button(page, 'Practise from here').isDisabled()).toBe(true);
});

test('Back returns to the same tab and scroll position', async () => {
  const page = await openWithStored(app, storedSample(1), {
    viewport: { width: 800, height: 300 },
  });
  await click(page, 'Play');
  await page.locator('.profile').first().click();
  await click(page, /^Marathon/, 'Records', 'Grand Master');
  const watch = button(page, /^Watch Grand Master/).last();
  await watch.scrollIntoViewIfNeeded();
  const top = await page.evaluate(() => scrollY);
  expect(top).toBeGreaterThan(0);
  await watch.click();
  await page.getByLabel('Timeline').waitFor();
  await click(page, 'Back');
  await watch.waitFor();
  expect(await page.evaluate(() => scrollY)).toBe(top);
  expect(await focused(page)).toMatch(/^Watch Grand Master/);
});
