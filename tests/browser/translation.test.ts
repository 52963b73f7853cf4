// A browser's translator puts nodes of its own in place of the page's texts.

import { expect, test } from 'vitest';
import { click, enterAs, openGame } from './game.ts';
import { eventually, linkTo, table, verdict } from './lab-support.ts';
import { useApp } from './support.ts';

const app = useApp();

/** Translates into «marked English» all that the page allows. */
const translate = (page) =>
  page.evaluate(() => {
    for (const element of document.body.querySelectorAll(':not(font, option, textarea)')) {
      if (!element.translate) continue;
      for (const node of element.childNodes) {
        if (!(node instanceof Text) || !node.data.trim()) continue;
        const textContent = `«${node.data}»`;
        node.replaceWith(Object.assign(document.createElement('font'), { textContent }));
      }
    }
  });

test('on a translated page the game keeps its names and figures true', async () => {
  const page = await openGame(app);
  await enterAs(page, 'Rose', true);
  await click(page, /^Grand Master/);
  await translate(page);
  await click(page, /\+100/);
  expect(await page.locator('output').innerText()).toBe('100');
  expect(await page.locator('header bdi').innerText()).toBe('Rose');
  await page.getByText('«Gravity»').waitFor();
});

test('on a translated page the lab keeps its figures and its verdict true', async () => {
  const page = await app.open(linkTo({ inputs: '20:.' }, 10));
  await eventually(() => verdict(page)).toContain('In lockstep');
  await translate(page);
  await page.getByLabel('Timeline', { exact: true }).fill('11');
  await eventually(async () => (await table(page)).timer).toEqual(['49', '49']);
  await page.getByLabel('Timeline', { exact: true }).fill('20');
  await click(page, 'Step forward');
  await eventually(() => verdict(page)).toContain('Every field equal for 21 frames');
  await click(page, /Quirks/);
  await translate(page);
  await page.getByText('«A roll that repeats the last piece').waitFor();
  await click(page, /questions/);
  await translate(page);
  await page.getByText(/«Start a Marathon.*Hold Down until/).waitFor();
  await click(page, 'Next question');
  expect(await page.locator('.question').innerText()).toMatch(
    /^Does a soft drop work.*Hold Left until.*The piece rushes down the wall/s,
  );
});
