// Needs a C compiler and both libretro cores: .ci/run installs them.

import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { CORE_KINDS } from '../../rom-harness/emulators/libretro/kinds.ts';
import { hangingRom, withRom } from '../rom-harness/fuzz/roms.ts';
import { TDX, tdx } from '../support.ts';
import { alteredCore, quirkyCore } from './cores.ts';

const [GAMBATTE, MGBA] = CORE_KINDS;
const ROM = 'fixtures/rom/tdx-lockstep.gbc';
const REPLAY = 'fixtures/replays/climb-t.json';

function json(...args) {
  const { status, stdout, stderr } = tdx(...args, '--json');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

function expectRefusal(args, reason) {
  const { status, stdout, stderr } = tdx(...args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/^tdx: .*\n$/);
  expect(stderr).toMatch(reason);
}

const measure = (core) => ['measure', ROM, '--only', 'pieces', '--emulator', core];
const disguised = (kind) => alteredCore(kind, `${kind.name}\0`, `X${kind.name.slice(1)}\0`);

describe.for(CORE_KINDS)('$name under another name', (kind) => {
  const emulator = `x${kind.id.slice(1)}`;

  test('verifies and traces', () => {
    const core = disguised(kind);
    expect(json('verify', REPLAY, '--emulator', core)).toEqual({
      ...json('verify', REPLAY),
      emulator,
    });
    expect(tdx('trace', REPLAY, '--side', 'rom', '--emulator', core)).toEqual(tdx('trace', REPLAY));
  });

  test('is fuzzed', () => {
    const result = json('fuzz', '--frames', '3,000', '--emulator', disguised(kind));
    expect(result).toMatchObject({ ok: true, frames: 3000, emulator });
    // mGBA drops opposite directions without its option, and Debian's Gambatte does not.
    expect(result.replacedInputs > 0).toBe(kind === MGBA);
  });

  test('reports a hang, with no address', () => {
    const { rom } = withRom(hangingRom());
    const { status, stdout } = tdx('verify', REPLAY, '--rom', rom, '--emulator', disguised(kind));
    expect(status).toBe(1);
    expect(stdout).toMatch(/: the ROM hung on frame 0$/m);
  });
});

test.for([
  ['needs-file prints nameless', GAMBATTE],
  ['boot-rom', GAMBATTE],
  ['late-buttons', GAMBATTE],
  ['double-frames', GAMBATTE],
  ['bounces holds-sound', GAMBATTE],
  ['no-states no-map', GAMBATTE],
  ['no-save-ram', MGBA],
])('a core with the quirks "%s" serves', ([quirks, inner]) => {
  const result = json('fuzz', '--frames', '1,000', '--emulator', quirkyCore(quirks, inner));
  expect(result).toMatchObject({ ok: true, frames: 1000 });
});

test('a file that the shell has opened reaches the process with the core', () => {
  const command = `"$0" "$1" verify /dev/fd/5 --emulator gambatte 5<${REPLAY}`;
  expect(spawnSync('sh', ['-c', command, process.execPath, TDX]).status).toBe(0);
  expectRefusal(['verify', '/dev/fd/77', '--emulator', 'gambatte'], /fd\/77: cannot be read/);
});

test('an unknown core measures what a known one does', () => {
  // The notes count the pieces, whose seed is the time spent on the title.
  const findings = (core) => json(...measure(core)).findings.map(({ note, ...rest }) => rest);
  expect(findings(quirkyCore('boot-rom prints'))).toEqual(findings('gambatte'));
});

test.for([
  ['api-2', /has version 2 of the libretro API, not 1/],
  ['other-console', /Quirky does not load a Game Boy Color ROM/],
  ['no-save-ram no-map', /does not expose the 8 KiB of a cartridge's RAM/],
  ['idle', /no sign of running a program/],
  ['monochrome', /emulates a Game Boy without colour/],
  ['copied-ram', /ignores writes/],
  ['no-a', /does not deliver the input A$/m],
  ['crashes', /crashes: .* SIGSEGV/],
  ['exits', /crashes: .* (status 0|SIG)/],
])('a core with the quirks "%s" is refused', ([quirks, reason]) => {
  expectRefusal(['verify', '--emulator', quirkyCore(quirks)], reason);
});

test.for([
  ['no-states', /makes no save states/],
  ['empty-states', /does not come back whole from a save state/],
])('measure refuses a core with the quirk "%s"', ([quirk, reason]) => {
  expectRefusal(measure(quirkyCore(quirk)), reason);
});

test('a core whose buttons bounce is blamed, and the cartridge is not', () => {
  const core = quirkyCore('bounces');
  const reason = /^tdx: \S*quirky.so: Quirky makes its buttons bounce/;
  expectRefusal(measure(core), reason);
  expectRefusal(['verify', '--cartridge', ROM, '--frames', '0', '--emulator', core], reason);
});

test('measure refuses mGBA under another name, whose RAM moves when a state is loaded', () => {
  expectRefusal(measure(disguised(MGBA)), /does not come back whole from a save state/);
});
