import { expect, test } from 'vitest';
import { parseAny } from '../../src/formats/formats.ts';
import { makeLink, parseLink } from '../../src/formats/link.ts';
import { resolveReplay } from '../../src/replay/replay.ts';
import { fixtureReplays } from '../support.ts';
import { CAPTIONS, complaint, packed, wrapped } from './support.ts';

const link = { replay: resolveReplay({ level: 9, comment: '<i>ü', inputs: '5:L 9:A' }), at: 7 };
const fragment = makeLink(link);

test.each([...fixtureReplays('gallery'), ...fixtureReplays('replays', 'wrap-frame')])(
  '$name survives a link',
  ({ replay }) => {
    expect(parseLink(`https://example.org/lab/${makeLink({ replay, at: 3 })}`)).toEqual({
      replay,
      at: 3,
    });
  },
);

test('a link of version 1 reads as documented', () => {
  const { replay, at } = parseLink(packed('{"format":"tdx-replay","version":1,"inputs":"2:A"}'));
  expect([replay.inputs, at]).toEqual(['2:A', 0]);
});

test('a link survives being wrapped and ending a sentence', () => {
  expect(parseLink(`${fragment.replace(/.{60}/g, '$&\r\n')}).`)).toEqual(link);
});

test.each(CAPTIONS)('a link reads with %j after it, however it is broken', (caption) => {
  const address = `https://example.org/lab/${fragment}`;
  for (const width of [1, 7, 26, 33, 76, 9999]) {
    for (const lineEnd of ['\n', '\r\n> ']) {
      const text = `My #1 game: ${wrapped(address, width, lineEnd)}${caption}`;
      expect(parseAny(Buffer.from(text), 'a')).toMatchObject(link);
    }
  }
  expect(complaint(() => parseLink(fragment.slice(0, -4) + caption))).toContain('cut off');
});

test('a link may be its own label, but two links are one too many', () => {
  expect(parseLink(`[${fragment}](${fragment})`)).toEqual(link);
  const other = makeLink({ replay: resolveReplay({}), at: 0 });
  expect(complaint(() => parseLink(`${fragment} ${other}`))).toContain('more than one link');
});

test('a link cut anywhere is refused', () => {
  for (let length = 1; length < fragment.length; length++) {
    expect(complaint(() => parseLink(fragment.slice(0, length)))).toContain('cut off');
  }
});

test.each([
  ['a newer version', fragment.replace('=1.', '=2.'), 'version 2, which is newer'],
  [
    'a link that unpacks too far',
    packed(' '.repeat(5 * 2 ** 20)),
    'unpacks past the limit of 4 MiB',
  ],
  [
    'a bad replay',
    packed('{"format":"tdx-replay","version":1,"level":99}'),
    'its replay: level must be',
  ],
  ['a bad place', fragment.replace('at=7', 'at=-1'), 'after "at="'],
])('%s is refused by name', (_, text, cause) => {
  expect(complaint(() => parseLink(text))).toContain(cause);
});

test('a replay too long to read back gets no link', () => {
  const replay = resolveReplay({ comment: 'x'.repeat(5 * 2 ** 20) });
  expect(complaint(() => makeLink({ replay, at: 0 }))).toContain('too long for a link');
});
