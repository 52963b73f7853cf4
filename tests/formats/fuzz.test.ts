// Damaged files must be read as a playable replay, or refused in one line. READER_RUNS asks for more.

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { makeMovie, makeMovieLog, parseMovie } from '../../src/formats/bk2.ts';
import { parseAny } from '../../src/formats/formats.ts';
import { fumenOf, parseFumen } from '../../src/formats/fumen.ts';
import { makeLink, parseLink } from '../../src/formats/link.ts';
import { parseVbm } from '../../src/formats/vbm.ts';
import { createGame, InputError, makeReplay, parseReplay } from '../../src/index.ts';
import { resolveReplay } from '../../src/replay/replay.ts';
import { played, SEEDED } from '../support.ts';
import { packed } from './support.ts';

const numRuns = Number(process.env.READER_RUNS ?? 400);

const start = {
  board: ['XXX..LLOO.'],
  pieces: 'TIO',
  active: { piece: 'S', x: 3, y: 4, rotation: 1 },
};
const inputs = '3:L 1:A 20:D 2:RB';
const replays = [
  { comment: 'é', start, inputs },
  { rules: 'tgm1', start, inputs: `${inputs} 1:C` },
  { mode: 'versus', inputs, opponent: { inputs: '9:R' } },
  { start: { state: played({ start }, inputs).save() }, inputs },
  { start: { state: played({ rules: 'tgm1', start }, inputs).save() }, inputs },
].map((options) => resolveReplay(options));

const TOKENS = [
  '0',
  '9',
  '-1',
  '1e9',
  '255',
  'null',
  '[',
  '{}',
  '"',
  '|',
  '.',
  'A',
  '/',
  '%',
  '\n',
  '#',
  'v115@',
  '\xff\xff\xff\xff',
  '\0',
];
const token = fc.oneof(
  fc.constantFrom(...TOKENS).map((text) => Buffer.from(text, 'latin1')),
  fc.uint8Array({ maxLength: 3 }),
);
const change = fc.tuple(
  fc.noBias(fc.nat(9999)),
  fc.constantFrom('write', 'write', 'write', 'insert', 'drop', 'cut'),
  token,
);

/** One of the samples with up to three changes. */
function damaged(samples) {
  return fc
    .tuple(fc.constantFrom(...samples), fc.array(change, { minLength: 1, maxLength: 3 }))
    .map(([sample, changes]) =>
      changes.reduce((bytes, [place, how, piece]) => {
        const at = Math.floor((place / 10_000) * bytes.length);
        const removed = {
          write: piece.length,
          insert: 0,
          drop: 1 + piece.length,
          cut: bytes.length,
        }[how];
        const added = how === 'write' || how === 'insert' ? [piece] : [];
        return Buffer.concat([bytes.subarray(0, at), ...added, bytes.subarray(at + removed)]);
      }, Buffer.from(sample)),
    );
}

const files = replays.map((replay) => JSON.stringify(JSON.parse(makeReplay(replay))));
const logs = [...replays.map(makeMovieLog), readFileSync('fixtures/movies/other-writer.txt')];
const zips = [...replays.map(makeMovie), readFileSync('fixtures/movies/zip64-in-a-folder.bk2')];
const links = replays.map((replay) => makeLink({ replay, at: 2 }));
const fumens = replays.map((replay) => fumenOf(createGame(replay), 'a note'));
const others = ['power-on.vbm', 'movie-in-zip.zip', 'other-emulator.lsmv'].map((name) =>
  readFileSync(`fixtures/cases/${name}`),
);
const parts = unzipSync(zips[0]);

// Damage to packed bytes seldom gets past the checksum, so these two damage what is inside.
const rezipped = fc
  .constantFrom(...Object.keys(parts))
  .chain((name) => damaged([parts[name]]).map((part) => zipSync({ ...parts, [name]: part })));
const repacked = damaged(files).map(packed);
const scrambled = fc.stringMatching(/^[A-Za-z0-9+/]{0,24}$/).map((data) => `v115@vhA${data}`);

test.each([
  ['replay', damaged(files), parseReplay],
  ['link', fc.oneof(damaged(links).map(String), repacked), (text) => parseLink(text).replay],
  ['movie', fc.oneof(damaged(zips), damaged(logs), rezipped), parseMovie],
  ['fumen', fc.oneof(damaged(fumens), scrambled), (source) => parseFumen(source).replay],
  ['.vbm', damaged([others[0]]), (bytes) => parseVbm(bytes).replay],
  [
    'any file',
    damaged([...files, ...logs, ...zips, ...links, ...fumens, ...others]),
    (bytes) => parseAny(bytes, 'a').replay,
  ],
])('the %s reader neither crashes nor hangs', (_, sources, read) => {
  const outcomes = { read: 0, refused: 0 };
  const property = fc.property(sources, (source) => {
    let replay;
    try {
      replay = read(source);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      outcomes.refused++;
      expect(error.message).toMatch(/^[^\p{Cc}]{1,400}$/u);
      return;
    }
    outcomes.read++;
    const game = createGame(parseReplay(makeReplay(replay)));
    for (let frame = 0; frame < 60; frame++) game.step(frame * 37);
    expect(game.view().board.join('')).toMatch(/^[.ITZSJLOX=]+$/);
  });
  fc.assert(property, { ...SEEDED, numRuns });
  expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(0);
});

test('a damaged zip or link is never read as another game', () => {
  const property = fc.property(damaged([zips[0]]), damaged([links[0]]), (zip, link) => {
    for (const read of [() => parseMovie(zip), () => parseLink(String(link)).replay]) {
      try {
        expect(read().inputs).toBe(inputs);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }
  });
  fc.assert(property, { ...SEEDED, numRuns });
});

// A pattern that backtracks would need hours for a megabyte of any of these.
test.each([' ', '\n', '\r', '|', '#at=', 'v11', '%', 'tdx-replay ', 'LogKey:', '.', '{'])(
  'a megabyte of %j is refused',
  (unit) => {
    const junk = unit.repeat(2 ** 20 / unit.length);
    for (const head of ['', 'LogKey:', 'v115@', '#replay=1.']) {
      expect(() => parseAny(strToU8(`${head}${junk}!`), 'a')).toThrow(InputError);
    }
  },
);
