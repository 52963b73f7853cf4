import { expect, test } from 'vitest';
import { parseJson } from '../../src/text/json.ts';

const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
const zeros = (length) => `[${'0,'.repeat(length - 1)}0]`;

test('nesting has a limit', () => {
  expect(parseJson(nested(1000))).toHaveLength(1);
  expect(() => parseJson(nested(1001))).toThrow('too deep: over 1,000 levels');
});

test("the number of values has a limit in one file, and not in a collection's", () => {
  const text = zeros(2_500_001);
  expect(() => parseJson(text)).toThrow('over 2,500,000 values');
  expect(parseJson(text, 100).length).toBe(2_500_001);
});

test('the number of keys has a limit', () => {
  expect(() => parseJson(`{${'"a":0,'.repeat(250_000)}"a":0}`)).toThrow('over 250,000 keys');
});

test('brackets and quotes within text do not count', () => {
  const value = ['\\', `"${'['.repeat(2000)}`];
  expect(parseJson(JSON.stringify(value))).toEqual(value);
});
