import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { bundledRom } from '../../rom-harness/bundled.ts';
import { makeReplay } from '../../src/index.ts';
import { scratchFolder, TDX, tdx } from '../support.ts';

const FIRST_PIECE = 'fixtures/examples/dx-first-piece.json';
const OVERFLOW = 'fixtures/examples/dx-overflow.json';
const TGM = 'fixtures/examples/tgm-20g-timeline.json';

function scratchFile(data, name = 'file') {
  const path = join(scratchFolder(), name);
  writeFileSync(path, data);
  return path;
}

function changedRom(change) {
  const rom = Buffer.from(bundledRom());
  change(rom);
  return scratchFile(rom);
}

function expectRefusal({ status, stdout, stderr }, message) {
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/^tdx: .*\n$/);
  expect(stderr).toContain(message);
}

test.each([
  'verify',
  'trace',
  'pieces',
  'power',
  'rom',
  'play',
  'fuzz',
  'convert',
  'render',
  'measure',
])('%s --help has an example', (command) => {
  expect(tdx(command, '--help')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(`Examples?:\n  tdx ${command}`),
  });
});

test.each([
  [['verfy'], "unknown command 'verfy'"],
  [['trace'], "missing required argument 'replay'"],
  [['trace', 'nothing.json'], 'nothing.json: cannot be read: no such file'],
  [['trace', 'src'], 'src: cannot be read: it is a folder'],
  [['trace', 'package.json'], 'package.json: '],
  [['trace', FIRST_PIECE, '--side', 'both'], 'Allowed: engine, rom'],
  [['trace', TGM, '--side', 'rom'], 'covers DX only'],
  [['verify', TGM], 'the test ROM covers DX only'],
  [['verify', FIRST_PIECE, '--rom', 'README.md'], 'README.md: is not a Game Boy ROM'],
  [['pieces', '--seed', '1e3', '--count', '1'], 'a whole number from 0 to 4,294,967,295'],
  [['power', '--score', '1', '--lines', '1000000'], 'a whole number from 0 to 999,999'],
  [['rom', '--out', 'no/such/folder/rom.gbc'], 'cannot be written'],
  [['rom', '--out', 'no/such/folder/game.json'], 'is named as a replay'],
  [['rom', FIRST_PIECE, '--out', '--self-check'], "'--self-check' is invalid. It must be a path"],
  [['fuzz', '--frames', '1', '--out', '--json'], "'--json' is invalid. It must be a path"],
])('%j gets one line and status 2', (args, message) => expectRefusal(tdx(...args), message));

test.each([
  ['game.bk2', 'a BizHawk movie'],
  ['game.txt', 'a BizHawk input log'],
  ['game.fumen', 'a fumen'],
])('%s in place of a replay is named as such', (name, kind) => {
  const path = join(scratchFolder(), name);
  tdx('convert', FIRST_PIECE, path);
  expectRefusal(tdx('verify', path), `${name}: looks like ${kind}, not a replay; "tdx convert"`);
});

test('a ROM in place of a replay is named as such', () =>
  expectRefusal(tdx('verify', scratchFile(bundledRom())), 'is a Game Boy ROM, not a replay'));

test('a file over 64 MiB is refused', () => {
  const path = scratchFile('');
  truncateSync(path, 2 ** 31);
  expectRefusal(tdx('trace', path), 'over the limit of 64 MiB');
});

describe('verify', () => {
  test('counts the frames that it compared', () => {
    const { status, stdout, stderr } = tdx('verify', FIRST_PIECE, OVERFLOW, '--json');
    expect([status, stderr]).toEqual([0, '']);
    expect(JSON.parse(stdout)).toMatchObject({ ok: true, frames: 211 + 493, divergences: [] });
  });

  test('names the frame and field of one changed constant', () => {
    // The points for a Tetris, last in the table 40, 100, 300, 1200, become 1201.
    const rom = changedRom(
      (bytes) => bytes[bytes.indexOf(Buffer.from(Uint16Array.of(40, 100, 300, 1200).buffer)) + 6]++,
    );
    const { status, stdout } = tdx('verify', FIRST_PIECE, OVERFLOW, '--rom', rom, '--json');
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({
      ok: false,
      divergences: [
        {
          replay: OVERFLOW,
          frame: 1,
          fields: [{ name: 'score', engine: 17_904, rom: 17_925, previous: 4_294_960_000 }],
        },
      ],
    });
    expect(tdx('verify', OVERFLOW, '--rom', rom)).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/frame 1\.\nLast inputs: 1:D/),
    });
    expect(
      JSON.parse(tdx('trace', OVERFLOW, '--side', 'rom', '--rom', rom, '--last').stdout).score,
    ).toBe(17_925);
  });

  test.each([
    ['hung', [0x18, 0xfe]],
    ['crashed', [0xd3]],
  ])('reports a ROM that has %s', (what, code) => {
    const { status, stdout } = tdx(
      'verify',
      '--rom',
      changedRom((bytes) => bytes.set(code, 0x100)),
    );
    expect([status, stdout]).toEqual([
      1,
      expect.stringContaining(`the ROM ${what} on frame 0, at $010`),
    ]);
  });

  test.each([
    [(rom) => rom.fill(0, 0x200, 0x208), '--cartridge'],
    [(rom) => rom.fill(9, 0x208, 0x209), 'a set-up block of version 9'],
    [(rom) => rom.fill(0, 0x210, 0x212), 'a damaged set-up block'],
  ])('refuses a ROM without a good block: case %#', (change, message) =>
    expectRefusal(tdx('verify', '--rom', changedRom(change)), message),
  );

  test('refuses a ROM that is cut off, and versus', () => {
    expectRefusal(
      tdx('verify', '--rom', scratchFile(bundledRom().subarray(0, 9000))),
      'is cut off',
    );
    expectRefusal(
      tdx('verify', scratchFile(makeReplay({ mode: 'versus' }))),
      'this is a versus replay',
    );
  });
});

describe('trace', () => {
  test('is the same text on both sides, up to the end of the game', () => {
    const { stdout } = tdx('trace', OVERFLOW);
    expect(tdx('trace', OVERFLOW, '--side', 'ROM').stdout).toBe(stdout);
    const lines = stdout.trimEnd().split('\n');
    expect([lines.length, `${lines.at(-1)}\n`]).toEqual([
      493,
      tdx('trace', OVERFLOW, '--last').stdout,
    ]);
  });

  test("plays both sides' inputs in versus", () => {
    const path = scratchFile(
      makeReplay({ mode: 'versus', inputs: '4:. 1:L', opponent: { inputs: '5:. 1:R' } }),
    );
    expect(JSON.parse(tdx('trace', path, '--last').stdout)).toMatchObject({
      frame: 6,
      x: 2,
      opponent: { x: 4 },
      round: 1,
    });
  });

  test('ends quietly when its pipe closes', async () => {
    const child = spawn(process.execPath, [
      TDX,
      'trace',
      'fixtures/replays/marathon-to-level-30.json',
    ]);
    const complaints = [];
    child.stderr.on('data', (data) => complaints.push(String(data)));
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect([(await once(child, 'close'))[0], complaints]).toEqual([0, []]);
  });

  test('plays millions of frames in a small heap', () => {
    const start = { active: { piece: 'I', x: -1, y: 15, rotation: 1 } };
    const path = scratchFile(
      makeReplay({
        start,
        timing: { lockDelay: 255, gravity: Array(21).fill(255) },
        inputs: '200:B 200:A '.repeat(12_500),
      }),
    );
    const { stdout } = spawnSync(process.execPath, [
      '--max-old-space-size=24',
      TDX,
      'trace',
      path,
      '--last',
    ]);
    expect(JSON.parse(stdout).frame).toBe(5_000_000);
  });
});

test('pieces', () => {
  expect(tdx('pieces', '--seed', '1', '--count', '10').stdout).toBe('ZJTOLJOJLI\n');
  expect(tdx('pieces', '--seed', '1', '--count', '10', '--rules', 'tgm1').stdout).toBe(
    'LSIOZJLIOT\n',
  );
  expect(tdx('pieces', '--seed', '1', '--count', '10', '--stats').stdout).toMatch(
    /10 pieces +10\.00 +10\.00 +10\.00 +0\.00 +30\.00.*24\.39.*24\.4.*Mean +- +- +- +- +2\.00 +3\.00.*Longest +- +- +- +- +3 +3.*length 1 +- +- +- +- +50\.00/s,
  );
  const { pieces } = JSON.parse(
    tdx('pieces', '--seed=1', '--count=10', '--stats', '--json').stdout,
  );
  expect(pieces[4]).toEqual({
    piece: 'J',
    count: 3,
    share: 30,
    droughts: { mean: 2, longest: 3, distribution: [0, 1, 0, 1] },
  });
});

test('power', () => {
  const power = (...args) => JSON.parse(tdx('power', '--json', ...args).stdout);
  expect(power('--score', '412,504,800', '--lines', '65557')).toEqual({
    power: 65_535,
    profilePower: 65_535,
    shownPower: 5535,
  });
  expect(
    power(
      '--score',
      '72048',
      '--lines',
      '24',
      '--soft-drop',
      '50',
      '--power',
      '1000',
      '--games',
      '1',
    ).profilePower,
  ).toBe(2000);
});

describe('rom', () => {
  test('writes the ROM, and mends both checksums of one with a set-up', () => {
    const out = join(scratchFolder(), 'out.gbc');
    tdx('rom', '--out', out);
    expect(readFileSync(out).equals(bundledRom())).toBe(true);
    tdx('rom', OVERFLOW, '--out', out);
    const rom = readFileSync(out);
    expect(rom[0x241]).toBe(20);
    expect((rom.reduce((sum, byte) => sum + byte) - rom[0x14e] - rom[0x14f]) & 0xffff).toBe(
      rom.readUInt16BE(0x14e),
    );
    expect(tdx('verify', FIRST_PIECE, '--rom', out).status).toBe(0);
  });

  test('leaves a read-only file alone, and a private one private', () => {
    const path = scratchFile('kept');
    chmodSync(path, 0o444);
    expectRefusal(tdx('rom', '--out', path), 'cannot be written: it is read-only');
    expect(readFileSync(path, 'utf8')).toBe('kept');

    chmodSync(path, 0o600);
    const { mode } = statSync(path);
    tdx('rom', '--out', path);
    expect(statSync(path)).toMatchObject({ mode, size: bundledRom().length });
  });

  test.skipIf(process.platform === 'win32')('ends quietly when its pipe closes', () => {
    // This ROM is larger than a pipe holds, so the write cannot end before the reader does.
    const replay = 'fixtures/replays/marathon-to-level-30.json';
    const script = '{ "$@" --out /dev/stdout; echo "status $?" >&2; } | true';
    const command = [process.execPath, TDX, 'rom', replay, '--self-check'];
    const { stderr } = spawnSync('sh', ['-c', script, 'sh', ...command], { encoding: 'utf8' });
    expect(stderr).toBe('status 0\n');
  });

  test('never writes over its replay, under any name', () => {
    const path = scratchFile(makeReplay({}));
    symlinkSync(path, `${path}.link`);
    expectRefusal(tdx('rom', path, '--out', `${path}.link`), 'is a file that this command reads');
    expect([readFileSync(path, 'utf8'), readdirSync(join(path, '..'))]).toEqual([
      makeReplay({}),
      ['file', 'file.link'],
    ]);
  });
});

test('play serves the app on loopback, warns about another port, and says when one is busy', async () => {
  const server = spawn(process.execPath, [TDX, 'play', '--port', '0']);
  onTestFinished(() => server.kill());
  const [output, warning] = await Promise.all([
    once(server.stdout, 'data'),
    once(server.stderr, 'data'),
  ]);
  const [address, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(output);
  expect(String(warning)).toContain('keep profiles by address');
  expect(await (await fetch(address)).text()).toContain('<title>TDX Lockstep</title>');
  expectRefusal(tdx('play', '--port', port), `port ${port} is busy`);
});

test('play answers a backward range with the whole file', async () => {
  const server = spawn(process.execPath, [TDX, 'play', '--port', '0']);
  onTestFinished(() => server.kill());
  const [address] = /http\S+/.exec(await once(server.stdout, 'data'));
  const response = await fetch(address, { headers: { range: 'bytes=5-2' } });
  expect(await response.text()).toBe(readFileSync('dist/web/index.html', 'utf8'));
});
