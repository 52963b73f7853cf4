import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  createGame,
  InputError,
  makeInputs,
  makeReplay,
  parseInputs,
  parseReplay,
} from '../../src/index.ts';
import { resolveReplay } from '../../src/replay/replay.ts';
import { inputs, masks, setups } from '../arbitraries.ts';
import { played, SEEDED } from '../support.ts';

const file = (keys) => JSON.stringify({ format: 'tdx-replay', version: 1, ...keys });
const read = (keys) => parseReplay(file(keys), 'game.json');
const FALLING = played({ seed: 1 }, '9:L').save();

test('a replay survives writing and reading', () => {
  const property = fc.property(
    setups,
    inputs,
    fc.string({ unit: 'binary' }),
    (setup, inputs, comment) => {
      const options = { ...setup, inputs, comment, meta: { list: [1, 2], comment } };
      const text = makeReplay(options);
      expect(parseReplay(new TextEncoder().encode(text))).toEqual(resolveReplay(options));
      expect(makeReplay(parseReplay(text))).toBe(text);
    },
  );
  fc.assert(property, SEEDED);
});

test('inputs survive too, with the buttons that no rule reads', () => {
  fc.assert(
    fc.property(
      masks,
      (frames) => void expect([...parseInputs(makeInputs(frames))]).toEqual(frames),
    ),
    SEEDED,
  );
});

test("beside a saved state, the replay's own timing keys win", () => {
  const state = played({ timing: { dasDelay: 7, lockDelay: 8 } }).save();
  expect(createGame({ timing: { lockDelay: 9 }, start: { state } }).save().timing).toMatchObject({
    dasDelay: 7,
    lockDelay: 9,
  });
});

describe('files as people save them', () => {
  const clean = {
    comment: 'Größe 🙂',
    mode: '40lines',
    start: { board: ['XX.T......'], pieces: 'IT' },
    inputs: '2:LA\n1:.',
  };
  const text = JSON.stringify(JSON.parse(file(clean)), null, 2);
  const utf16 = (text) => Buffer.from(text, 'utf16le');

  test.each([
    ['a byte-order mark', Buffer.from(`\ufeff${text}`)],
    ['a byte-order mark in a string', `\ufeff${text}`],
    ['UTF-16 LE', utf16(`\ufeff${text}`)],
    ['UTF-16 BE', utf16(`\ufeff${text}`).swap16()],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['CR', text.replaceAll('\n', '\r')],
  ])('%s', (_, source) => expect(parseReplay(source)).toEqual(read(clean)));

  test('values in any letter case', () => {
    const other = read({
      format: 'TDX-Replay',
      rules: 'DX',
      mode: '40Lines',
      start: { board: ['x#.t......'], pieces: 'it' },
      inputs: '2:al 1:.',
    });
    expect(played(other).save()).toEqual(played(read(clean)).save());
  });
});

describe('a bad file gets one line with the file, the key and what is allowed', () => {
  test.each([
    [{ format: undefined }, 'format is missing; a replay has "format": "tdx-replay"'],
    [
      { version: 3, colour: 1 },
      'the replay has version 3, which is newer than this release reads (2)',
    ],
    [{ version: '1' }, 'version must be 1 or 2, not "1"'],
    [
      { meta: JSON.parse(`${'{"a":'.repeat(101)}1${'}'.repeat(101)}`) },
      'meta must be nested at most 100 deep',
    ],
    [{ levle: 1 }, 'the replay has an unknown key "levle"; allowed: format, version'],
    [{ level: 31 }, 'level must be a whole number from 0 to 30, not 31'],
    [{ seed: 1.5 }, 'seed must be a whole number from 0 to 4,294,967,295, not 1.5'],
    [{ rules: 'nes' }, 'rules must be one of dx, tgm1, not "nes"'],
    [{ mode: '20g' }, 'mode must be one of marathon, ultra, 40lines, versus'],
    [{ height: 1 }, 'height must be 0 outside mode 40lines'],
    [{ kicks: 'tgm3' }, 'kicks belongs to the other rule set'],
    [{ rules: 'tgm1', timing: {} }, 'timing belongs to the other rule set'],
    [{ rules: 'tgm1', start: { softDrop: 1 } }, 'start.softDrop belongs to the other rule set'],
    [{ rules: 'tgm1', level: 999 }, 'level must be a whole number from 0 to 998'],
    [{ opponent: {} }, 'opponent is allowed only in mode versus'],
    [{ mode: 'versus', opponent: { inputs: '1:Q' } }, 'opponent.inputs has "1:Q" as run 1'],
    [{ timing: { gravity: [1] } }, 'timing.gravity must be a list of 21, not a list of 1'],
    [{ timing: { lockDelay: 0 } }, 'timing.lockDelay must be a whole number from 1 to 255'],
    [{ start: [] }, 'start must be an object, not a list of 0'],
    [{ start: { board: ['..........', 'XXXXXXXXXX'] } }, 'start.board[1] is a full row'],
    [{ start: { board: ['...'] } }, 'start.board[0] must be 10 cells'],
    [
      { mode: '40lines', height: 5, start: { board: Array(10).fill('X.........') } },
      'start.board must have at most 9 rows at height 5',
    ],
    [{ start: { pieces: 'I'.repeat(1025) } }, 'start.pieces must be up to 1,024'],
    [{ start: { active: { piece: 'T', x: 0, y: 0 } } }, 'start.active.rotation is missing'],
    [{ start: { active: { piece: 'T', x: 8, y: 0, rotation: 0 } } }, 'start.active must fit'],
    [{ start: { state: FALLING, score: 1 } }, 'start.score is not allowed beside start.state'],
    [
      { start: { state: { ...FALLING, version: 3, more: 1 } } },
      'start.state has version 3, which is newer',
    ],
    [
      { start: { state: { ...FALLING, das: 0 } } },
      'start.state.das must be at least 1 while a direction is held',
    ],
    [
      { start: { state: { ...FALLING, phase: 'entry', active: null, timer: 0 } } },
      'start.state.timer must be at least 1',
    ],
    [
      { rules: 'tgm1', start: { state: FALLING } },
      'start.state is a DX game for one, but rules and mode ask for a TGM game',
    ],
    [
      { mode: 'marathon', start: { state: createGame({ mode: 'versus' }).save() } },
      'start.state is a versus match, but rules and mode ask for a DX game for one',
    ],
    [{ inputs: '1:L 0:R' }, 'inputs has "0:R" as run 2; a run is FRAMES:BUTTONS'],
    [{ inputs: '1:L.' }, 'inputs has "1:L." as run 1'],
    [{ inputs: '50000000:. 1:A' }, 'inputs must last at most 50,000,000 frames'],
    [{ '\u001b[2J\n\u009b': 1 }, 'the replay has an unknown key "\\u001b[2J\\n\\u009b"'],
  ])('%j', (keys, message) => expect(() => read(keys)).toThrow(`game.json: ${message}`));

  test.each([
    ['', 'is empty'],
    ['{\n"level": 1,\n}', 'on line 3'],
    ['[]', 'the replay must be an object'],
    [Buffer.from('{"comment": "Größe"}', 'latin1'), 'is not UTF-8 text'],
    [Buffer.from('{}', 'utf16le'), 'or UTF-16 with a byte-order mark; if it is the right file'],
    [Buffer.from('GIF89a\xff', 'latin1'), 'is not UTF-8 text'],
  ])('%j', (source, message) => expect(() => parseReplay(source, 'game.json')).toThrow(message));
});

test.each([
  ['parsed JSON', JSON.parse(file({}))],
  ['an ArrayBuffer', new TextEncoder().encode(file({})).buffer],
])('parseReplay says what it takes in place of %s', (_, source) =>
  expect(() => parseReplay(source)).toThrow('parseReplay takes text or a Uint8Array'),
);

test('the parser throws nothing unexplained, and what it takes can be played', () => {
  const outcomes = { taken: 0, refused: 0 };
  const attempt = (source) => {
    try {
      played(parseReplay(source, 'f'), '9:LA 200:D').view();
      outcomes.taken++;
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      expect(error.message).toMatch(/^f: [^\n]{1,500}$/);
      expect(error.message).not.toMatch(/Invalid (type|key|input)|undefined/);
      outcomes.refused++;
    }
  };
  const files = fc.tuple(setups, inputs, fc.boolean()).map(([setup, inputs, saved]) => {
    const start = saved ? { state: played(setup, inputs).save() } : setup.start;
    return makeReplay({ ...setup, start, inputs: '1:L' });
  });
  const slots = (node) =>
    Object.entries(node).flatMap(([key, value]) => [
      [node, key],
      ...(value && typeof value === 'object' ? slots(value) : []),
    ]);
  const damaged = fc
    .tuple(
      files,
      fc.nat(),
      fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.nat(40), fc.constant(undefined)),
    )
    .map(([text, place, value]) => {
      const json = JSON.parse(text);
      const all = slots(json);
      const [node, key] = all[place % all.length];
      node[key] = value;
      return JSON.stringify(json);
    });
  const cut = fc
    .tuple(files, fc.nat())
    .map(([text, length]) => text.slice(0, length % text.length));
  fc.assert(
    fc.property(fc.oneof({ arbitrary: damaged, weight: 6 }, cut, fc.uint8Array()), attempt),
    { ...SEEDED, numRuns: 1200 },
  );
  expect(Math.min(outcomes.taken, outcomes.refused)).toBeGreaterThan(100);
});
