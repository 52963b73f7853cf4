import { expect, test } from 'vitest';
import { InputError, makeInputs, parseInputs } from '../../src/index.ts';

test.each([null, undefined, 7, ['1:L']])('parseInputs refuses %j', (inputs) => {
  expect(() => [...parseInputs(inputs)]).toThrow(InputError);
});

test.each([[null], [7], ['1:L'], [[1, 'L']]])('makeInputs refuses %j', (masks) => {
  expect(() => makeInputs(masks)).toThrow(InputError);
});

test.each([1023, 1024, 1025, 3000])('%i runs are written down whole', (length) => {
  const masks = Array.from({ length }, (_, frame) => frame % 512);
  expect([...parseInputs(makeInputs(masks))]).toEqual(masks);
});

test('bits that are no button do not split a run', () => {
  expect(makeInputs([1, 513, 0, 1024])).toBe('2:L 2:.');
});
