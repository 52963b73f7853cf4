import { describe, expect, test } from 'vitest';
import { Button, createGame, InputError } from '../../src/index.ts';

describe.each([{}, { mode: 'versus' }, { rules: 'tgm1' }])('step in %j', (setup) => {
  const after = (...masks) => {
    const game = createGame(setup);
    for (let frame = 0; frame < 60; frame++) game.step(...masks);
    return game.save();
  };

  test.each([['L'], ['1'], [null], [true], [[1]], [1n]])(
    'refuses %o, and plays no frame',
    (mask) => {
      const game = createGame(setup);
      expect(() => game.step(mask)).toThrow(InputError);
      expect(game.save()).toEqual(createGame(setup).save());
    },
  );

  test('takes any number for a mask, and none for no button', () => {
    expect(after()).toEqual(after(0));
    expect(after(Number.NaN)).toEqual(after(0));
    expect(after(1024 + Button.Left)).toEqual(after(Button.Left));
    expect(after(Button.Left)).not.toEqual(after(0));
  });
});

test("a bad mask for the opponent stops the player's side too", () => {
  const game = createGame({ mode: 'versus' });
  expect(() => game.step(Button.Left, 'L')).toThrow(InputError);
  expect(game.save()).toEqual(createGame({ mode: 'versus' }).save());
});
