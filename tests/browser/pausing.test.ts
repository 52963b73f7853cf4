import { expect, test } from 'vitest';
import { RESUME_FRAMES } from '../../src/web/game/play/session.ts';
import { played } from '../support.ts';
import {
  button,
  click,
  frames,
  heading,
  inGame,
  inputsSoFar,
  playOut,
  rehearse,
  replaySoFar,
  resume,
  running,
  TGM_RATE,
} from './game.ts';
import { axeViolations, DESKTOP, useApp } from './support.ts';

const app = useApp();

test('Resume counts down, and a button held through the count gives an initial rotation', async () => {
  const page = await inGame(app, DESKTOP, undefined, /^Grand Master/);
  await frames(page, 170, TGM_RATE);
  await click(page, 'Pause');
  await page.keyboard.down('KeyX');
  await click(page, 'Resume');
  await running(page);
  await page.keyboard.press('ArrowLeft');
  await frames(page, RESUME_FRAMES + 1, TGM_RATE);
  const replay = await replaySoFar(page);
  expect([replay.inputs, played(replay).active.rotation]).toEqual(['170:. 1:B', 1]);
});

test('Settings opens over a paused game, and its changes hold as the game goes on', async () => {
  const page = await inGame(app);
  await frames(page, 5);
  await click(page, 'Pause', 'Settings');
  expect(await axeViolations(page)).toEqual([]);
  await page.keyboard.press('KeyR');
  await click(page, /^Left, Keyboard/);
  await page.keyboard.press('Escape');
  await click(page, /^Left, Keyboard/);
  await page.keyboard.press('KeyJ');
  await button(page, 'Left, Keyboard: J').waitFor();
  await page.keyboard.press('Escape');
  await heading(page, 'Paused').waitFor();
  await resume(page);
  await page.keyboard.press('KeyJ');
  await frames(page, 1);
  expect(await inputsSoFar(page)).toBe('5:. 1:L');
});

test('an Ultra game that tops out says so', async () => {
  const page = await inGame(app, DESKTOP, undefined, /^Ultra/);
  await playOut(page, rehearse({ mode: 'ultra' }, { lines: 0 }));
  await page.getByText(/^Topped out with 02:\d\d left/).waitFor();
});
