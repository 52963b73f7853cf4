import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dxPlayer, versusPlayer } from '../../src/cpu/index.ts';
import { step } from '../../src/engine/dx/step.ts';
import { TIMING_V1 } from '../../src/engine/dx/timing.ts';
import { step as stepMatch } from '../../src/engine/versus/step.ts';
import { Button } from '../../src/index.ts';
import { SEEDED } from '../support.ts';
import { MINUTE, newDx, newMatch, PlayCounts, playDx, playMatch, playOut } from './games.ts';
import { onlyVisible, playFrames, playPieces } from './support.ts';

const STYLES = ['easy', 'normal', 'hard', { piecesPerMinute: 12, tetrisShare: 0.5 }];

function tallyOf(style, level, minutes, games = 1, timing = {}) {
  const counts = new PlayCounts();
  for (let seed = 1; seed <= games; seed++) {
    playDx({ seed, level, timing }, style, counts, ({ frame }) => frame >= minutes * MINUTE);
  }
  return counts;
}

test("the counts counts every button's press, in any 60 frames running", () => {
  const mostPresses = (second) => {
    const counts = new PlayCounts();
    for (let frame = 0; frame < 200; frame++) {
      const buttons = frame === 30 ? Button.A | Button.Left : frame >= second ? Button.Down : 0;
      counts.see({ phase: 'falling', lines: 0 }, buttons);
    }
    return counts.mostPresses;
  };
  expect([mostPresses(89), mostPresses(90)]).toEqual([3, 2]);
});

test.each(STYLES)('%j plays the same for a seed, and otherwise for another', (style) => {
  const inputs = (seed) => {
    const game = newDx({ seed: 1, level: 9 });
    return playFrames(game, dxPlayer(game, style, seed), step, MINUTE).join();
  };
  expect(inputs(1)).toBe(inputs(1));
  expect(inputs(1)).not.toBe(inputs(2));
});

test.each(STYLES)('%j reads nothing hidden', (style) => {
  const inputs = (view) => {
    const match = newMatch(3, 9);
    const player = versusPlayer(view(match), 0, style, 1);
    const opponent = versusPlayer(match, 1, 'hard', 1);
    const play = (_, buttons) => stepMatch(match, buttons, opponent.buttons());
    return playFrames(match, player, play, MINUTE / 3);
  };
  expect(inputs(onlyVisible)).toEqual(inputs((match) => match));
});

test.each(STYLES)('%j leaves the game as its buttons alone would', (style) => {
  const [game, twin] = [newDx({ level: 9 }), newDx({ level: 9 })];
  for (const buttons of playFrames(game, dxPlayer(game, style, 1), step, MINUTE))
    step(twin, buttons);
  expect(game).toEqual(twin);
});

describe('in any state', () => {
  test('Hard takes a Tetris that is painted for it', () => {
    const game = newDx({ start: { pieces: 'I', board: Array(4).fill('XXXXXXX.XX') } });
    playPieces(game, dxPlayer(game, 'hard', 1), step, 1);
    expect([...game.clears]).toEqual([0, 0, 0, 1]);
  });

  test('Hard takes over in mid-fall, with buttons held', () => {
    const game = newDx({ level: 9, start: { pieces: 'I', board: Array(4).fill('.XXXXXXXXX') } });
    for (let frame = 0; frame < 40; frame++) step(game, Button.Right | Button.Down | Button.A);
    playPieces(game, dxPlayer(game, 'hard', 1), step, 1);
    expect(game.lines).toBe(4);
  });

  test('Hard finishes 40 Lines on the highest solid floor', () => {
    const game = playDx({ mode: '40lines', height: 5, seed: 1 }, 'hard', new PlayCounts());
    expect(game.result).toBe('finished');
  });

  test('Hard plans again when its buttons are overruled', () => {
    const game = newDx({ seed: 2, level: 5 });
    const jolt = (_, buttons) => step(game, game.frame % 97 === 0 ? Button.Left : buttons);
    playPieces(game, dxPlayer(game, 'hard', 1), jolt, 200);
    expect(game.phase).not.toBe('over');
    expect(game.lines).toBeGreaterThan(65);
  });

  test('no timing and no habits make it press more than ten times a second', () => {
    const delay = fc.oneof(fc.integer({ min: 1, max: 8 }), fc.integer({ min: 1, max: 255 }));
    const timing = fc.record({
      gravity: delay.map((frames) => Array(21).fill(frames)),
      dasDelay: delay,
      dasRepeat: delay,
      softDrop: delay,
      lockDelay: delay,
      entryDelay: delay,
      lineClearDelay: delay,
      firstFall: fc.oneof(fc.constant(0), delay),
      gravityMargin: fc.oneof(fc.constant(0), delay),
    });
    const habits = fc.record({ piecesPerMinute: fc.double(), tetrisShare: fc.double() });
    const style = fc.oneof(fc.constantFrom(...STYLES), habits);
    const property = fc.property(timing, style, (timing, style) => {
      const game = newDx({ timing });
      const counts = new PlayCounts();
      playOut(game, dxPlayer(game, style, 1), step, counts, ({ frame }) => frame >= 900);
      expect(counts.mostPresses).toBeLessThanOrEqual(10);
    });
    fc.assert(property, { ...SEEDED, numRuns: 50 });
  });
});

describe('the strengths', () => {
  test('Hard lasts at top speed', () => {
    const counts = tallyOf('hard', 20, 4);
    expect(counts.frames).toBe(4 * MINUTE);
    expect(counts.mostPresses).toBeLessThanOrEqual(10);
  });

  test('with no first-fall wait and a slower auto-shift, that takes ten presses a second', () => {
    const counts = tallyOf('hard', 20, 4, 1, TIMING_V1);
    expect(counts.frames).toBe(4 * MINUTE);
    expect(counts.mostPresses).toBe(10);
  });

  test('Easy is gentle, and tops out by itself', () => {
    const counts = tallyOf('easy', 9, 20, 3);
    expect(counts.perMinute(counts.lines)).toBeGreaterThan(2);
    expect(counts.perMinute(counts.lines)).toBeLessThanOrEqual(12);
    expect(counts.frames).toBeLessThan(3 * 10 * MINUTE);
  });

  test('each beats the one below, through garbage and new rounds', () => {
    const [easy, normal, hard] = [new PlayCounts(), new PlayCounts(), new PlayCounts()];
    expect(playMatch(1, 5, ['normal', 'hard'], [normal, hard])[1]).toBe(3);
    expect(playMatch(1, 5, ['normal', 'easy'], [normal, easy])[0]).toBe(3);
    expect(hard.rowsSent / hard.lines).toBeGreaterThanOrEqual(0.4);
    expect(Math.max(easy.mostPresses, normal.mostPresses, hard.mostPresses)).toBeLessThan(11);
  });
});

describe('the imitation', () => {
  test.each([
    [10, 0],
    [10, 9],
    [35, 9],
    [70, 0],
  ])('keeps to %i pieces a minute from level %i', (piecesPerMinute, level) => {
    const counts = tallyOf({ piecesPerMinute, tetrisShare: 0.3 }, level, 5);
    expect(Math.abs(counts.perMinute(counts.pieces) / piecesPerMinute - 1)).toBeLessThan(0.15);
    expect(counts.mostPresses).toBeLessThanOrEqual(10);
  });

  test('makes more Tetrises for a profile that does', () => {
    const share = (tetrisShare) => tallyOf({ piecesPerMinute: 45, tetrisShare }, 0, 6).tetrisShare;
    expect(share(0.7)).toBeGreaterThan(share(0.1) + 0.25);
  });
});
