import { expect, test } from 'vitest';
import { inexactNumbers, parseJson } from '../../src/text/json.ts';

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

test.each([
  ['{"a":{"b":1,"c":[{"b":2}],\n"b" :3}}', '"b" twice in one object, on line 2'],
  ['{"a":1,"\\u0061":1}', '"a" twice'],
  ['{"__proto__":1,"__proto__":2}', '"__proto__" twice'],
])('%j has a key twice', (text, message) => {
  expect(() => parseJson(text)).toThrow(message);
});

test('a key may stand in several objects, and as a value', () => {
  const value = { a: { b: 'b', a: [{ a: 1 }, { a: '"a":' }] }, b: 'a' };
  expect(parseJson(JSON.stringify(value))).toEqual(value);
});

test('a number is inexact if it would be written with another value', () => {
  const inexact = ['9007199254740993', '-1e999', '1e-999', '0.12345678901234567890'];
  const exact = '0,-0.0,1.50,1E3,0.1,0.00120,1e21,9007199254740992,100000000000000000000,"1e999"';
  expect(inexactNumbers(`[${exact},${inexact}]`)).toEqual(inexact);
});

test('a trace is named as the cause of its refusal', () => {
  expect(() => parseJson('{"frame":0}\n{"frame":1}\n')).toThrow(
    'a second object begins on line 2, as in a trace',
  );
});
