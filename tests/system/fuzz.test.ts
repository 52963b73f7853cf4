// The longer runs of `tdx fuzz`.

import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withRom, wrongPowerRom } from '../rom-harness/fuzz/roms.ts';
import { scratchFolder, tdx } from '../support.ts';

const OLD_ROM = 'fixtures/version-1/test-rom.gbc';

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

test('a ROM with the version 1 block gets games that it can play', () => {
  const { fuzz } = withRom(readFileSync(OLD_ROM));
  const { status, stdout, stderr } = fuzz('--frames', '30,000', '--jobs', '1', '--json');
  expect(status).toBe(0);
  expect(stderr).toMatch(/^tdx: note: firstFall and gravityMargin stay 0.*"tdx rom"\n$/);
  const { frames, mechanics } = JSON.parse(stdout);
  expect(frames).toBe(30_000);
  expect(mechanics['saved state in falling']).toBeGreaterThan(0);
  expect(mechanics['first wait runs out']).toBe(0);
});

test('a divergence on such a ROM is shrunk to a replay that it can play', () => {
  const { rom, fuzz } = withRom(wrongPowerRom(readFileSync(OLD_ROM)));
  const [{ replay }] = JSON.parse(fuzz('--max-divergences', '1', '--json').stdout).divergences;
  const { status, stdout } = tdx('verify', replay, '--rom', rom, '--json');
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    frames: 2,
    divergences: [{ fields: [{ name: 'power' }] }],
  });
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
