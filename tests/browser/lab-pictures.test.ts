import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { renderGif, STILLS } from '../../src/art/render.ts';
import { RULE_SETS } from '../../src/engine/index.ts';
import { dealStats } from '../../src/explain/deal-stats.ts';
import { makePlacementFumen } from '../../src/formats/fumen-placements.ts';
import { gameAt } from '../../src/input/play.ts';
import { resolveReplay } from '../../src/replay/replay.ts';
import { button, click } from './game.ts';
import { enter, eventually, linkTo, saved, showPanel } from './lab-support.ts';
import { axeViolations, downloaded, PHONE, useApp } from './support.ts';

const app = useApp();
const start = { board: ['SS.ZZJJLL#'], active: { piece: 'T', x: -1, y: 15, rotation: 1 } };
const replay = resolveReplay({ start, inputs: '5:B 5:A 20:D' });

async function expectFile(page, name, content) {
  const path = await downloaded(page, () => button(page, name).click());
  expect(readFileSync(path).equals(Buffer.from(content)), name).toBe(true);
}

test("the lab saves the command's pictures, and loads the encoders only then", async () => {
  const page = await (await app.context()).newPage();
  const scripts = [];
  page.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.text()),
  );
  const hasEncoders = async () =>
    (await Promise.all(scripts)).some((text) => text.includes('IDAT'));
  await page.goto(app.url + linkTo(replay, 7));
  await click(page, 'Picture');
  expect(await axeViolations(page)).toEqual([]);
  expect(await hasEncoders()).toBe(false);

  await page.getByLabel('Picture size').selectOption('3');
  await expectFile(page, 'Picture .png', STILLS.png(gameAt(replay, 7), 3));
  expect(await hasEncoders()).toBe(true);
  await expectFile(page, 'Drawing .svg', STILLS.svg(gameAt(replay, 7), 3));
  await expectFile(page, 'Wiki markup .wiki', STILLS.wiki(gameAt(replay, 7)));
  await enter(page, 'From frame', 4);
  // The click alone takes the value in.
  await page.getByLabel('To frame').fill('21');
  const { parts } = renderGif(replay, { from: 4, to: 21, scale: 3 });
  await expectFile(page, 'Animation .gif', Buffer.concat(Array.from(parts, ({ bytes }) => bytes)));
  await page.keyboard.press('Escape');
  expect(String(await saved(page, 'Fumen of each piece .fumen'))).toBe(
    `${makePlacementFumen(replay)}\n`,
  );
});

test('on a phone, a long GIF shows its progress and can be cancelled for another', async () => {
  const page = await app.open(linkTo({ start, inputs: '20:B 20:A '.repeat(10_000) }), PHONE);
  const files = [];
  page.on('download', (file) => files.push(file.suggestedFilename()));
  await showPanel(page, 'Files');
  await click(page, 'Picture .png, .svg, .wiki, .gif', 'Animation .gif');
  const bar = page.getByRole('progressbar', { name: 'Making the GIF' });
  await eventually(() => bar.evaluate(({ value }) => value)).toBeGreaterThan(0);
  await click(page, 'Cancel');
  await enter(page, 'To frame', 30);
  await downloaded(page, () => click(page, 'Animation .gif'));
  await bar.waitFor({ state: 'detached' });
  expect(files).toEqual([expect.stringMatching(/-0-30\.gif$/)]);
});

test('a browser draws the SVG pixel for pixel as the PNG', async () => {
  const page = await (await app.context()).newPage();
  const pixelsOf = (type, data) =>
    page.evaluate(
      async (source) => {
        const image = Object.assign(new Image(), { src: source });
        await image.decode();
        const canvas = Object.assign(document.createElement('canvas'), {
          width: image.width,
          height: image.height,
        });
        canvas.getContext('2d').drawImage(image, 0, 0);
        return canvas.toDataURL();
      },
      `data:${type};base64,${Buffer.from(data).toString('base64')}`,
    );
  for (const kind of [{}, { rules: 'tgm1' }, { mode: 'versus' }]) {
    const game = gameAt(
      resolveReplay({ start: { board: start.board }, inputs: '180:.', ...kind }),
      180,
    );
    expect(await pixelsOf('image/svg+xml', STILLS.svg(game, 3))).toBe(
      await pixelsOf('image/png', STILLS.png(game, 3)),
    );
  }
});

test('the chart of kicks and the droughts follow their fields', async () => {
  const page = await app.open('lab/#quirks');
  const card = page.getByRole('img', { name: 'I in rotation 1.' });
  expect(await card.getAttribute('title')).toContain(
    'A turns it to 2, and kicks 1 right and 1 up.',
  );
  const before = await card.evaluate((canvas) => canvas.toDataURL());
  await page.getByLabel('Rotation system').selectOption({ label: 'TGM3' });
  await eventually(() => card.getAttribute('title')).toContain(
    'kicks 1 right, then 2 right, then 1 left.',
  );
  expect(await card.evaluate((canvas) => canvas.toDataURL())).not.toBe(before);
  expect(await page.locator('.kick-chart canvas').count()).toBe(28);

  await enter(page, 'Seed', 5);
  await page.getByLabel('Rule set').selectOption('tgm1');
  await eventually(() => page.locator('.droughts figcaption').allInnerTexts()).toEqual(
    dealStats(RULE_SETS.tgm1, 5, 100_000).pieces.map(
      ({ piece, droughts }) =>
        `${piece} mean ${droughts.mean.toFixed(2)}, longest ${droughts.longest}`,
    ),
  );
});
