import { describe, expect, test } from 'vitest';
import { makeInputs } from '../../../src/index.ts';
import { DEFAULT_KEYS, rebind } from '../../../src/web/shared/input/bindings.ts';
import { PadScanner } from '../../../src/web/shared/input/gamepads.ts';
import { HeldActions } from '../../../src/web/shared/input/held.ts';
import { keyLabel, learnKey } from '../../../src/web/shared/input/labels.ts';
import { PadSlots } from '../../../src/web/shared/input/two-players.ts';
import { FrameClock } from '../../../src/web/shared/loop.ts';

/** `+left` presses, `-left` releases, and `|` is a frame. A digit tells two sources apart. */
function inputsOf(script, layout = 'dx') {
  const held = new HeldActions();
  const masks = [];
  for (const word of script.split(' ')) {
    if (word === '|') masks.push(held.sample(layout));
    else if (word[0] === '+') held.press(word.slice(1), word.slice(1).replace(/\d/, ''));
    else held.release(word.slice(1));
  }
  return makeInputs(masks);
}

test.each([
  ['a tap shorter than a frame counts for exactly one', '+left -left | | |', '1:L 2:.'],
  [
    'two such taps are two presses',
    '+clockwise -clockwise +clockwise -clockwise | | | |',
    '1:A 1:. 1:A 1:.',
  ],
  ['a release shorter than a frame is seen', '+down | -down +down | | |', '1:D 1:. 2:D'],
  ['Right after Left wins', '+left | +right | | -right |', '1:L 2:R 1:L'],
  ['Left after Right wins', '+right | +left | | -left |', '1:R 2:L 1:R'],
  ['a tap against a held direction', '+right | +left -left | |', '1:R 1:L 1:R'],
  [
    'two keys for one action hold it until both are up',
    '+left1 | +left2 | -left1 | -left2 |',
    '3:L 1:.',
  ],
  ['pause is not for the rules', '+pause +preview +retry |', '1:.'],
])('%s', (_, script, inputs) => expect(inputsOf(script)).toBe(inputs));

test('a key turns the same way in both games', () => {
  const script = '+clockwise -clockwise | +anticlockwise -anticlockwise | +third |';
  expect([inputsOf(script, 'dx'), inputsOf(script, 'tgm1')]).toEqual(['1:A 2:B', '1:B 1:A 1:C']);
});

test('a key is labelled as it is printed, and has one meaning', () => {
  expect(keyLabel('KeyZ')).toBe('Z');
  learnKey({ code: 'KeyZ', key: 'y' });
  expect(keyLabel('KeyZ')).toBe('Y');
  expect(rebind(DEFAULT_KEYS, 'left', 'KeyX', 'replace')).toMatchObject({
    left: ['KeyX'],
    clockwise: ['ArrowUp'],
  });
});

test('axes press and release like buttons, without chatter, and an unplugged pad lets go', () => {
  const scanner = new PadScanner();
  const changes = (pad) => {
    const seen = [];
    scanner.scan([null, pad], (_, input, down) => seen.push(`${input} ${down ? 'down' : 'up'}`));
    return seen.join();
  };
  const withAxis = (value) => ({ index: 1, axes: [value, 1.28], buttons: [] });
  expect([0.4, 0.6, 0.45, -1].map(withAxis).map(changes)).toEqual([
    '',
    'a0+ down',
    '',
    'a0+ up,a0- down',
  ]);
  expect(changes(null)).toBe('a0- up');
});

/** What a scanner reports for each value of one axis, from the first that it sees. */
function axisChanges(...values) {
  const scanner = new PadScanner();
  return values.map((value) => {
    const seen = [];
    scanner.scan([{ index: 0, axes: [value], buttons: [] }], (_, input, down) =>
      seen.push(`${input} ${down ? 'down' : 'up'}`),
    );
    return seen.join();
  });
}

test('a hat gives its eight directions, and nothing at rest or before it has data', () => {
  const places = [-7, -5, -3, -1, 1, 3, 5, 7, 9, 0].map((sevenths) => sevenths / 7);
  expect(axisChanges(0, 23 / 7, ...places)).toEqual([
    '',
    '',
    'HatUp down',
    'HatRight down',
    'HatUp up',
    'HatDown down',
    'HatRight up',
    'HatLeft down',
    'HatDown up',
    'HatUp down',
    'HatUp up,HatLeft up',
    '',
  ]);
});

test('a trigger counts from where it rests', () => {
  expect(axisChanges(-1, -0.4, 0.3, 1, -1)).toEqual(['', '', 'a0+ down', '', 'a0+ up']);
});

test('a stick that is held when first seen presses nothing as it returns, and then works both ways', () => {
  expect(axisChanges(-1, ...Array(20).fill(0.03), -1, 1).filter(Boolean)).toEqual([
    'a0- down',
    'a0- up,a0+ down',
  ]);
});

test('no change of binding leaves an action without a key, or a key with two actions', () => {
  const keys = Object.values(DEFAULT_KEYS).flat();
  const actions = Object.keys(DEFAULT_KEYS).filter((action) => action !== 'up');
  for (const action of actions) {
    for (const key of keys) {
      const replaced = rebind(DEFAULT_KEYS, action, key, 'replace');
      expect(replaced[action]).toEqual([key]);
      for (const bindings of [replaced, rebind(DEFAULT_KEYS, action, key, 'add') ?? DEFAULT_KEYS]) {
        expect(actions.filter((each) => bindings[each].length === 0)).toEqual([]);
        const bound = Object.values(bindings).flat();
        expect(new Set(bound).size).toBe(bound.length);
      }
    }
  }
});

describe('the frame clock', () => {
  test.each([30, 60, 120, 144, 240])('gives a minute its 3,584 frames at %i Hz', (hertz) => {
    const clock = new FrameClock();
    let frames = 0;
    for (let refresh = 0; refresh <= hertz * 60; refresh++)
      frames += clock.due((refresh * 1000) / hertz, 4194304 / 70224);
    expect(frames).toBe(3584);
  });

  test('catches up by five frames after a stall, and lets the rest go', () => {
    const clock = new FrameClock();
    expect([0, 10_000, 10_020].map((now) => clock.due(now, 50))).toEqual([0, 5, 1]);
  });
});

test('a pad keeps its seat when the other is unplugged, and a new one takes the free seat', () => {
  const places = new PadSlots();
  const seats = (...indices) => {
    places.update(indices);
    return indices.map((index) => places.seatOf(index, 0));
  };
  expect([seats(1), seats(0, 1, 3), seats(0), seats(0, 2)]).toEqual([
    [0],
    [1, 0, undefined],
    [1],
    [1, 0],
  ]);
});
