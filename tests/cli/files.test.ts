import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BUNDLED_ROM } from '../../rom-harness/bundled.ts';
import { scratchFolder, TDX, tdx } from '../support.ts';

const GAME = 'fixtures/gallery/wall-climbing.json';
const read = (path) => fs.readFileSync(path, 'utf8');

/** Runs a script in which "$@" is the command, and $OUT a file that holds a line already. */
function inShell(script, ...args) {
  const folder = scratchFolder();
  const OUT = join(folder, 'out.gbc');
  fs.writeFileSync(OUT, 'old\n');
  const { status, stderr } = spawnSync('sh', ['-c', script, 'sh', process.execPath, TDX, ...args], {
    encoding: 'utf8',
    env: { ...process.env, OUT },
  });
  return { status, stderr, text: read(OUT), files: fs.readdirSync(folder) };
}

describe.skipIf(process.platform === 'win32')('an output', () => {
  test.each(['SIGINT', 'SIGTERM'])(
    'that %s interrupts ends the command, and is whole',
    (signal) => {
      const preload = join(scratchFolder(), 'preload.cjs');
      fs.writeFileSync(
        preload,
        `const fs = require('node:fs');
      const { renameSync } = fs;
      fs.renameSync = (from, to) => {
        process.kill(process.pid, '${signal}');
        renameSync(from, to);
      };`,
      );
      const folder = scratchFolder();
      const out = join(folder, 'out.json');
      const ended = spawnSync(process.execPath, ['--require', preload, TDX, 'convert', GAME, out]);
      expect(ended.signal).toBe(signal);
      expect(fs.readdirSync(folder)).toEqual(['out.json']);
      expect(read(out)).toBe(read(GAME));
    },
  );

  test.each([
    '"$@" /dev/stdout >> "$OUT"',
    '"$@" /dev/fd/3 3>> "$OUT"',
    'ln -s /dev/stdout "$OUT.link"; { echo old; "$@" "$OUT.link"; } > "$OUT"',
  ])('goes after what the log holds, in %s', (script) => {
    const { status, text } = inShell(script, 'rom', '--out');
    expect([status, text === `old\n${read(BUNDLED_ROM)}`]).toEqual([0, true]);
  });

  test('that only partly fits leaves the old file, and no draft', () => {
    expect(inShell('ulimit -f 4; "$@" "$OUT"', 'rom', '--out')).toMatchObject({
      status: expect.toSatisfy(Boolean),
      stderr: expect.stringContaining('cannot be written: file too large'),
      text: 'old\n',
      files: ['out.gbc'],
    });
  });

  test.each(['json', 'gif'])(
    '.%s keeps the mode and owner of the file that it replaces',
    (ending) => {
      const out = join(scratchFolder(), `out.${ending}`);
      fs.writeFileSync(out, '');
      fs.chmodSync(out, 0o666);
      if (process.getuid() === 0) fs.chownSync(out, 1234, 2345);
      const { mode, uid, gid } = fs.statSync(out);
      if (ending === 'gif') tdx('render', GAME, '--to', '2', '--out', out);
      else tdx('convert', GAME, out);
      expect(fs.statSync(out)).toMatchObject({ mode, uid, gid, size: expect.toSatisfy(Boolean) });
    },
  );

  test('goes through links, whether or not their target is there yet', () => {
    const folder = scratchFolder();
    fs.symlinkSync('next', join(folder, 'out.json'));
    fs.symlinkSync('target', join(folder, 'next'));
    for (const game of ['fixtures/gallery/centre-column.json', GAME]) {
      expect(tdx('convert', game, join(folder, 'out.json')).status).toBe(0);
      expect(fs.readlinkSync(join(folder, 'out.json'))).toBe('next');
    }
    expect(read(join(folder, 'target'))).toBe(read(GAME));
  });
});
