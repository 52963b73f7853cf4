import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { computerPlayer } from '../../src/cpu/index.ts';
import { Button } from '../../src/engine/button.ts';
import { createGame, parseReplay } from '../../src/index.ts';
import { gameAt } from '../../src/input/play.ts';
import { END_FRAMES, READY_FRAMES } from '../../src/web/game/play/session.ts';
import {
  best,
  button,
  click,
  enterAs,
  frames,
  heading,
  inGame,
  openGame,
  openTab,
  PAD,
  perform,
  plugInTwoPads,
  pressPad,
  replaySoFar,
  resume,
  running,
  SEED,
  seeTheEnd,
  start,
  stored,
  toResults,
} from './game.ts';
import { axeViolations, DESKTOP, downloaded, useApp } from './support.ts';

const app = useApp();

const { Left, Right, Down, A, B } = Button;
const HALVES = [
  { controls: { KeyA: Left, KeyD: Right, KeyS: Down, KeyG: A, KeyF: B } },
  { controls: { ArrowLeft: Left, ArrowRight: Right, ArrowDown: Down, KeyL: A, KeyK: B } },
];
const PADS = [0, 2].map((pad) => ({
  pad,
  controls: { 14: Left, 15: Right, 13: Down, 1: A, 0: B },
}));

/** In each round one side plays well, and the other drops its pieces where they come. */
function rehearseMatch(winners) {
  const game = createGame({ mode: 'versus', seed: SEED });
  const players = [0, 1].map((side) => computerPlayer(game, { side, seed: side }));
  const masks = [[], []];
  while (game.phase !== 'over') {
    const winner = winners[game.state.round - 1];
    const both = players.map((player, side) =>
      side === winner ? player.buttons() : game.frame % 4 && Down,
    );
    game.step(...both);
    const wait = Array(game.phase === 'roundOver' ? END_FRAMES : 0).fill(0);
    for (const side of [0, 1]) masks[side].push(both[side], ...wait);
  }
  return { masks, view: game.view() };
}

const seated = (devices, masks) =>
  devices.map((device, side) => ({ ...device, masks: masks[side] }));
const resultingReplay = async (page) =>
  parseReplay(readFileSync(await downloaded(page, () => click(page, 'Download replay'))));

test('two halves of a keyboard play a match across a reload, and both profiles keep it', async () => {
  const page = await openGame(app);
  await enterAs(page, 'Bo', true);
  await page.reload();
  await enterAs(page, 'Ada', true);
  await click(page, /^Two players/, 'Bo');
  expect(await axeViolations(page)).toEqual([]);
  await start(page);
  expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe(
    'Two players Ada against Bo',
  );
  expect(await axeViolations(page)).toEqual([]);

  const { masks, view } = rehearseMatch([1, 0, 1, 1]);
  const cut = masks[0].findIndex((mask, frame) => frame > 50 && !mask && !masks[1][frame]) + 1;
  await perform(
    page,
    seated(
      HALVES,
      masks.map((own) => own.slice(0, cut)),
    ),
  );
  await click(page, 'Pause', 'Suspend and leave');
  await heading(page, 'Mode').waitFor();
  await page.reload();
  await click(page, /^Resume Two players/);
  await resume(page);
  await perform(
    page,
    seated(
      HALVES,
      masks.map((own) => own.slice(cut)),
    ),
  );
  await seeTheEnd(page);
  await heading(page, '2P WINS!').waitFor();
  await toResults(page);
  await page.getByText('2P won 3-1').waitFor();
  const figures = await page.getByRole('table', { name: 'Both sides' }).innerText();
  expect(figures).toMatch(/1P\s+Ada\s+2P\s+Bo/);
  const replay = await resultingReplay(page);
  expect([replay.meta, gameAt(replay, 'last').view()]).toEqual([{ opponent: 'person' }, view]);

  const games = Object.fromEntries(
    Object.values(await stored(page))
      .filter(({ games }) => games)
      .map(({ name, games }) => [name, games]),
  );
  expect(games).toMatchObject({
    Ada: [{ kind: 'link', side: 0, against: 'Bo', result: 'topout', wins: [1, 3] }],
    Bo: [{ kind: 'link', side: 1, against: 'Ada', result: 'finished', wins: [3, 1] }],
  });
  await page.reload();
  await enterAs(page, 'Bo');
  expect(await page.locator('header').innerText()).toContain('Power 0');
  await click(page, 'Records');
  expect(await best(page, 'Two players')).toMatch(/2P won 3-1\s+as\s2P.*against\s.Ada/);
  expect(figures).toMatch(new RegExp(`Lines\\s+${games.Ada[0].lines}\\s+${games.Bo[0].lines}\\s`));
  await click(page, /^Result of Two players/);
  expect(await page.getByRole('table', { name: 'Both sides' }).innerText()).toBe(figures);
});

test('a match that is resumed or retried after a rename is recorded under the new names', async () => {
  const page = await openGame(app);
  await enterAs(page, 'Bo', true);
  await page.reload();
  await enterAs(page, 'Ada', true);
  await start(page, /^Two players/, 'Bo');
  const { masks } = rehearseMatch([0, 0, 0]);
  await frames(page, 1);
  await click(page, 'Pause', 'Suspend and leave', 'Back');
  for (const name of ['Ada', 'Bo']) {
    await click(page, `Rename ${name}`);
    await page.getByRole('textbox').fill(`New ${name}`);
    await click(page, 'Save');
  }
  await click(page, /^New Ada/, /^Resume Two players/);
  await resume(page);
  await perform(
    page,
    seated(
      HALVES,
      masks.map((own) => own.slice(1)),
    ),
  );
  await seeTheEnd(page);
  const games = Object.values(await stored(page)).flatMap(({ games = [] }) => games);
  expect.soft(games.map(({ against }) => against).sort()).toEqual(['New Ada', 'New Bo']);

  const other = await openTab(page.context(), app.url);
  await click(other, 'Play', 'Rename New Bo');
  await other.getByRole('textbox').fill('Cy');
  await click(other, 'Save');
  await button(other, 'Rename Cy').waitFor();
  await toResults(page);
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await stored(page);
  await click(page, /^Retry/);
  await running(page);
  expect(await page.getByRole('heading', { level: 1 }).textContent()).toContain('against Cy');
});

test('two pads play a match, and the second player needs no profile', async () => {
  const page = await openGame(app, DESKTOP, plugInTwoPads);
  await enterAs(page, 'Guest');
  await click(page, /^Two players/);
  await button(page, 'Start').focus();
  await pressPad(page, PAD.A);
  await running(page);
  await frames(page, READY_FRAMES);
  const { masks, view } = rehearseMatch([0, 0, 0]);
  await perform(page, seated(PADS, masks));
  await seeTheEnd(page);
  await toResults(page);
  await page.getByText('1P won 3-0').waitFor();
  expect(gameAt(await resultingReplay(page), 'last').view()).toEqual(view);
});

test('the first pad can be for 2P, a key can be changed, and no stray control retries', async () => {
  const page = await openGame(app, DESKTOP, plugInTwoPads);
  await click(page, 'Settings', /^1P Left/);
  await page.keyboard.press('KeyQ');
  await click(page, 'Back');
  await enterAs(page, 'Guest');
  await start(page, /^Two players/, '2P');
  await page.keyboard.press('KeyR');
  await pressPad(page, PAD.STICK);
  await perform(page, [
    { controls: { KeyQ: Left, KeyZ: B }, masks: [Left, B] },
    { ...PADS[0], masks: [Right, A] },
  ]);
  expect(await replaySoFar(page)).toMatchObject({
    inputs: '1:L 1:.',
    opponent: { inputs: '1:R 1:A' },
  });
});

test('after a match, the usual keys play again', async () => {
  const page = await inGame(app, DESKTOP, undefined, /^Two players/);
  await click(page, 'Pause', 'Quit without counting');
  await start(page, /^Marathon/);
  await perform(page, [{ ...HALVES[1], masks: [Left] }]);
  expect((await replaySoFar(page)).inputs).toBe('1:L');
});
