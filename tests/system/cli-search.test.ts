import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encoder } from 'tetris-fumen';
import { describe, expect, test } from 'vitest';
import { settled } from '../../src/formats/fumen-pages.ts';
import { makeInputs, makeReplay, parseInputs, parseReplay } from '../../src/index.ts';
import { placements } from '../../src/search/index.ts';
import { played, scratchFolder, shortestGap, tdx } from '../support.ts';

const CLIMB = 'fixtures/solve/climb.json';
const GAP = '1,11 2,11 3,11 2,12';
const read = (path) => parseReplay(readFileSync(path));

function files(setup) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'in.json'), makeReplay(setup));
  return { folder, path: join(folder, 'in.json'), out: join(folder, 'out.json') };
}

describe('tdx solve', () => {
  test("lists the library's placements, from the last frame", () => {
    const setup = { level: 20, inputs: '9:L' };
    const { stdout } = tdx('solve', files(setup).path, '--json', '--tap', '6');
    expect(JSON.parse(stdout)).toEqual({
      frame: 9,
      placements: placements(played(setup), { tap: 6 }),
    });
  });

  test('writes the replay up to a frame, and then the way to a target in any order', () => {
    const { path, out } = files({ ...read(CLIMB), inputs: '3:B 200:D' });
    const target = '2,12  1, 11 3,11 2,11';
    const { status, stdout } = tdx('solve', path, '--frame', '2', '--target', target, '--out', out);
    expect([status, stdout]).toEqual([0, expect.stringContaining(`\n${GAP}  45  `)]);
    expect(read(out).inputs).toMatch(/^2:B /);
    const { frame, board } = played(read(out)).view();
    expect([frame, board[11], board[12]]).toEqual([47, '.TTTXX....', '..TXXX....']);
  });

  test("counts the replay's own presses towards --tap", () => {
    const { path } = files({ level: 20, inputs: '8:. 1:A 1:.' });
    const found = JSON.parse(tdx('solve', path, '--json', '--tap', '6').stdout).placements;
    const idle = found.map(({ inputs }) =>
      [...parseInputs(inputs)].findIndex((mask) => mask !== 0),
    );
    expect(Math.min(...idle.filter((frames) => frames >= 0))).toBe(4);
  });

  test('--fewest presses leaves out the drop, and says so in the replay', () => {
    const { path, out } = files({ level: 20, start: { pieces: 'O' } });
    tdx('solve', path, '--fewest', 'presses', '--target', '4,17 5,17 4,18 5,18', '--out', out);
    expect(read(out).inputs).toMatch(/^\d+:\.$/);
    expect(read(out).comment).toContain('fewest presses');
    expect(played(read(out)).view().board.at(-1)).toBe('....OO....');
  });

  test('stops with one line at its limit of work', { timeout: 300_000 }, () => {
    const delays = ['dasDelay', 'dasRepeat', 'softDrop', 'lockDelay', 'entryDelay', 'firstFall'];
    const timing = Object.fromEntries(delays.map((key) => [key, 255]));
    const { path } = files({ timing: { ...timing, gravity: Array(21).fill(255) } });
    const stderr = expect.stringMatching(/^tdx: .* limit of 40,000,000 steps.*\n$/);
    expect(tdx('solve', path, '--tap', '6')).toEqual({ status: 2, stdout: '', stderr });
  });

  test('a target out of reach gives status 1 and no file', () => {
    const { out } = files({});
    expect(tdx('solve', CLIMB, '--target', '0,1 1,1 2,1 1,2', '--json', '--out', out)).toEqual({
      status: 1,
      stdout: '{"frame":0,"placements":[]}\n',
      stderr: '',
    });
    expect(existsSync(out)).toBe(false);
  });

  test.each([
    [['--frame', '1'], '--frame must be from 0 to 0'],
    [['--target', '1,1 1,1 2,2 3,3'], 'four different cells'],
    [['--target', '10,1 1,1 2,2 3,3'], 'outside the field'],
    [['--fewest', 'keys'], 'frames, presses'],
    [['--out', 'answer.json'], '--out needs --target'],
  ])('refuses %j', (flags, cause) => {
    const stderr = expect.stringContaining(cause);
    expect(tdx('solve', CLIMB, ...flags)).toEqual({ status: 2, stdout: '', stderr });
  });
});

describe('tdx solve --pages', () => {
  test('a DX game survives convert --placements, with the same board', () => {
    const { inputs, ...setup } = read('fixtures/replays/marathon-to-level-30.json');
    const game = { ...setup, inputs: makeInputs([...parseInputs(inputs)].slice(0, 5000)) };
    const { folder, path, out } = files(game);
    const fumen = join(folder, 'game.fumen');
    tdx('convert', path, fumen, '--placements');
    const other = files({ ...setup, seed: setup.seed + 1 }).path;
    const { status, stdout } = tdx('solve', other, '--pages', fumen, '--out', out, '--tap', '6');
    const [before, after] = [game, read(out)].map((replay) => played(replay));
    expect([status, stdout]).toEqual([0, expect.stringContaining(`${before.lines} lines`)]);
    expect(before.lines).toBeGreaterThan(10);
    expect(settled(after.view().board)).toEqual(settled(before.view().board));
    expect(tdx('verify', out).status).toBe(0);
  });

  test('status 1 names the first page out of reach, and the file holds those before it', () => {
    const { folder, path, out } = files({});
    const fumen = join(folder, 'in.fumen');
    const pages = [0, 9].map((y) => ({ operation: { type: 'O', x: 0, y, rotation: 'spawn' } }));
    writeFileSync(fumen, encoder.encode(pages));
    const { status, stdout } = tdx('solve', path, '--pages', fumen, '--out', out);
    expect([status, stdout]).toEqual([1, expect.stringMatching(/^Page 2 cannot be reached/)]);
    expect(settled(played(read(out)).view().board)).toEqual(['OO........', 'OO........']);

    expect(tdx('solve', path, '--pages', fumen).stderr).toContain('--pages needs --out');
    expect(tdx('solve', path, '--pages', fumen, '--out', fumen).status).toBe(2);
    expect(tdx('solve', path, '--pages', path, '--out', out).stderr).toContain('is not a fumen');
  });
});

describe('tdx tas', () => {
  const SHORT = { mode: '40lines', level: 9, height: 5, seed: 1, start: { lines: 39 } };

  test.each([1, 6])('with tap %i, it writes a finish that tdx verify passes', (tap) => {
    const { path, out } = files(SHORT);
    const { status, stdout } = tdx('tas', path, '--out', out, '--effort', '1', '--tap', `${tap}`);
    const replay = read(out);
    const game = played(replay);
    expect([status, game.view().result]).toEqual([0, 'finished']);
    expect(stdout).toContain(`${game.frame} frames`);
    expect(replay.comment).toMatch(/^Computer-played/);
    expect(shortestGap(replay)).toBe(tap);
    expect(tdx('verify', out).status).toBe(0);
  });

  test('with no finish, it says so with status 1 and leaves no file', () => {
    const board = Array(6).fill(['X.X.X.X.X.', '.X.X.X.X.X']).flat().slice(0, 7);
    const { folder, path, out } = files({ ...SHORT, start: { board, pieces: 'O'.repeat(20) } });
    const { status, stdout } = tdx('tas', path, '--out', out, '--effort', '1');
    expect([status, stdout]).toEqual([1, expect.stringMatching(/^No finish.*Raise --effort/)]);
    expect(readdirSync(folder)).toEqual(['in.json']);
  });

  test('refuses another mode, and an output that it must not or cannot write', () => {
    const { path, out } = files(SHORT);
    expect(tdx('tas', CLIMB, '--out', out).stderr).toContain('"mode": "40lines"');
    expect(tdx('tas', path, '--out', path).status).toBe(2);
    expect(tdx('tas', CLIMB, '--out', join(out, 'run.json')).stderr).toContain('cannot be written');
  });
});
