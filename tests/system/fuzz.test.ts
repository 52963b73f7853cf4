// The longer runs of `tdx fuzz`.

import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withRom, wrongPowerRom } from '../rom-harness/fuzz/roms.ts';
import { scratchFolder, tdx } from '../support.ts';

test('it compares exactly the frames asked for, and prints the same for any number of jobs', () => {
  const out = join(scratchFolder(), 'found');
  const run = (jobs) => tdx('fuzz', '--frames', '32,345', '--jobs', jobs, '--out', out, '--json');
  const one = run('1');
  expect(one).toMatchObject({ status: 0, stderr: '' });
  expect(run('3')).toEqual(one);

  const result = JSON.parse(one.stdout);
  expect(result).toMatchObject({ ok: true, frames: 32_345, divergences: [], failures: [] });
  expect(result.locks).toBeGreaterThan(result.frames / 40);
  expect(result.mechanics['clear tetrises']).toBeGreaterThan(0);
  expect(existsSync(out)).toBe(false);
});

test('a different file of the same name is left alone', () => {
  const { out, fuzz } = withRom(wrongPowerRom());
  fuzz('--max-divergences', '1');
  const path = join(out, readdirSync(out)[0]);
  const replay = readFileSync(path, 'utf8');
  writeFileSync(path, 'my notes');

  const { stdout } = fuzz('--max-divergences', '1');
  const second = path.replace(/\.json$/, '-2.json');
  expect(stdout).toContain(`tdx verify ${second} --rom`);
  expect(readFileSync(path, 'utf8')).toBe('my notes');
  expect(readFileSync(second, 'utf8')).toBe(replay);
});
