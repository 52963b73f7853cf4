// What holds without the cores. tests/system/emulators.test.ts runs them.

import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bundledRom } from '../../../rom-harness/bundled.ts';
import { bootWasmBoy } from '../../../rom-harness/emulators/choose.ts';
import { CORE_KINDS, corePaths, findCore } from '../../../rom-harness/emulators/libretro/kinds.ts';
import { RomSide, UndeliverableInput } from '../../../rom-harness/sides/rom-side.ts';
import { EngineSide } from '../../../rom-harness/sides/side.ts';
import { Button } from '../../../src/index.ts';
import { resolveReplay } from '../../../src/replay/replay.ts';
import { scratchFolder, TDX, tdx } from '../../support.ts';

const [GAMBATTE, MGBA] = CORE_KINDS;
const REPLAY = 'fixtures/replays/climb-t.json';

describe('finding a core', () => {
  test.for([
    ['linux', '/home/u', '/usr/lib/aarch64-linux-gnu/libretro/mgba_libretro.so'],
    ['linux', '/home/u', '/home/u/.config/retroarch/cores/mgba_libretro.so'],
    ['darwin', '/u', '/u/Library/Application Support/RetroArch/cores/mgba_libretro.dylib'],
    ['win32', 'C:\\u', 'C:\\u\\AppData\\Roaming\\RetroArch\\cores\\mgba_libretro.dll'],
  ])('on %s from %s looks at %s', ([platform, home, path]) => {
    expect(corePaths(MGBA, { platform, arch: 'arm64', home, env: {} })).toContain(path);
  });

  test('LIBRETRO_DIRECTORY comes first', () => {
    const env = { LIBRETRO_DIRECTORY: scratchFolder() };
    const host = { platform: process.platform, arch: process.arch, home: '/u', env };
    const [path] = corePaths(GAMBATTE, host);
    writeFileSync(path, '');
    expect(path.startsWith(env.LIBRETRO_DIRECTORY)).toBe(true);
    expect(findCore(GAMBATTE, host)).toBe(path);
  });

  test('says what to install', () => {
    const host = { platform: 'linux', arch: 'x64', home: scratchFolder(), env: {} };
    expect(() => findCore({ ...MGBA, id: 'absent' }, host)).toThrow(
      /mGBA's libretro core was not found; install the package libretro-absent, .* path/,
    );
  });
});

describe('the command', () => {
  test('names the emulators when given another', () => {
    const { status, stdout, stderr } = tdx('verify', '--emulator', 'sameboy');
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toMatch(/^tdx: .*"sameboy".*wasmboy, gambatte, mgba.*\n$/);
  });

  test('needs koffi only for a core, and then says so', () => {
    const hideKoffi = join(scratchFolder(), 'hide-koffi.cjs');
    writeFileSync(
      hideKoffi,
      `const Module = require('node:module');
       const load = Module._load;
       Module._load = (name, ...rest) => load(name === 'koffi' ? 'no-such-package' : name, ...rest);`,
    );
    const verify = (emulator) =>
      spawnSync(process.execPath, ['-r', hideKoffi, TDX, 'verify', REPLAY, '--emulator', emulator]);
    expect(verify('WasmBoy').status).toBe(0);
    const { status, stderr } = verify('./mgba_libretro.so');
    expect(status).toBe(2);
    expect(String(stderr)).toMatch(/^tdx: .*npm install koffi\n$/);
  });
});

describe('an emulator that cannot hold opposite directions', () => {
  const setup = resolveReplay({});
  const both = (buttons, pair) => (buttons & pair) === pair;
  const delivers = (buttons) =>
    !both(buttons, Button.Left | Button.Right) && !both(buttons, Button.Up | Button.Down);
  const boot = (rom) => Object.assign(bootWasmBoy(rom), { delivers });
  const romSide = () => new RomSide(setup, { boot, rom: bundledRom(), screen: false });

  test('plays Down for Up+Down', () => {
    const sides = [romSide(), new EngineSide(setup)];
    for (const side of sides) side.step(Button.Up | Button.Down);
    expect(sides[0].snapshot).toEqual(sides[1].snapshot);
  });

  test('stops before Left+Right', () => {
    const side = romSide();
    side.step(0);
    expect(() => side.step(Button.Left | Button.Right)).toThrow(new UndeliverableInput('LR', 2));
    expect(side.snapshot.frame).toBe(1);
  });
});
