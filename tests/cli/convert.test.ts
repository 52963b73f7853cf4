import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseFumen } from '../../src/formats/fumen.ts';
import { makeLink } from '../../src/formats/link.ts';
import { makeReplay, parseReplay } from '../../src/index.ts';
import { movie } from '../formats/support.ts';
import { scratchFolder, tdx } from '../support.ts';

const GAME = 'fixtures/gallery/wall-climbing.json';
const replay = parseReplay(readFileSync(GAME));

test('a replay goes through a movie and a bare log, and comes back', () => {
  const folder = scratchFolder();
  const [zipped, bare, back] = ['a.BK2', 'b.txt', 'c.json'].map((name) => join(folder, name));
  for (const files of [
    [GAME, zipped],
    [zipped, bare],
    [bare, back],
  ]) {
    expect(tdx('convert', ...files)).toEqual({ status: 0, stdout: '', stderr: '' });
  }
  expect(readFileSync(back, 'utf8')).toBe(readFileSync(GAME, 'utf8'));
});

test('a fumen shows the chosen frame of a link, and says when it leaves inputs out', () => {
  const folder = scratchFolder();
  const [link, fumen] = ['link', 'a.fumen'].map((name) => join(folder, name));
  writeFileSync(link, `https://example.org/lab/${makeLink({ replay, at: 0 })}\n`);
  const row = () => parseFumen(readFileSync(fumen)).replay.start.active.y;
  expect(tdx('convert', link, fumen).stderr).toContain('a fumen holds no inputs');
  expect(row()).toBe(12);
  expect(tdx('convert', link, fumen, '--frame', 'last').stderr).toBe('');
  expect(row()).toBe(3);
});

test('--placements gives a page for each piece, up to a frame', () => {
  const fumen = join(scratchFolder(), 'a.fumen');
  const game = 'fixtures/gallery/infinity.json';
  expect(tdx('convert', game, fumen, '--placements')).toMatchObject({ status: 0, stderr: '' });
  expect(parseFumen(readFileSync(fumen))).toMatchObject({
    pages: 1,
    replay: { start: { active: { piece: 'T', x: -1, y: 16, rotation: 1 } } },
  });
  expect(tdx('convert', game, fumen, '--placements', '--frame=295').stderr).toContain(
    'no piece by frame 295',
  );
});

test("a reader's note is one line, and no failure", () => {
  const out = join(scratchFolder(), 'out.json');
  expect(tdx('convert', 'fixtures/cases/fumen-full-row.fumen', out)).toEqual({
    status: 0,
    stdout: '',
    stderr: expect.stringMatching(/^tdx: note: removed 1 full row.*\n$/),
  });
});

test('a fumen of TGM comes back as TGM, with no flag', () => {
  const [fumen, out] = ['a.fumen', 'b.json'].map((name) => join(scratchFolder(), name));
  tdx('convert', 'fixtures/gallery/centre-column.json', fumen);
  tdx('convert', fumen, out);
  expect(parseReplay(readFileSync(out)).rules).toBe('tgm1');
});

test.each([
  [1, 'table.md', '\n| Lock delay | 30 | 30 | agrees |\n'],
  [2, 'table.WIKI', '\n|-\n| Entry delay || 4 || 4 || agrees\n'],
])('a version %i report becomes %s', (version, name, row) => {
  const out = join(scratchFolder(), name);
  expect(tdx('convert', `fixtures/version-${version}/report.json`, out).status).toBe(0);
  expect(readFileSync(out, 'utf8')).toContain(row);
});

test.each([
  [['nes.bk2', 'out.json'], "nes.bk2: is another console's movie"],
  [['in.json', 'out.png'], 'must end in .json, .bk2, .txt or .fumen'],
  [['in.json', 'out.vbm'], 'must end in .json, .bk2, .txt or .fumen'],
  [['in.json', 'out.json', '--placements'], 'only for writing a fumen'],
  [['in.json', 'out.md'], 'in.json: is not a report, and only a report becomes a .md table'],
  [['report.json', 'out.json'], 'report.json: is a report, which can only become a table'],
  [['report.json', 'out.md', '--page=2'], '--page is only for a fumen'],
  [['in.json', 'in.json'], 'is a file that this command reads'],
  [['in.json', 'out.fumen', '--frame=999'], 'has frames 0 to 138, so no frame 999'],
])('%j is refused, and no file changes', (args, cause) => {
  const folder = scratchFolder();
  const files = {
    'in.json': readFileSync(GAME),
    'nes.bk2': movie('Platform NES'),
    'out.json': 'old',
    'report.json': readFileSync('fixtures/version-2/report.json'),
  };
  for (const [name, data] of Object.entries(files)) writeFileSync(join(folder, name), data);
  const { status, stderr } = tdx(
    'convert',
    ...args.map((arg) => (arg[0] === '-' ? arg : join(folder, arg))),
  );
  expect(status).toBe(2);
  expect(stderr).toMatch(/^tdx: .*\n$/);
  expect(stderr).toContain(cause);
  expect(readdirSync(folder).sort()).toEqual(Object.keys(files));
  expect(readFileSync(join(folder, 'out.json'), 'utf8')).toBe('old');
});

test.each([[[]], [['--placements']]])(
  'a comment that a fumen cuts gets a note, with %j',
  (flags) => {
    const { comment } = JSON.parse(readFileSync('fixtures/cases/long-comment.json', 'utf8'));
    const [game, fumen] = ['a.json', 'a.fumen'].map((name) => join(scratchFolder(), name));
    writeFileSync(game, makeReplay({ comment, inputs: '99:D' }));
    const { status, stderr } = tdx('convert', game, fumen, '--frame=last', ...flags);
    const kept = parseFumen(readFileSync(fumen)).replay.comment;
    expect([status, comment.startsWith(kept), stderr]).toEqual([
      0,
      true,
      `tdx: note: cut the comment to the ${kept.length} characters that a fumen has room for\n`,
    ]);
  },
);

test("a report's verdicts count in any letter case, and a fault in its JSON is named once", () => {
  const [report, table] = ['a.json', 'a.md'].map((name) => join(scratchFolder(), name));
  const text = readFileSync('fixtures/version-2/report.json', 'utf8');
  writeFileSync(report, text.replace('"agrees"', '"AGREES"'));
  tdx('convert', report, table);
  expect(readFileSync(table, 'utf8')).toContain('Agreeing: 42.');
  writeFileSync(report, `${text}!`);
  expect(tdx('convert', report, table).stderr).toContain('a.json: is not valid JSON');
});
