import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Button } from '../../src/engine/button.ts';
import { parseReplay } from '../../src/index.ts';
import { played } from '../support.ts';
import {
  best,
  click,
  enterAs,
  openGame,
  perform,
  plugInPad,
  rehearse,
  seeTheEnd,
  start,
  TGM_RATE,
  toResults,
  type,
} from './game.ts';
import { showPanel } from './lab-support.ts';
import { DESKTOP, downloaded, useApp } from './support.ts';

const app = useApp();

const { Left, Right, Down, A, B, C } = Button;
const controls = { 14: Left, 15: Right, 13: Down, 0: A, 1: B, 2: C };

test.each([
  ['keys', (page, masks) => type(page, masks, 'tgm1')],
  ['a pad', (page, masks) => perform(page, [{ pad: 0, controls, masks }], TGM_RATE)],
])('an ACE game is played by %s to its result, and has a table of its own', async (_, play) => {
  const page = await openGame(app, DESKTOP, plugInPad);
  await enterAs(page, 'Guest');
  await click(page, /^Grand Master/, 'ACE');
  await page.getByText("ACE's own modes, speeds and hold are left out").waitFor();
  await start(page);
  const { masks, view } = rehearse({ rules: 'tgm1', kicks: 'ace' }, { lines: 4 });
  await play(page, masks);
  await seeTheEnd(page);
  await toResults(page);
  const replay = parseReplay(
    readFileSync(await downloaded(page, () => click(page, 'Download replay'))),
  );
  expect([replay.kicks, played(replay).view()]).toEqual(['ace', view]);
  await click(page, 'Records');
  expect(await best(page, 'Grand Master, ACE kicks')).toContain(`Grade ${view.grade}`);
});

test('the lab offers ACE, and paints in its colours', async () => {
  const page = await app.open('lab/');
  await showPanel(page, 'Position');
  await page.getByLabel('Game', { exact: true }).selectOption('TGM');
  const colourOfI = () =>
    page
      .getByRole('radio', { name: 'I', exact: true })
      .evaluate(({ parentElement }) => parentElement.style.getPropertyValue('--swatch'));
  expect(await colourOfI()).toBe('#e5343c');
  await page.getByLabel('Kicks', { exact: true }).selectOption('ace');
  await expect.poll(colourOfI, { timeout: 60_000 }).toBe('#6fe3f2');
});
