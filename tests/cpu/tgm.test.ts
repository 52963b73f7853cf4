import { expect, test } from 'vitest';
import { tgmPlayer } from '../../src/cpu/index.ts';
import { listenTo } from '../../src/engine/events.ts';
import { step } from '../../src/engine/tgm/step.ts';
import { Button } from '../../src/index.ts';
import { fixtureReplays, played } from '../support.ts';
import { newTgm } from './games.ts';
import { onlyVisible, playFrames, playPieces } from './support.ts';

test('the computer-played replay goes from level 0 to 999 and earns GM', () => {
  const [{ replay }] = fixtureReplays('tgm', 'gm.json');
  expect(replay).toMatchObject({ rules: 'tgm1', mode: 'normal', level: 0, kicks: 'tgm1' });
  expect(replay.start).toEqual({ board: [], pieces: '', score: 0, lines: 0 });
  expect(replay.meta).toEqual({ player: 'computer' });
  expect(played(replay).view()).toMatchObject({ level: 999, result: 'finished', grade: 'GM' });
});

test.each(['tgm1', 'tgm3', 'ace'])('it keeps up at 20G with %s kicks', (kicks) => {
  const game = newTgm({ mode: '20g', kicks, seed: 3 });
  const counts = playPieces(game, tgmPlayer(game), step, 150);
  expect(game.phase).not.toBe('over');
  expect(game.lines).toBeGreaterThan(48);
  expect(counts.mostPresses).toBeLessThanOrEqual(10);
});

test('at 20G it stands an I up as it spawns, since it could not once it lay flat', () => {
  const game = newTgm({ mode: '20g', start: { pieces: 'I', board: Array(4).fill('XXXXXXXXX.') } });
  const player = tgmPlayer(game);
  const heard = listenTo(game);
  playFrames(game, player, step, 171);
  expect(heard()).toContain('initialRotation');
  playPieces(game, player, step, 1);
  expect(game.lines).toBe(4);
});

test('it can take over on any frame between two pieces, or in mid-fall', () => {
  const start = { pieces: 'OI', board: Array(4).fill('XXXXXXXXX.') };
  const game = newTgm({ level: 60, start });
  while (game.phase !== 'flash') step(game, Button.Down);
  for (let frame = 0; frame < 45; frame++) {
    const copy = game.clone();
    const counts = playPieces(copy, tgmPlayer(copy), step, 1);
    expect([frame, copy.lines]).toEqual([frame, 4]);
    expect(counts.mostPresses).toBeLessThanOrEqual(10);
    step(game, Button.Left);
  }
});

test('it reads nothing hidden, changes nothing, and plays the same each time', () => {
  const [game, twin, replayed] = [0, 1, 2].map(() => newTgm({ seed: 5, level: 480 }));
  const inputs = playFrames(game, tgmPlayer(onlyVisible(game)), step, 1200);
  expect(playFrames(twin, tgmPlayer(twin), step, 1200)).toEqual(inputs);
  for (const buttons of inputs) step(replayed, buttons);
  expect(game).toEqual(replayed);
});
