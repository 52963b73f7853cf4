import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { scratchFolder, tdx } from '../../support.ts';

/** A file that goes when the test ends. */
export function fileOf(name, data) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, data);
  return path;
}

export function measure(rom, ...flags) {
  const { status, stdout, stderr } = tdx('measure', rom, '--json', ...flags);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

export function verify(rom, ...flags) {
  const { status, stdout, stderr } = tdx('verify', '--cartridge', rom, '--json', ...flags);
  expect(stderr).toBe('');
  return { status, ...JSON.parse(stdout) };
}

/** What was measured, for each finding that does not agree. */
export function exceptions({ findings }) {
  return Object.fromEntries(
    findings
      .filter(({ verdict }) => verdict !== 'agrees')
      .map(({ id, measured, note }) => [id, measured ?? note]),
  );
}

export const withReport = (report) => ['--timing', fileOf('report.json', JSON.stringify(report))];

export const MATCH = { status: 0, ok: true, ended: true, divergenceCount: 0, uncompared: 0 };
