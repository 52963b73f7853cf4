import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { bundledRom } from '../../../rom-harness/bundled.ts';
import { chooseEmulator } from '../../../rom-harness/emulators/choose.ts';
import { CartridgeMachine } from '../../../rom-harness/sides/cartridge-machine.ts';
import { withSetup } from '../../../rom-harness/sides/rom-block.ts';
import { makeReplay } from '../../../src/index.ts';
import { resolveReplay } from '../../../src/replay/replay.ts';
import { scratchFolder, tdx } from '../../support.ts';
import { ENDLESS_LOOP, tinyRom } from './tiny-rom.ts';

export const powerOn = (rom, emulator) =>
  new CartridgeMachine(chooseEmulator(emulator).bootStepped(rom));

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

export const BUNDLED = 'fixtures/rom/tdx-lockstep.gbc';
export const QUICK_DELAYS = {
  dasDelay: 5,
  dasRepeat: 2,
  lockDelay: 6,
  entryDelay: 3,
  lineClearDelay: 4,
  firstFall: 5,
  gravityMargin: 0,
};
const timing = { ...QUICK_DELAYS, softDrop: 9, gravity: Array(21).fill(3) };

/** The test ROM with a set-up, and by default a timing at which little time passes. */
export const quickRom = (setup) =>
  fileOf('rom.gbc', withSetup(bundledRom(), resolveReplay({ timing, ...setup }), 'play'));

export const SHORT_GAME = { timing: {}, start: { board: Array(15).fill('XXXXXXXXX.') } };

/** `CRASH`, `DEAF` and `MOVIE` among the arguments stand for files. */
export function expectOneLine(args, status, message) {
  const files = {
    CRASH: fileOf('crash.gbc', tinyRom([0xd3])),
    DEAF: fileOf('deaf.gbc', tinyRom(ENDLESS_LOOP)),
    MOVIE: fileOf('movie.json', makeReplay({ inputs: '1:S 2000:.' })),
  };
  const result = tdx(...args.map((arg) => files[arg] ?? arg));
  expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(message) });
  expect(result.stderr.trimEnd()).not.toContain('\n');
}
