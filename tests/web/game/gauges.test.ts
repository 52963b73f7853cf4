import { expect, test } from 'vitest';
import { Button } from '../../../src/engine/button.ts';
import { resolveReplay } from '../../../src/replay/replay.ts';
import { Session } from '../../../src/web/game/play/session.ts';

function readings(rules, y, buttons, frames) {
  const { game, observer } = new Session(
    resolveReplay({ rules, start: { active: { piece: 'O', x: 7, y, rotation: 0 } } }),
  );
  return Array.from({ length: frames }, () => {
    game.step(buttons);
    return { ...observer.gauges(), x: game.side.x, phase: game.phase };
  });
}

test.each([
  ['dx', 0],
  ['tgm1', 1],
])('in %s the charge is full as auto-shift begins, and stays so', (rules, early) => {
  const seen = readings(rules, 5, Button.Left, 30);
  const full = seen.map(({ charge }) => charge[0] === charge[1]);
  // TGM shifts on the frame after its counter fills.
  expect(full.indexOf(true) + early).toBe(seen.findIndex(({ x }) => x === 5));
  expect(full.lastIndexOf(false)).toBe(full.indexOf(true) - 1);
});

test.each([
  [true, 9],
  [false, 0],
])('with dasCharges %s, a new piece has a charge of %i', (dasCharges, charge) => {
  const { game, observer } = new Session(
    resolveReplay({ handling: { dasCharges }, timing: { entryDelay: 20 } }),
  );
  const seen = Array.from({ length: 20 }, () => {
    game.step(Button.Left);
    return observer.gauges().charge[0];
  });
  expect([game.phase, ...seen.slice(-2)]).toEqual(['falling', 9, charge]);
});

test.each([
  ['dx', 16, 56],
  ['tgm1', 18, 30],
])('in %s the lock timer runs up to the lock', (rules, y, delay) => {
  const [last, locked] = readings(rules, y, 0, delay).slice(-2);
  expect([last.phase, last.lock]).toEqual(['falling', [delay - 1, delay]]);
  expect(locked.phase).not.toBe('falling');
  expect(locked.lock[0]).toBe(0);
});
