import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder, TDX } from '../support.ts';

const GAME = 'fixtures/gallery/wall-climbing.json';

test.skipIf(process.platform === 'win32').each(['SIGINT', 'SIGTERM'])(
  '%s in the middle of a write ends the command, and leaves no draft',
  (signal) => {
    const preload = join(scratchFolder(), 'preload.cjs');
    writeFileSync(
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
    expect(readdirSync(folder)).toEqual(['out.json']);
    expect(readFileSync(out, 'utf8')).toBe(readFileSync(GAME, 'utf8'));
  },
);
