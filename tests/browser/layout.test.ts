// Every kind of screen with a game on it, over a grid of window sizes, with keys and with touch.

import { expect, test } from 'vitest';
import { click, enterAs, openWithStored, storedSample } from './game.ts';
import { useApp } from './support.ts';

const app = useApp();

// biome-ignore format: narrow to wide
const SIZES = [
  [320, 480], [360, 640],
  [480, 320], [568, 320],
  [640, 360], [640, 540], [640, 960],
  [844, 340], [800, 600],
  [960, 540], [1024, 600], [1093, 526],
  [1280, 400], [1280, 720], [1920, 1080],
];

/** What is cut off, covered or too narrow for its contents. It runs in the page. */
async function faultsOfLayout(withTouch) {
  document.documentElement.classList.toggle('with-touch', withTouch);
  // The canvas follows its room, and the room the canvas's shape.
  for (let round = 0; round < 2; round++) {
    await new Promise((resolve) => {
      const observer = new ResizeObserver(() => setTimeout(() => resolve(observer.disconnect())));
      observer.observe(document.body);
    });
  }
  const parts = [
    ...document.querySelectorAll(
      '.game :is(canvas, .bar button, .legend, .coach > *, .remote, .touch-pad)',
    ),
  ]
    .filter((part) => part.checkVisibility())
    .map((part) => ({ part, box: part.getBoundingClientRect() }));
  const nameOf = (part) => part.className || part.tagName;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  return parts.flatMap(({ part, box }, index) =>
    [
      Math.max(-box.left, -box.top, box.right - innerWidth, box.bottom - innerHeight) > 0.5 &&
        'is off the screen',
      part.scrollWidth > part.clientWidth + 1 && 'is too narrow',
      part.tagName === 'CANVAS' && box.height < innerHeight / 4 && 'is tiny',
      ...parts
        .slice(index + 1)
        .map((other) => overlap(box, other.box) && `covers ${nameOf(other.part)}`),
    ].flatMap((fault) => (fault ? `${nameOf(part)} ${fault}` : [])),
  );
}

const SHOWN = ['Practice', 'Shown'];

test.each([
  ['Marathon', ['Start']],
  ['40 Lines with its aids', [...SHOWN, 'Back', /^40 Lines/, 'Start']],
  ['Vs. CPU with its aids', [...SHOWN, 'Back', /^Vs\. CPU/, 'Start']],
  ['a match of two', [/^Two players/, 'Start']],
  ['the practice of ACE', [/^Grand Master/, 'ACE', ...SHOWN, 'Play this seed']],
  ['a drill', [...SHOWN, 'Climb the wall: J', /^Start/]],
  ['a replay', [...SHOWN, 'Back', 'Records', /^Watch Vs/]],
  ['a solution', ['Practice', 'Initial rotation: J', 'Show the solution']],
])('%s has its whole field and its controls on the screen at any size', async (_, steps) => {
  const page = await openWithStored(app, storedSample(2));
  await enterAs(page, 'コンピュータ');
  await click(page, /^Marathon/);
  for (const step of steps) {
    if (step === 'Play this seed') await page.getByLabel('Seed').fill('7');
    await click(page, step);
  }
  await page.locator('.game canvas').waitFor();
  const faults = [];
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    for (const withTouch of [false, true]) {
      const found = await page.evaluate(faultsOfLayout, withTouch);
      if (found.length > 0) faults.push(`${width}×${height}${withTouch ? ' touch' : ''}: ${found}`);
    }
  }
  expect(faults).toEqual([]);
});
