// The files in fixtures/version-N/ stand for what users have stored. They must never be rewritten.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseReport } from '../../rom-harness/measure/report.ts';
import { parseAny } from '../../src/formats/formats.ts';
import { parseLink } from '../../src/formats/link.ts';
import { createGame, makeReplay, parseReplay } from '../../src/index.ts';
import { playInputs } from '../../src/input/play.ts';
import { played } from '../support.ts';

const gravity = [52, 48, 44, 40, 36, 32, 27, 21, 16, 10, 9, 8, 7, 6, 5, 5, 4, 4, 3, 3, 2];
const SEVEN = {
  gravity,
  dasDelay: 12,
  dasRepeat: 3,
  softDrop: 2,
  lockDelay: 30,
  entryDelay: 4,
  lineClearDelay: 37,
};
const V1 = { ...SEVEN, firstFall: 0, gravityMargin: 0 };
const V2 = {
  ...SEVEN,
  dasDelay: 9,
  lockDelay: 32,
  lineClearDelay: 50,
  firstFall: 32,
  gravityMargin: 4,
};

/** A name in traces.json is a file's, or a file's and then the key of a game inside it. */
function storedGame(folder, name) {
  const [file, key] = name.split(' ');
  const bytes = readFileSync(`${folder}/${file}`);
  if (!key) return parseAny(bytes, file).replay;
  const { indexedDB, replays, suspended } = JSON.parse(bytes);
  const [kind, id] = key.split(':');
  const record =
    indexedDB?.[key] ?? (kind === 'replay' ? replays : suspended).find((each) => each.id === id);
  return parseReplay(record.replay ? JSON.stringify(record.replay) : record);
}

function traceOf(replay) {
  const hash = createHash('sha256');
  let frames = 0;
  for (const game of playInputs(createGame(replay), replay)) {
    hash.update(`${JSON.stringify(game.view())}\n`);
    frames++;
  }
  return { frames, sha256: hash.digest('hex') };
}

// traces.json has what `tdx trace` printed when the files were made: for version 1, at 7497c62.
describe.each([1, 2])('version %i', (version) => {
  const folder = `fixtures/version-${version}`;
  const traces = JSON.parse(readFileSync(`${folder}/traces.json`, 'utf8'));

  test.each(Object.entries(traces))('%s gives the trace that it gave', (name, trace) => {
    const replay = storedGame(folder, name);
    expect(traceOf(replay)).toEqual(trace);
    expect(parseReplay(makeReplay(replay))).toEqual(replay);
  });
});

test('a version 1 link opens at its frame', () => {
  const { replay, at } = parseLink(readFileSync('fixtures/version-1/link.txt', 'utf8'));
  expect([at, replay.comment]).toEqual([12, 'An I piece drops into a well']);
});

test.each([
  [1, { ...V1, dasDelay: 5, dasRepeat: 1, softDrop: 1, entryDelay: 1, lineClearDelay: 1 }],
  [2, V2],
])('a version %i report opens', (version, timing) => {
  expect(parseReport(readFileSync(`fixtures/version-${version}/report.json`)).timing).toEqual(
    timing,
  );
});

test.each([
  ['no version', {}, V2],
  ['no version, and some keys', { timing: { lockDelay: 9 } }, { ...V2, lockDelay: 9 }],
  ["no version, and all of version 1's keys", { timing: SEVEN }, { ...V2, ...SEVEN }],
  [
    'no version, those and a new one',
    { timing: { ...SEVEN, firstFall: 1 } },
    { ...V1, firstFall: 1, gravityMargin: 4 },
  ],
  ['version 1', { version: 1, timing: { firstFall: 7 } }, { ...V1, firstFall: 7 }],
  [
    "version 2, and all of version 1's keys",
    { version: 2, timing: SEVEN },
    { ...V1, firstFall: 32, gravityMargin: 4 },
  ],
])('a set-up with %s is written as version 2, with its whole timing', (_, setup, timing) => {
  for (const mode of ['marathon', 'versus']) {
    const file = JSON.parse(makeReplay({ ...setup, mode }));
    expect([file.version, file.timing]).toEqual([2, timing]);
  }
});

describe('a saved state', () => {
  const waiting = played({}, '9:.').save();
  const reopened = (changes, setup) =>
    createGame({ ...setup, start: { state: { ...waiting, ...changes } } }).save();

  test('keeps its first wait in version 2, and has none in version 1', () => {
    expect(reopened({})).toMatchObject({ version: 2, timer: 51 });
    expect(reopened({ version: 1, timing: SEVEN })).toMatchObject({
      version: 2,
      timer: 0,
      timing: V1,
    });
  });

  test("follows its own version, not its replay's", () => {
    expect(reopened({ version: 1, timing: {} }, { version: 2 }).timing).toEqual(V1);
    expect(reopened({ timing: {} }, { version: 1 }).timing).toEqual(V2);
  });

  test("may rest for as long as its level's lock delay", () => {
    expect(reopened({ rest: 55 }).rest).toBe(55);
    expect(() => reopened({ rest: 56 })).toThrow('rest must be below the lock delay, 56');
    expect(() => reopened({ rest: 32, level: 6 })).toThrow('rest must be below the lock delay, 32');
  });
});
