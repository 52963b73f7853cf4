import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { countFrames } from '../../src/input/inputs.ts';
import {
  button,
  click,
  enterAs,
  inGame,
  inputsSoFar,
  openGame,
  playOut,
  rehearse,
  resume,
  start,
  toResults,
  type,
} from './game.ts';
import { axeViolations, DESKTOP, PHONE, useApp } from './support.ts';

const app = useApp();

test.each([
  ['as it comes', {}, false, true],
  ['turned off', {}, true, false],
  ['under reduced motion', { reducedMotion: 'reduce' }, false, false],
])('the flash of a clear, %s, changes no timing', async (_, options, off, flashes) => {
  const page = await openGame(app, { ...DESKTOP, ...options });
  if (off) {
    await click(page, 'Settings');
    await page
      .getByRole('group', { name: 'Flashing' })
      .getByRole('button', { name: 'Off' })
      .click();
    await click(page, 'Back');
  }
  await enterAs(page, 'Guest');
  await start(page);
  const { masks, clears } = rehearse({}, { lines: 1 });
  await type(page, masks.slice(0, clears[0]));
  const white = await page.evaluate(() => {
    const { data } = document
      .querySelector('.stage canvas')
      .getContext('2d')
      .getImageData(8, 3, 72, 144);
    return new Uint32Array(data.buffer).includes(0xffe7f8ff);
  });
  expect([white, countFrames(await inputsSoFar(page))]).toEqual([flashes, clears[0]]);
});

test.each([
  ['a phone', PHONE],
  ['a desktop', DESKTOP],
])(
  'every screen passes axe on %s, fits its width, and has whole pixels and large targets',
  async (_, options) => {
    const page = await openGame(app, options);
    const look = async (...steps) => {
      await click(page, ...steps);
      expect(await axeViolations(page), steps.join()).toEqual([]);
      const { overflow, scales, small } = await page.evaluate(() => ({
        small: [...document.querySelectorAll('button, a.button, select')]
          .filter(
            ({ offsetWidth, offsetHeight }) =>
              offsetWidth > 0 && Math.min(offsetWidth, offsetHeight) < 44,
          )
          .map(({ outerHTML }) => outerHTML),
        overflow: document.documentElement.scrollWidth - innerWidth,
        scales: [...document.querySelectorAll('canvas')].map(
          (canvas) => (canvas.getBoundingClientRect().width * devicePixelRatio) / canvas.width,
        ),
      }));
      expect(small, steps.join()).toEqual([]);
      expect([overflow, ...scales.map((scale) => scale % 1)], steps.join()).toEqual([
        0,
        ...scales.map(() => 0),
      ]);
    };
    await look();
    await look('Settings');
    await look(/^Left, Keyboard/);
    await look('Cancel', 'Back', 'Play');
    await look('New profile');
    await click(page, 'Cancel');
    await page.locator('input[type=file]').setInputFiles({
      name: 'a.json',
      mimeType: 'application/json',
      buffer: readFileSync('fixtures/version-1/export.json'),
    });
    await look(/^コンピュータ/, /^Vs\. CPU/, 'Imitation');
    await look('Records');
    await look('Delete profile');
    await look('Keep', /^Watch/, 'Pause');
    await look('Back', 'Back', /^Grand Master/);
    await start(page);
    await look();
    await look('Pause');
    await resume(page);
    await playOut(page, rehearse({ rules: 'tgm1' }, { lines: 12 }));
    await look();
    await toResults(page);
    await look();
  },
);

test('on a phone held sideways, Start and Retry are in view', async () => {
  const page = await openGame(app, { ...PHONE, viewport: { width: 740, height: 340 } });
  const bottomOf = (name) =>
    button(page, name).evaluate((control) => control.getBoundingClientRect().bottom + scrollY);
  await enterAs(page, 'Guest');
  for (const game of [/^Vs\. CPU/, /^Grand Master/, /^Marathon/]) {
    await click(page, game);
    expect(await bottomOf('Start')).toBeLessThanOrEqual(340);
  }
  await start(page);
  await playOut(page, rehearse({}, { lines: 0 }));
  expect(await bottomOf(/^Retry/)).toBeLessThanOrEqual(340);
});

test.each([/^Marathon/, /^Grand Master/, /^Two players/])(
  '%s fills the height of a desktop window, and shows its keys at any size',
  async (game) => {
    const page = await inGame(app, DESKTOP, undefined, game);
    const boxes = () =>
      page.evaluate(() =>
        [...document.querySelectorAll('.stage canvas, .legend, .coach .panel')].map((part) =>
          part.getBoundingClientRect().toJSON(),
        ),
      );
    for (const [width, height, share] of [
      [1280, 800, 0.9],
      [1920, 1080, 0.97],
      [800, 600, 0.75],
      [600, 900, 0.6],
    ]) {
      await page.setViewportSize({ width, height });
      const tallest = async () =>
        Math.max(
          ...(await boxes()).map((box) =>
            box.bottom <= height && box.right <= width ? box.height : NaN,
          ),
        );
      await expect.poll(tallest, { timeout: 60_000 }).toBeGreaterThanOrEqual(share * height);
      const all = await boxes();
      const overlaps = (a, b) =>
        a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      expect(all.length).toBeGreaterThan(1);
      expect(
        all.filter((box) => box.width === 0 || all.some((other) => overlaps(box, other))),
      ).toEqual([]);
    }
  },
);

test('in a menu of two columns, Up and Down keep to one, and Left and Right cross over', async () => {
  const page = await openGame(app);
  await enterAs(page, 'Guest');
  await click(page, /^Grand Master/);
  const reached = [];
  for (const way of ['Up', 'Up', 'Up', 'Down', 'Down', 'Down', 'Right']) {
    await page.keyboard.press(`Arrow${way}`);
    reached.push(
      await page.evaluate(() =>
        [...document.querySelector('.halves').children].findIndex((half) =>
          half.contains(document.activeElement),
        ),
      ),
    );
  }
  expect(reached).toEqual([0, 0, 0, 0, 0, 0, 1]);
});

test('no file picker filters by ending, since a phone greys out those that it does not know', async () => {
  const page = await openGame(app);
  for (const steps of [['Settings'], ['Back', 'Play']]) {
    await click(page, ...steps);
    const filters = await page
      .locator('input[type=file]')
      .evaluateAll((pickers) => pickers.map(({ accept }) => accept));
    expect(new Set(filters)).toEqual(new Set(['']));
  }
});
