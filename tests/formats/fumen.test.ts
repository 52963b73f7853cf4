import { decoder, encoder, Field } from 'tetris-fumen';
import { expect, test } from 'vitest';
import { cellsOf } from '../../src/engine/geometry.ts';
import { RULE_SETS } from '../../src/engine/index.ts';
import { fumenOf, parseFumen } from '../../src/formats/fumen.ts';
import { createGame } from '../../src/index.ts';
import { complaint } from './support.ts';

const code = (rows, page = {}) => encoder.encode([{ field: Field.create(rows.join('')), ...page }]);
const SAMPLE = code(['LLL_____SS', 'LOO____SSX'], { comment: 'é <b>' });
const tower = (rows) => code(Array(rows).fill('X_________'));

test.each([
  ['a code', SAMPLE],
  ['a link', `https://fumen.example/?${SAMPLE}`],
  ['a link with more keys', `https://fumen.example/#?d=${SAMPLE}&lng=en`],
  ['an escaped link', `https://fumen.example/?d=${encodeURIComponent(SAMPLE)}#top`],
  ["the viewer's form, wrapped", ` ${SAMPLE.replace('v', 'm').replace(/.{20}/g, '$&\r\n')}\n`],
])('%s gives the board and its comment', (_, text) => {
  expect(parseFumen(text).replay).toMatchObject({
    comment: 'é <b>',
    start: { board: ['LLL.....SS', 'LOO....SSX'] },
  });
});

test('a piece stands on the cells that fumen gives it', () => {
  const text = code([], { operation: { type: 'L', rotation: 'spawn', x: 4, y: 0 } });
  expect(cellsOf(RULE_SETS.dx, parseFumen(text).replay.start.active).join(' ')).toBe(
    '5,17 3,18 4,18 5,18',
  );
});

test.each(['dx', 'tgm1'])(
  'every piece of %s survives in every rotation, with its queue',
  (rules) => {
    for (const piece of 'ITZSJLO') {
      for (const rotation of [0, 1, 2, 3]) {
        const start = {
          board: ['X.ITZSJLO.'],
          pieces: `${piece}OI`,
          active: { piece, x: 2, y: 5, rotation },
        };
        const { replay } = parseFumen(fumenOf(createGame({ rules, start }), 'a; b'), 'a', {
          rules,
        });
        expect(replay).toMatchObject({
          comment: 'a; b',
          start: { board: start.board, pieces: start.pieces },
        });
        expect(cellsOf(RULE_SETS[rules], replay.start.active)).toEqual(
          cellsOf(RULE_SETS[rules], start.active),
        );
        if (rules === 'dx') expect(replay.start.active).toEqual(start.active);
      }
    }
  },
);

test.each(['#Q=what now?', '#Q=[](T)IJ'])('the comment %s stays text', (comment) => {
  for (const active of [undefined, { piece: 'T', x: 3, y: 5, rotation: 0 }]) {
    const game = createGame({ start: { active } });
    const { replay } = parseFumen(fumenOf(game, comment));
    expect(replay).toMatchObject({ comment: ` ${comment}`, start: { pieces: game.next } });
  }
});

test('solid floor becomes grey, and a long comment is cut between characters', () => {
  const [page] = decoder.decode(
    fumenOf(createGame({ mode: '40lines', height: 1 }), '😀'.repeat(999)),
  );
  expect(page.field.str({ garbage: false })).toBe('XXXXXXXXXX\nXXXXXXXXXX');
  expect(page.comment).toMatch(/^#Q=\[\]\(.\);(😀){339}$/u);
});

test.each([1, 2, 3, 4, 5])('40 Lines at height %i comes back on its floor', (height) => {
  const start = { board: ['XXXX..XXXX'], active: { piece: 'T', x: 3, y: 3, rotation: 1 } };
  const game = createGame({ mode: '40lines', height, start });
  const { replay, notes } = parseFumen(fumenOf(game));
  expect([replay, notes]).toMatchObject([{ mode: '40lines', height, start }, []]);
  expect(createGame(replay).view()).toEqual(game.view());
});

test.each([
  [3, 'dx'],
  [12, 'dx'],
  [2, 'tgm1'],
])('%i full grey rows are no floor under the rules %s', (count, rules) => {
  const { replay, notes } = parseFumen(code(Array(count).fill('XXXXXXXXXX')), 'a', { rules });
  expect(createGame(replay).view().board.at(-1)).toBe('..........');
  expect(notes).toEqual([expect.stringContaining(`removed ${count} full rows`)]);
});

test('any page can be chosen', () => {
  const text = encoder.encode([{ operation: { type: 'O', rotation: 'spawn', x: 0, y: 0 } }, {}]);
  const { replay, pages } = parseFumen(text, 'a', { page: 2 });
  expect([pages, replay.start.board]).toEqual([2, ['OO........', 'OO........']]);
  expect(complaint(() => parseFumen(text, 'a', { page: 3 }))).toBe('a: has 2 pages, so no page 3');
});

test('each field takes a board as tall as itself', () => {
  expect(parseFumen(tower(19)).replay.start.board).toHaveLength(19);
  expect(parseFumen(tower(21), 'a', { rules: 'tgm1' }).replay.start.board).toHaveLength(21);
});

test.each([
  ['a board too tall', tower(20), 'too tall: 20 rows, where the DX field has 19'],
  [
    'a piece too high',
    code([], { operation: { type: 'T', rotation: 'spawn', x: 4, y: 21 } }),
    'above the top',
  ],
  [
    'a piece inside a full row',
    code(['XXXXXXXXXX'], { operation: { type: 'T', rotation: 'spawn', x: 4, y: 0 } }),
    'T piece inside a full row',
  ],
  ['a bare mark', 'v115@', 'an empty fumen'],
  ['a cut-off code', SAMPLE.slice(0, 14), 'cut off'],
  ['a stray character', 'v115@vh*AgH', 'no code has "*"'],
  ['another version', 'v095@abc', 'version 095'],
  ['two codes', `${SAMPLE}\n${tower(1)}`, 'more than one fumen'],
  ['a huge code', `v115@${'A'.repeat(40_000)}`, 'over 30,000 characters'],
  ['other text', 'hello', 'is not a fumen'],
])('%s is refused by name', (_, text, cause) => {
  expect(complaint(() => parseFumen(text))).toContain(cause);
});

test('a piece falls with its rows when full ones go', () => {
  const rows = ['XXXXXXXXXX', 'L_________', 'L_________', 'XXXXXXIIII', 'XXXXXXXXXX'];
  const operation = { type: 'O', rotation: 'spawn', x: 4, y: 2 };
  const { replay, notes } = parseFumen(code(rows, { operation }));
  expect(replay.start.board).toEqual(['L.........', 'L.........']);
  expect(cellsOf(RULE_SETS.dx, replay.start.active).join(' ')).toBe('4,17 5,17 4,18 5,18');
  expect(notes).toEqual([expect.stringContaining('removed 3 full rows')]);
});

test.each([
  ['#Q=[](T)SZO', 'T', 'SZO'],
  ['#Q=[](T)TZO', 'T', 'TZO'],
  ['#Q=[](T)SZO', 'Z', 'TSZO'],
  ['#Q=[I](T)SZO', 'I', 'TSZO'],
  ['#Q=[I](T)SZO', 'T', 'SZO', 'dropped the held I'],
  ['#Q=[T](T)SZO', 'T', 'SZO', 'dropped the held T'],
  ['#Q=[]( t )\ns z', 'T', 'SZ'],
])('the quiz %j with %s in play leaves %s', (comment, type, pieces, ...notes) => {
  const opened = parseFumen(
    code([], { comment, operation: { type, rotation: 'spawn', x: 4, y: 5 } }),
  );
  expect(opened.replay.start.pieces).toBe(pieces);
  expect(opened.notes).toEqual(notes.map((note) => expect.stringContaining(note)));
});

test("a quiz's text keeps its spaces on later pages", () => {
  const operation = { type: 'O', rotation: 'spawn', x: 0, y: 0 };
  const text = encoder.encode([{ operation, comment: '#Q=[](O)SZ;keep it flat' }, {}]);
  expect(parseFumen(text, 'a', { page: 2 }).replay).toMatchObject({
    comment: 'keep it flat',
    start: { pieces: 'SZ' },
  });
});

test("a fumen in TGM's colours is TGM, unless the rules are given", () => {
  const text = code([], { flags: { colorize: false } });
  expect(parseFumen(text).replay.rules).toBe('tgm1');
  expect(parseFumen(text, 'a', { rules: 'dx' }).replay.rules).toBe('dx');
});
