import { encoder } from 'tetris-fumen';
import { expect, test } from 'vitest';
import { parseReplay } from '../../src/index.ts';
import { played, shortestGap } from '../support.ts';
import { eventually, linkTo, newsAfter, saved, showPanel } from './lab-support.ts';
import { useApp } from './support.ts';

const app = useApp();
const square = (x, y = 0) => ({ operation: { type: 'O', x, y, rotation: 'spawn' } });
const ROW = [0, 2, 4, 6, 8].map((x) => square(x));

async function paste(setup, pages) {
  const page = await (await app.context()).newPage();
  await page.goto(app.url + linkTo(setup));
  await showPanel(page, 'Files');
  await page.getByLabel('A fumen, a link').fill(encoder.encode(pages));
  await page.getByLabel('Tapping speed').selectOption('6');
  return { page, play: page.getByRole('button', { name: 'Play the fumen’s pages' }) };
}

test("a pasted fumen is played under the bench's set-up, up to a page out of reach", async () => {
  const { page, play } = await paste({ level: 9 }, [...ROW, square(0), square(5, 9)]);
  expect(await newsAfter(page, () => play.dblclick())).toMatch(
    /^Page 7 cannot be reached.* 6 pieces and 2 lines .*level 9/,
  );
  const replay = parseReplay(await saved(page));
  expect([played(replay).view().board[18], shortestGap(replay)]).toEqual(['OO........', 6]);
});

test('a long search shows its page, and cancelling leaves the bench as it was', async () => {
  const timing = { dasDelay: 255, dasRepeat: 255, softDrop: 255, gravity: Array(21).fill(255) };
  const { page, play } = await paste({ timing, inputs: '3:A' }, Array(200).fill(ROW).flat());
  await play.click();
  await page.getByRole('button', { name: /^Cancel Page \d+ of 1000/ }).click();
  await play.waitFor();
  await eventually(() => page.workers().length).toBe(0);
  expect(parseReplay(await saved(page)).inputs).toBe('3:A');
});
