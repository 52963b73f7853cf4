import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bundledRom } from '../../rom-harness/bundled.ts';
import { withSetup } from '../../rom-harness/sides/rom-block.ts';
import { Button } from '../../src/index.ts';
import { makeReplay, resolveReplay } from '../../src/replay/replay.ts';
import { scratchFolder, tdx } from '../support.ts';
import { button, frames, type } from './game.ts';
import {
  choose,
  cursor,
  drop,
  enter,
  eventually,
  linkTo,
  newsAfter,
  openStill,
  report,
  showPanel,
  table,
  verdict,
} from './lab-support.ts';
import { axeViolations, DESKTOP, downloaded, PHONE, useApp } from './support.ts';

const app = useApp();

test("an owner's ROM attaches after its menu, differs, and matches with its report", async () => {
  const timing = { gravity: Array(21).fill(7) };
  const page = await app.open('lab/#cartridge');
  await choose(page, 'Choose a ROM', 'notes.gbc', 'not a ROM');
  await eventually(() => page.getByRole('alert').innerText()).toContain('is not a Game Boy ROM');
  const sent = [];
  await eventually(() =>
    page.evaluate(
      () =>
        performance.getEntriesByType('resource').filter(({ name }) => /\.(wasm|gbc)$/.test(name))
          .length,
    ),
  ).toBe(2);
  page.on('request', (request) => sent.push(request.url()));

  const start = async () => {
    // The title reads $00 as its phase, and is lit once it takes buttons.
    await page.waitForFunction(() => {
      const pixels = document
        .querySelector('.console canvas')
        ?.getContext('2d')
        .getImageData(0, 0, 160, 144).data;
      return new Set(new Uint32Array(pixels?.buffer ?? 0)).size > 4;
    });
    expect(await verdict(page)).toContain('Play through the menus');
    await page.keyboard.press('Enter');
  };
  const rom = withSetup(bundledRom(), resolveReplay({ timing }), 'play');
  await choose(page, 'Choose a ROM', 'mine.gbc', rom);
  await start();
  await eventually(() => verdict(page)).toContain('The two differ in y');
  await button(page, 'Run').waitFor();
  expect(Object.keys(await table(page, '.differs'))).toEqual(['y']);
  expect(await page.locator('.difference h3').textContent()).toBe('when a piece falls');
  expect(await axeViolations(page)).toEqual([]);
  const inputs = await downloaded(page, () => button(page, 'Save the inputs').click());
  const romPath = join(scratchFolder(), 'mine.gbc');
  writeFileSync(romPath, rom);
  const { stdout } = tdx('verify', '--cartridge', romPath, '--inputs', inputs);
  const [, frame] = /video frame ([\d,]+)/.exec(await page.locator('.difference').innerText());
  expect(stdout).toMatch(new RegExp(`when a piece falls.*\\b${frame}\\b`, 's'));

  await choose(page, 'Load a report', 'report.json', report(timing));
  await page.getByText(/^Measured timing/).waitFor();
  await eventually(() => verdict(page)).toContain('Play through the menus');
  await start();
  const figures = async () =>
    (await page.locator('.facts dd').allTextContents()).map((text) =>
      Number(text.replaceAll(',', '')),
    );
  await eventually(async () => (await figures())[0]).toBeGreaterThan(200);
  expect((await figures())[1]).toBe(0);

  await drop(page, 'mine.sav', new Uint8Array(8192));
  await eventually(figures).toEqual([0, 0, 0, 0]);
  expect(sent.filter((url) => !url.startsWith('blob:'))).toEqual([]);
});

test('beside a cartridge, the engine gets its buttons as late as the report says', async () => {
  const page = await openStill(app, 'lab/#cartridge');
  await button(page, 'Try it with the test ROM').click();
  await button(page, 'Pause').waitFor();
  const late = report({ lockDelay: 30 }, [{ id: 'inputDelay', measured: 1 }]);
  await newsAfter(page, () => drop(page, 'report.json', late));
  await frames(page, 20);
  await button(page, 'Start').click();
  await frames(page, 20);
  expect(await verdict(page)).toContain('Attached');
  // The test ROM has no such delay, so it moves first.
  await type(page, [Button.Left]);
  expect(await table(page, '.differs')).toEqual({ x: ['3', '2'] });
});

test('a dropped dump named .bin is a ROM, and a blank title gives way to the name', async () => {
  const page = await app.open('lab/');
  await drop(page, 'dump.bin', bundledRom());
  await eventually(() => verdict(page)).toContain('Play through the menus');
  await drop(page, 'blank.json', makeReplay({ meta: { title: '' } }));
  await eventually(() => page.locator('.title .name').innerText()).toBe('blank.json');
});

test('the quirks: the gallery plays with its notes, and the plot and the calculator follow their fields', async () => {
  const page = await app.open('lab/#quirks');
  expect(await page.locator('.gallery li').count()).toBe(7);
  await page.getByLabel('Pieces dealt').selectOption('1000000');
  expect(await page.getByRole('row', { name: /^T Engine/ }).innerText()).toMatch(
    /24\.\d%.*24\.4%/s,
  );
  await enter(page, 'Internal score', '10,010,400');
  await enter(page, 'Lines', 1668);
  expect(await page.locator('.steps data').last().innerText()).toBe('6,001');

  await button(page, 'Watch The score cap').click();
  await page.getByText('The screen stops at 9,999,999').waitFor();
  await eventually(() => table(page)).toMatchObject({
    shownScore: ['9,999,999', '9,999,999'],
    score: ['10,015,200', '10,015,200'],
  });
});

test.each([
  ['desktop', DESKTOP],
  ['phone', PHONE],
])('on a %s, every part passes axe and fits the width', async (_, device) => {
  const meta = {
    engineOnly: { key: 'lockDelay', value: 2 },
    notes: [{ frame: 0, text: 'A note' }],
  };
  const start = { active: { piece: 'I', x: -1, y: 15, rotation: 1 }, score: 4_000_000_000 };
  const page = await app.open(
    linkTo({ start, meta, timing: { gravityMargin: 0 }, inputs: '1:. 1:. 9:A' }, 2),
    device,
  );
  await eventually(() => verdict(page)).toContain('Divergence on frame 2');
  const check = async (part) => {
    expect(await axeViolations(page), part).toEqual([]);
    const widths = await page.evaluate(() =>
      [document.documentElement, document.querySelector('#inspected')].map((box) =>
        box ? box.scrollWidth - box.clientWidth : 0,
      ),
    );
    expect(widths, part).toEqual([0, 0]);
  };
  for (const panel of ['State', 'Turn', 'Solve', 'Position', 'Timing', 'Files']) {
    await showPanel(page, panel);
    await check(panel);
  }
  for (const view of ['Quirks', /questions$/, 'Cartridge']) {
    await button(page, view).click();
    await check(view);
  }
});

test('a thumb can take over on a phone', async () => {
  const start = { active: { piece: 'O', x: 3, y: 0, rotation: 0 } };
  const page = await app.open(linkTo({ start, timing: { gravity: Array(21).fill(255) } }), PHONE);
  await eventually(() => verdict(page)).toContain('In lockstep');
  // Slowly, so that the piece is still in play however long the tap takes to arrive.
  await page.getByLabel('Speed').selectOption('0.25');
  await button(page, 'Take over').tap();
  await button(page, 'Left').tap();
  await eventually(async () => (await table(page)).x.map(Number).every((x) => x < 3)).toBe(true);
});

test('leaving the window pauses a live game', async () => {
  const page = await openStill(app, linkTo({}));
  await eventually(() => verdict(page)).toContain('In lockstep');
  await button(page, 'Take over').click();
  await frames(page, 10);
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await frames(page, 10);
  await button(page, 'Play').waitFor();
  expect(await cursor(page)).toBe(10);
});

test('going back leads through the views, and never loses an edit', async () => {
  const page = await app.open(linkTo({ inputs: '5:.' }, 5));
  const view = () => page.locator('[aria-current=page]').innerText();
  const look = async () => [await view(), await cursor(page)];
  await button(page, 'Step forward').click();
  await button(page, 'Quirks').click();
  await page.reload();
  expect(await view()).toBe('Quirks');
  await page.goBack();
  await eventually(look).toEqual(['Bench', 6]);

  // The game's title leads to the lab by an address with no link.
  await page.getByRole('link', { name: 'Game' }).click();
  await page.getByRole('link', { name: 'Lab' }).click();
  await eventually(look).toEqual(['Bench', 6]);

  await page.goto(app.url);
  await page.goto(app.url + linkTo({ inputs: '9:L' }, 9));
  expect(await cursor(page)).toBe(9);
  await button(page, 'Undo').click();
  expect(await cursor(page)).toBe(6);

  await button(page, 'Quirks').click();
  await button(page, 'Watch Infinity').click();
  await page.goBack();
  await eventually(view).toBe('Quirks');
});

test('a tab that the browser discards while hidden has kept its game', async () => {
  const page = await app.open('lab/');
  await enter(page, 'Frame', 100);
  // A window that a page opens starts with a copy of its storage, as a discarded tab does.
  const [copy] = await Promise.all([
    page.context().waitForEvent('page'),
    page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'));
      open(location.href);
    }),
  ]);
  expect(await cursor(copy)).toBe(100);
});

test('once visited, it works offline, ROM and all', async () => {
  const context = await app.context({ ...DESKTOP, serviceWorkers: 'allow' });
  const page = await context.newPage();
  await page.goto(`${app.url}lab/`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);
  const offline = await context.newPage();
  const response = await offline.goto(app.url + linkTo({ inputs: '90:L' }));
  expect(response.fromServiceWorker()).toBe(true);
  await eventually(() => verdict(offline)).toContain('Every field equal for 90 frames');
  expect(await offline.getByRole('link', { name: 'Game' }).evaluate(({ href }) => href)).toBe(
    app.url,
  );
});
