import { encoder, Field } from 'tetris-fumen';
import { describe, expect, test } from 'vitest';
import { extractCode } from '../../src/formats/fumen-code.ts';
import { CAPTIONS, complaint, wrapped } from './support.ts';

const field = (rows) => Field.create(rows);
const operation = { type: 'T', rotation: 'spawn', x: 4, y: 5 };
const PAGES = [
  { field: field('LLL_____SSLOO____SSX'), comment: 'the first page' },
  { field: field('XXXXXXXXX_'), operation },
  { field: field('I_________'), comment: 'é' },
];
const plain = (pages) => encoder.encode(pages).replaceAll('?', '');

describe.each([
  ['a board', [{ field: field('XXXXXXXXX_XXXXXXXXX_') }]],
  ['a page that locks nothing', [{ flags: { lock: false } }]],
  ['a comment', PAGES.slice(0, 1)],
  ['three boards', PAGES],
  ['pages on one board', [{ operation }, { operation: { ...operation, y: 9 } }, {}, {}]],
])('the code of %s', (_, pages) => {
  const code = encoder.encode(pages);

  test.each(CAPTIONS)('reads with %j after it, however it is broken', (caption) => {
    for (let width = 1; width <= code.length; width++) {
      for (const lineEnd of ['\n', '\r\n> ']) {
        expect(extractCode(`See ${wrapped(code, width, lineEnd)}${caption}`)).toBe(plain(pages));
      }
    }
  });

  test.each(CAPTIONS)('is refused with %j after it, if it is cut within a page', (caption) => {
    const whole = pages.map((_, last) => plain(pages.slice(0, last + 1)));
    for (let length = 6; length < plain(pages).length; length++) {
      const cut = plain(pages).slice(0, length);
      if (whole.includes(cut)) continue;
      expect(
        complaint(() => extractCode(cut + caption)),
        cut,
      ).toMatch(/cut off/);
    }
  });
});

test('a cut-off code is refused when a line happens to end with a page', () => {
  const broken = wrapped(plain(PAGES).slice(0, -2), plain(PAGES.slice(0, 2)).length);
  expect(complaint(() => extractCode(broken))).toContain('cut off');
});

test('a code may be the label of its own link', () => {
  const code = plain(PAGES);
  expect(extractCode(`**[${code}](https://fumen.example/?${code})**`)).toBe(code);
});

test('a long text after a code is no part of it', () => {
  expect(extractCode(`v115@vhAAgH ${'and so on '.repeat(9999)}`)).toBe('v115@vhAAgH');
});

test('a code of version 110 has a lower field', () => {
  expect(extractCode('v110@7eAA4G from an old page')).toBe('v110@7eAA4G');
});

test('a one-letter word does not pass for the end of a page with no piece', () => {
  expect(complaint(() => extractCode('v115@vhAAg\nA good start'))).toContain('cut off');
});
