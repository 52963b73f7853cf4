// The files in fixtures/cases/, each of which stands for a kind that people really have.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseAny } from '../../src/formats/formats.ts';
import { makeReplay, parseReplay } from '../../src/index.ts';
import { complaint } from './support.ts';

const open = (name) => parseAny(readFileSync(`fixtures/cases/${name}`), name);

const OPENER = { start: { board: ['XXXXXXXXX.', 'XXXXXXXXX.'] } };
const MOVIE = {
  inputs: '3:. 1:S 2:. 4:L 1:RA 2:D 1:UB 1:E',
  meta: { movie: { GameName: 'SAMPLE', Author: 'A player' } },
};

test.each([
  ['fumen-with-caption.fumen', OPENER],
  ['fumen-in-markdown.txt', OPENER],
  ['fumen-full-row.fumen', { start: { board: ['LL........', 'XXXX.XXXXX'] } }, /1 full row/],
  ['quiz-with-hold-used.fumen', { start: { active: { piece: 'S' }, pieces: 'TZO' } }],
  ['quiz-with-spaces.fumen', { start: { pieces: 'TSZO' }, comment: 'keep it flat' }],
  ['quiz-too-long.fumen', { start: { pieces: `${'TSZOLJI'.repeat(146)}TS` } }, /dropped .* 26$/],
  ['power-on.vbm', MOVIE],
  ['movie-in-zip.zip', MOVIE],
  ['row-with-remark.bk2', { inputs: '2:. 1:S 1:. 2:L 1:A' }],
  ['gbmv-in-zip.zip', { inputs: '1:. 1:S 1:L 1:LA' }],
  ['fumen-in-bbcode.txt', { start: { board: ['XXXX..XXXX', 'XXXXX.XXXX'] } }],
  [
    'meta-numbers.json',
    { meta: { constructor: 'x' } },
    /^changed 2 numbers .* 12345678901234567890/,
  ],
])('%s opens', (name, expected, ...notes) => {
  const opened = open(name);
  expect(opened.replay).toMatchObject({ rules: 'dx', ...expected });
  expect(opened.notes ?? []).toEqual(notes.map((note) => expect.stringMatching(note)));
});

test('link-with-signature.txt opens', () => {
  expect(open('link-with-signature.txt')).toMatchObject({
    at: 12,
    replay: {
      level: 9,
      start: { board: ['XXXXXXXXX.'], pieces: 'I' },
      inputs: '4:. 1:A 22:R 40:D',
    },
  });
});

test.each([
  ['from-snapshot.vbm', /starts from a save state, not from power-on$/],
  ['two-logs.txt', /holds more than one input log; give one at a time$/],
  ['duplicate-key.json', /has the key "inputs" twice in one object, on line 1$/],
  ['other-emulator.lsmv', /is an lsnes movie; .*\.bk2.*\.vbm/],
])('%s is refused', (name, cause) => {
  expect(complaint(() => open(name))).toMatch(cause);
});

test('meta-swells.json is written whole, at about its own size', () => {
  const { replay } = open('meta-swells.json');
  const written = makeReplay(replay);
  expect(written.length).toBeLessThan(2 * readFileSync('fixtures/cases/meta-swells.json').length);
  expect(parseReplay(written)).toEqual(replay);
});
