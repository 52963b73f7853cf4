import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { makeMovie, makeMovieLog, parseMovie } from '../../src/formats/bk2.ts';
import { makeInputs, parseInputs } from '../../src/index.ts';
import { resolveReplay } from '../../src/replay/replay.ts';
import { fixtureReplays, SEEDED } from '../support.ts';
import { complaint, KEY, log, movie } from './support.ts';

const SAMPLE_INPUTS = '3:. 1:S 2:. 4:R 1:RDA 1:LUBE 1:.';
const tidy = (replay) => ({ ...replay, inputs: makeInputs(parseInputs(replay.inputs)) });

test.each([
  ...fixtureReplays('examples'),
  ...fixtureReplays('gallery'),
  ...fixtureReplays('replays', 'wrap-'),
])('$name survives a movie and a bare log, with its set-up', ({ replay }) => {
  expect(parseMovie(makeMovie(replay))).toEqual(tidy(replay));
  expect(parseMovie(strToU8(makeMovieLog(replay)))).toEqual(tidy(replay));
});

test('any buttons, any comment and both sides of a match survive', () => {
  const inputs = fc.array(fc.oneof(fc.constant(0), fc.nat(511)), { maxLength: 12 }).map(makeInputs);
  const property = fc.property(
    inputs,
    inputs,
    fc.string({ unit: 'binary' }),
    (own, other, text) => {
      const comment = `Frame ${text}\n|U........|\n[/Input]`;
      const replay = resolveReplay({
        mode: 'versus',
        comment,
        inputs: own,
        opponent: { inputs: other },
      });
      expect(parseMovie(makeMovie(replay))).toEqual(replay);
      expect(parseMovie(strToU8(makeMovieLog(replay)))).toEqual(replay);
    },
  );
  fc.assert(property, SEEDED);
});

test("a written movie has BizHawk's files and rows", () => {
  const files = unzipSync(makeMovie(resolveReplay({ inputs: SAMPLE_INPUTS })));
  expect(strFromU8(files['Header.txt'])).toContain('Platform GB\r\nIsCGBMode 1\r\n');
  // BizHawk takes the last line that is not blank.
  expect(
    JSON.parse(strFromU8(files['SyncSettings.json']).trim().split('\n').at(-1)).o,
  ).toMatchObject({
    $type: expect.stringMatching(/\.Gameboy\+GambatteSyncSettings, BizHawk\.Emulation\.Cores$/),
    ConsoleMode: 2,
  });
  expect(strFromU8(files['Input Log.txt']).replaceAll('\r', '')).toBe(
    readFileSync('fixtures/movies/other-writer.txt', 'utf8'),
  );
});

test('frames that were edited in another program are read as edited', () => {
  const files = unzipSync(makeMovie(resolveReplay({ level: 7, inputs: '5:L' })));
  const edited = zipSync({ ...files, 'Input Log.txt': strToU8(log(['|.......A.|'])) });
  expect(parseMovie(edited)).toMatchObject({ level: 7, inputs: '1:A' });
});

// Python's zipfile and Info-ZIP packed these, so they owe nothing to our own writer.
test.each(['other-writer.bk2', 'other-writer.txt', 'zip64-in-a-folder.bk2'])(
  '%s gives its inputs, frame for frame',
  (name) => {
    expect(parseMovie(readFileSync(`fixtures/movies/${name}`)).inputs).toBe(SAMPLE_INPUTS);
  },
);

test.each([
  ['any character but a dot is held', log(['|..x....#.|']), '1:LA'],
  [
    'the LogKey gives the order',
    log(['|U.......|'], 'LogKey:#A|B|Select|Start|Right|Left|Down|Up|'),
    '1:A',
  ],
  ['names may begin with P1', log(['|.D.......|'], KEY.replace(/([#|])(?=\w)/g, '$1P1 ')), '1:D'],
  [
    'Power may have a group of its own',
    log(['|.|U.......|'], 'LogKey:#Power|#Up|Down|Left|Right|Start|Select|B|A|'),
    '1:U',
  ],
  ['[/Input] may be missing', `[Input]\n${KEY}\n|...R.....|`, '1:R'],
  ['words may follow the last bar', log(['|..L......| left', '|...R.....|#2']), '1:L 1:R'],
  ['words may follow the log', `${log(['|..L......|'])}| level | 9 |`, '1:L'],
  ['old Mac line ends', `[Input]\r${KEY}\r|...R.....|\r`, '1:R'],
  ['UTF-16', Buffer.from(`\ufeff${log(['|...R.....|'])}`, 'utf16le'), '1:R'],
])('%s', (_, text, inputs) => {
  expect(parseMovie(Buffer.from(text)).inputs).toBe(inputs);
});

const good = movie('Platform GB');
const huge = zipSync({ 'Input Log.txt': new Uint8Array(64 * 2 ** 20 + 1) }, { level: 1 });

/** A copy with a number changed in the directory entry of its last file. */
function withEntry(zip, offset, value) {
  const copy = Buffer.from(zip);
  copy.writeUInt32LE(value, copy.lastIndexOf('PK\x01\x02') + offset);
  return copy;
}

test.each([
  ['another platform', movie('Platform NES'), `another console's movie: its platform is "NES"`],
  ["another console's log", log([], 'LogKey:#Reset|Power|#P1 Up|'), 'no button "Reset"'],
  ['two linked consoles', log([], `${KEY}#P2 Up|`), 'no button "P2 Up"'],
  ['too few buttons', log([], 'LogKey:#Up|Down|Left|Right|'), "lacks the Game Boy's Start"],
  ['subframes', log([], KEY.replace('#', '#Input Cycle|')), '"Input Cycle" column'],
  ["Gambatte's subframes", log([], KEY.replace('#', '#Input Length|')), '"Input Length" column'],
  ['a save state', movie('StartsFromSavestate True'), 'starts from a save state'],
  ['saved RAM', movie('StartsFromSaveRam True'), 'starts from saved RAM'],
  ['Power', log(['|.........|', '|........P|']), 'presses Power on frame 2 (line 4)'],
  ['a cut-off zip', good.subarray(0, good.length - 30), 'a zip that is cut off'],
  ['a cut-off row', `[Input]\n${KEY}\n|....`, 'is cut off: frame 1 (line 3)'],
  [
    'a log of ours cut between rows',
    makeMovieLog(resolveReplay({ inputs: '9:.' })).slice(0, -23),
    'ends before its last frame',
  ],
  ['a row without its bar', log(['|.........|', '...R.....|']), 'on line 4, among its frames'],
  ['two rows on one line', log(['|.........| |...R.....|']), 'is damaged: frame 1'],
  [
    'a second log after one with no end',
    `${KEY}\n|.........|\n${log([])}`,
    'more than one input log',
  ],
  ['a second log with no [Input]', `${log([])}${KEY}\n|.........|`, 'more than one input log'],
  ['a wrong checksum', withEntry(good, 16, 1), 'fails its checksum'],
  ['a zip past the limit', huge, 'unpacks past the limit of 64 MiB'],
  ['a zip that hides its size', withEntry(huge, 24, 100), 'is a damaged zip'],
  ['another zip', zipSync({ 'a.txt': strToU8('a') }), 'no "Input Log.txt"'],
  ['an empty file', '', 'is empty'],
])('%s is refused by name', (_, source, cause) => {
  const message = complaint(() => parseMovie(Buffer.from(source), 'run.bk2'));
  expect(message).toMatch(/^run\.bk2: /);
  expect(message).toContain(cause);
});

test('a header that says it starts from no save state is read', () => {
  expect(parseMovie(movie('StartsFromSavestate False\nGameName X Y')).meta).toEqual({
    movie: { GameName: 'X Y' },
  });
});

test('a replay too long to read back is not written', () => {
  expect(complaint(() => makeMovie(resolveReplay({ inputs: '9000000:.' })))).toContain(
    '9,000,000 frames',
  );
  const comment = 'x'.repeat(7 * 2 ** 20);
  expect(complaint(() => makeMovieLog(resolveReplay({ comment })))).toContain('limit of 6 MiB');
});
