import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEFAULT_TIMING, TIMING_V1 } from '../../src/engine/dx/timing.ts';
import { parseReplay } from '../../src/index.ts';
import { grouped } from '../../src/text/numbers.ts';
import { played, tdx } from '../support.ts';
import { button, click, frames } from './game.ts';
import {
  cursor,
  drop,
  enter,
  eventually,
  linkTo,
  newsAfter,
  openStill,
  saved,
  showPanel,
  table,
  verdict,
} from './lab-support.ts';
import { DESKTOP, downloaded, useApp } from './support.ts';

const app = useApp();

test('1,000 frames played live match, and a changed timing then diverges where it must', async () => {
  const page = await app.open(linkTo({ seed: 1 }));
  await eventually(() => verdict(page)).toContain('In lockstep');
  await page.getByLabel('Speed').selectOption('2');
  await button(page, 'Take over').click();
  const keys = ['ArrowLeft', 'KeyX', 'ArrowRight', 'KeyZ', 'ArrowDown'];
  // Each key is held for 20 frames or more, however fast or slow the page runs.
  for (let turn = 0; turn < keys.length || (await cursor(page)) < 1000; turn++) {
    await page.keyboard.down(keys[turn % keys.length]);
    const until = (await cursor(page)) + 20;
    await page.waitForFunction((at) => document.querySelector('.track input').value >= at, until);
    await page.keyboard.up(keys[turn % keys.length]);
  }
  await page.keyboard.press('Escape');
  await button(page, 'Play').waitFor();
  const length = await cursor(page);
  expect(length).toBeGreaterThanOrEqual(1000);
  expect(await verdict(page)).toContain(`Every field equal for ${grouped(length)} frames`);
  const replay = parseReplay(await saved(page));
  for (const letter of 'LRDAB') expect(replay.inputs).toContain(letter);
  const { score } = played(replay).view();
  expect(await table(page)).toMatchObject({
    frame: Array(2).fill(grouped(length)),
    score: Array(2).fill(grouped(score)),
  });

  await button(page, 'New').click();
  await button(page, 'Marathon').click();
  await showPanel(page, 'Timing');
  // With a margin, gravity would show at once, in the first-fall wait.
  await enter(page, 'Gravity margin', 0);
  await page.getByLabel('Value to change').selectOption('gravity');
  await enter(page, 'Engine (ROM: 52)', 40);
  await showPanel(page, 'State');
  await button(page, 'Take over').click();
  // The piece spawns on frame 4, and the engine's falls 40 frames later.
  await eventually(() => verdict(page)).toContain('Divergence on frame 44: y, fall');
  await button(page, 'Play').waitFor();
  expect(await cursor(page)).toBe(44);
  const { y, ...others } = await table(page, '.differs');
  expect([y[0] - y[1], others]).toEqual([1, { fall: ['0', '40'] }]);
  expect(await page.locator('.screens .differing:not([d=""])').count()).toBe(2);

  const path = await downloaded(page, () => button(page, 'Save its replay').click());
  expect(tdx('verify', path).stdout).toContain('match on 45 frames');
  const other = await app.open('lab/');
  await drop(other, 'divergence.json', readFileSync(path));
  await eventually(() => verdict(other)).toContain('Divergence on frame 44');
  expect(
    await page.evaluate(async () => [await indexedDB.databases(), localStorage.length]),
  ).toEqual([[], 0]);
});

test('stepping back, seeking, a link and a reload show what playing straight through does', async () => {
  const context = await app.context({
    ...DESKTOP,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const page = await context.newPage();
  await page.goto(app.url + linkTo({ level: 9, inputs: '9:L 1:A 50:D 30:R 1:B 60:D 20:L 1:A' }));
  const look = async (each) => {
    await eventually(() => verdict(each)).toContain('In lockstep');
    const pictures = await each
      .locator('.screens canvas')
      .evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
    return [await table(each), pictures];
  };
  await look(page);
  await page.getByLabel('Speed').selectOption('8');
  await button(page, 'Play').click();
  await eventually(() => cursor(page)).toBe(172);
  const straight = await look(page);

  await button(page, 'Step forward').click();
  expect(await look(page)).not.toEqual(straight);
  await page.keyboard.press('Comma');
  expect(await look(page)).toEqual(straight);
  await page.getByLabel('Timeline', { exact: true }).press('Home');
  await enter(page, 'Frame', 172);
  expect(await look(page)).toEqual(straight);

  expect(await newsAfter(page, () => button(page, 'Copy link').click())).toContain('Link copied');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.reload();
  expect(await look(page)).toEqual(straight);
  expect(await look(await app.open(link.slice(app.url.length)))).toEqual(straight);
});

test.each([
  ['DX', {}, 2],
  ['versus', { mode: 'versus' }, 1],
  ['TGM', { rules: 'tgm1' }, 1],
])(
  'in %s, the overlay and every screen put the piece in the same cell',
  async (_, game, screens) => {
    // The input moves the T, so that a picture which is a frame late would miss the cell.
    const start = { active: { piece: 'T', x: 3, y: 6, rotation: game.rules ? 0 : 2 } };
    const page = await app.open(linkTo({ ...game, start, inputs: '1:R' }, 1));
    await eventually(() => verdict(page)).toMatch(/In lockstep|runs alone/);
    const lit = await page.locator('.screens .picture').evaluateAll((pictures) =>
      pictures.map((picture) => {
        const { matrix } = picture.querySelector('g').transform.baseVal.consolidate();
        const context = picture.querySelector('canvas').getContext('2d');
        const isLit = (x, y) => {
          const point = new DOMPoint(x, y).matrixTransform(DOMMatrix.fromMatrix(matrix));
          return Math.max(...context.getImageData(point.x, point.y, 1, 1).data.slice(0, 3)) > 140;
        };
        // Just inside and just outside the corner of its leftmost cell, then its rightmost cell.
        return [isLit(4.15, 7.15), isLit(3.9, 7.15), isLit(4.15, 6.9), isLit(6.15, 7.15)];
      }),
    );
    expect(lit).toEqual(Array(screens).fill([true, false, false, true]));
  },
);

test('in live play, a bound Ctrl with Z is two buttons and no undo', async () => {
  const page = await openStill(app, '');
  await click(page, 'Settings', /^Left, Keyboard/);
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('ControlLeft');
  await page.goto(app.url + linkTo({}));
  await eventually(() => verdict(page)).toContain('In lockstep');
  await page.evaluate(() => refreshBy(0));
  await button(page, 'Take over').click();
  await frames(page, 2);
  await page.keyboard.press('ControlLeft+KeyZ');
  await frames(page, 1);
  expect(parseReplay(await saved(page)).inputs).toBe('2:. 1:LB');
});

test('a panel chosen in play opens, even if no further frame comes', async () => {
  const page = await openStill(app, linkTo({ rules: 'tgm1' }));
  await button(page, 'Take over').click();
  // In one task, so that the choice comes while the inspector's redrawing is held back.
  await page.evaluate(async () => {
    refreshBy(20);
    await new Promise(queueMicrotask);
    document.querySelector('#tab-Files').click();
  });
  await eventually(() => page.getByRole('tab', { selected: true }).innerText()).toBe('Files');
});

test('an old link keeps its timing, and a reset or a new game has the published one', async () => {
  const { hash } = new URL(readFileSync('fixtures/version-1/link.txt', 'utf8'));
  const page = await app.open(`lab/${hash}`);
  const timing = async () => JSON.parse(await saved(page)).timing;
  await eventually(() => verdict(page)).toContain('In lockstep');
  await page.reload();
  expect(await timing()).toEqual(TIMING_V1);
  await showPanel(page, 'Timing');
  await click(page, 'Reset');
  expect(await timing()).toEqual(DEFAULT_TIMING);
  await click(page, 'Undo');
  expect(await timing()).toEqual(TIMING_V1);
  await click(page, 'New', 'Marathon');
  expect(await timing()).toEqual(DEFAULT_TIMING);
});

test('the first-fall wait shows in the table, and it and the margin can be 0', async () => {
  const page = await app.open(linkTo({ inputs: '20:.' }, 10));
  const timers = async () => (await table(page)).timer;
  await eventually(timers).toEqual(['50', '50']);
  await page.getByText('At level 0, the piece locks when rest reaches 56').waitFor();
  await showPanel(page, 'Timing');
  await enter(page, 'Lock delay', 0);
  await page.getByText('Use 1 to 255').waitFor();
  await enter(page, 'Gravity margin', 0);
  await page.getByText('At level 0 they come to 32 and 32').waitFor();
  await page.getByLabel('Value to change').selectOption('firstFall');
  await enter(page, 'Engine (ROM: 32)', 0);
  await eventually(() => verdict(page)).toContain('Divergence on frame 4: timer');
  await enter(page, 'First-fall wait', 0);
  await eventually(() => verdict(page)).toContain('Every field equal for 20 frames');
  await showPanel(page, 'State');
  await eventually(timers).toEqual(['0', '0']);
});

/** The slowest timing there is makes a long game out of few inputs. */
const LONG = {
  timing: { gravity: Array(21).fill(255), lockDelay: 255, entryDelay: 255 },
  inputs: Array(9).fill('4800:L 4800:R 2400:.').join(' '),
};

test('taking over ahead of the ROM shows why the game waits', async () => {
  const page = await openStill(app, linkTo({}));
  await eventually(() => verdict(page)).toContain('In lockstep');
  // All in one task, in which the ROM cannot catch up.
  const seen = await page.evaluate(
    async (hash) => {
      await new Promise((resolve) => {
        addEventListener('hashchange', resolve);
        location.hash = hash;
      });
      const takeOver = document.querySelector('.takers button');
      takeOver.click();
      await new Promise(queueMicrotask);
      return [takeOver.ariaPressed, document.querySelector('.banner p').textContent];
    },
    linkTo(LONG, 5000).replace('lab/', ''),
  );
  expect(seen).toEqual(['true', 'The ROM is catching up']);
  await eventually(() => verdict(page)).toContain('Every field equal for 5,000 frames');
  await frames(page, 3);
  expect(await cursor(page)).toBe(5003);
});

test('the page answers while the ROM catches up with a long replay', async () => {
  const page = await app.open(linkTo(LONG));
  await eventually(() => verdict(page)).toMatch(/catching up|In lockstep/);
  await showPanel(page, 'Timing');
  // All in the page, which sees each step of the progress however fast the machine is.
  const seen = await page.evaluate(async () => {
    const next = () => new Promise((resolve) => setTimeout(resolve));
    const timeline = document.querySelector('.track input');
    const change = document.querySelector('#inspected select');
    // A clear's delay changes nothing in a game with no clear, and starts the ROM's run afresh.
    change.value = 'lineClearDelay';
    change.dispatchEvent(new Event('change'));
    await next();
    timeline.value = timeline.max;
    timeline.dispatchEvent(new Event('input'));
    await next();
    const progress = new Set();
    const bar = () => document.querySelector('progress');
    for (; bar(); await next()) progress.add(bar().value);
    return { steps: progress.size, frames: Number(timeline.max) };
  });
  expect(seen.frames).toBeGreaterThan(50_000);
  expect(seen.steps).toBeGreaterThan(10);
  await showPanel(page, 'State');
  expect((await table(page)).frame).toEqual(Array(2).fill(grouped(seen.frames)));
  expect(await verdict(page)).toContain('In lockstep');
});

test.each([
  ['Versus', 2],
  ['TGM 20G', 1],
])('the computer plays %s, with no ROM', async (game, columns) => {
  const page = await openStill(app, 'lab/');
  await button(page, 'New').click();
  await button(page, game).click();
  await page.getByLabel('Speed').selectOption('8');
  await button(page, 'Computer plays').click();
  await frames(page, 60);
  expect(await cursor(page)).toBe(480);
  await button(page, 'Pause').click();
  await button(page, 'Previous mark').click();
  const { board } = await table(page);
  expect(board.filter((cells) => cells !== '0 cells')).toHaveLength(columns);
  expect(await page.locator('.screens canvas').count()).toBe(1);
});
