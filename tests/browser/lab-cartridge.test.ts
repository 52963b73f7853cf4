import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bundledRom } from '../../rom-harness/bundled.ts';
import { DEFAULT_TIMING } from '../../src/engine/dx/timing.ts';
import { parseMovie } from '../../src/formats/bk2.ts';
import { parseReplay } from '../../src/index.ts';
import { button, click, frames } from './game.ts';
import {
  choose,
  drop,
  eventually,
  newsAfter,
  openStill,
  report,
  saved,
  showPanel,
  verdict,
} from './lab-support.ts';
import { downloaded, useApp } from './support.ts';

const app = useApp();

async function withTestRom() {
  const page = await openStill(app, 'lab/#cartridge');
  await click(page, 'Try it with the test ROM');
  await button(page, 'Pause').waitFor();
  return page;
}

async function recorded(page) {
  const path = await downloaded(page, () => click(page, 'Save the inputs'));
  return parseMovie(readFileSync(path)).inputs;
}

test.each([
  ['a click', (reset) => reset.click()],
  ['Enter', (reset) => reset.press('Enter')],
])('after %s on Reset, no key resets again', async (_, activate) => {
  const page = await withTestRom();
  await frames(page, 3);
  await page.keyboard.press('Escape');
  await activate(button(page, 'Reset'));
  await frames(page, 5);
  for (const key of ['Escape', 'Enter', 'Escape', 'Space']) await page.keyboard.press(key);
  await frames(page, 2);
  expect(await recorded(page)).toBe('7:.');
});

test.each([
  ['Reset', (page) => click(page, 'Reset')],
  ['a report', (page) => drop(page, 'report.json', report({ lockDelay: 9 }))],
  ['a save', (page) => drop(page, 'mine.sav', new Uint8Array(8192))],
])('the recording that %s ends comes back by Undo, and plays on', async (_, restart) => {
  const page = await withTestRom();
  await frames(page, 5);
  await restart(page);
  await click(page, 'Undo', 'Run');
  expect(await page.locator('.message').count()).toBe(0);
  await frames(page, 2);
  expect(await recorded(page)).toBe('7:.');
});

test('Cartridge says which timing it compares with, and a report can be removed', async () => {
  const page = await withTestRom();
  const isMeasured = () => page.getByText(/^Measured timing/).isVisible();
  /** The test ROM has the published timing, so the report's differs at the first fall. */
  const playsAlike = async () => {
    await frames(page, 20);
    await click(page, 'Start');
    await frames(page, 90);
    return (await verdict(page)).includes('Attached');
  };
  const quick = report({ gravity: Array(21).fill(2), firstFall: 0, gravityMargin: 0 });
  await click(page, 'Bench');
  await newsAfter(page, () => drop(page, 'report.json', quick));
  await click(page, 'Cartridge', 'Run');
  expect([await isMeasured(), await playsAlike()]).toEqual([false, true]);
  await newsAfter(page, () => click(page, 'Use the report'));
  expect([await isMeasured(), await playsAlike()]).toEqual([true, false]);
  await newsAfter(page, () => click(page, 'Remove the report'));
  expect([await isMeasured(), await playsAlike()]).toEqual([false, true]);

  await click(page, 'Bench');
  await newsAfter(page, () => drop(page, 'report.json', quick));
  await newsAfter(page, () => click(page, 'Remove the report'));
  expect(parseReplay(await saved(page)).timing).toEqual(DEFAULT_TIMING);
  await showPanel(page, 'Timing');
  await page.getByText('A report is what').waitFor();
});

test('another ROM that gets the first one’s report gets a warning too', async () => {
  const rom = bundledRom();
  const own = JSON.parse(report({ lockDelay: 9 }));
  own.rom.sha1 = createHash('sha1').update(rom).digest('hex');
  const page = await openStill(app, 'lab/#cartridge');
  const warnings = () => page.getByText(/not this ROM|another ROM$/).allInnerTexts();
  const open = async (name, content) => {
    await drop(page, name, content);
    await page.getByText('Measured timing').waitFor();
  };
  await newsAfter(page, () => drop(page, 'report.json', JSON.stringify(own)));
  await open('first.gbc', rom);
  expect(await warnings()).toEqual([]);
  await choose(page, 'Another ROM', 'second.gbc', Uint8Array.from(rom).with(-1, 1));
  await expect
    .poll(warnings, { timeout: 10_000 })
    .toEqual([
      'Measured timing, of another ROM',
      'The engine now uses the timing measured on a ROM, which is not this ROM.',
    ]);
});

test('a download of the emulator that hangs is reported, and can be tried again', async () => {
  const context = await app.context();
  // The test says when the time is up.
  await context.addInitScript(() => {
    let timer = new AbortController();
    AbortSignal.timeout = () => timer.signal;
    window.timeOut = () => {
      timer.abort(new DOMException('', 'TimeoutError'));
      timer = new AbortController();
    };
  });
  let hangs = true;
  await context.route('**/*.wasm', (route) => (hangs ? undefined : route.continue()));
  const page = await context.newPage();
  await page.goto(`${app.url}lab/#cartridge`);
  await click(page, 'Try it with the test ROM');
  expect(await page.getByRole('status').allInnerTexts()).toEqual(['Loading the emulator']);
  await page.evaluate(() => timeOut());
  await eventually(() => verdict(page)).toContain('did not load: no answer in 30 seconds');
  hangs = false;
  await click(page, 'Try again');
  await eventually(() => verdict(page)).toContain('Play through the menus');
});
