import { expect, test } from 'vitest';
import { bundledRom } from '../../../rom-harness/bundled.ts';
import { wasmBoyCore } from '../../../rom-harness/emulators/choose.ts';
import { WasmBoy } from '../../../rom-harness/emulators/wasmboy.ts';
import { mendChecksums } from '../../../rom-harness/gameboy/header.ts';

const COLOR_FLAG = 0x143;
/** $9800, as `consoleMemory` begins with video RAM. */
const MAP = 0x1800;

test('on a Game Boy without colour, the ROM says that it needs one with', () => {
  // WasmBoy becomes a Game Boy Color for any ROM whose header insists.
  const rom = bundledRom().fill(0, COLOR_FLAG, COLOR_FLAG + 1);
  mendChecksums(rom);
  const emulator = new WasmBoy(wasmBoyCore(), rom, { gameBoyColor: 0 });
  expect(emulator.runToWrite(0xa000, 10)).toBe('timeout');

  const rows = Array.from({ length: 18 }, (_, y) =>
    String.fromCharCode(...emulator.consoleMemory.subarray(MAP + y * 32, MAP + y * 32 + 20)).trim(),
  );
  expect(rows.filter(Boolean)).toEqual(['THIS ROM NEEDS A', 'GAME BOY COLOR']);
  const isInked = (y) =>
    new Set(emulator.picture.subarray(y * 8 * 480, (y + 1) * 8 * 480)).size > 1;
  expect(rows.map((_, y) => isInked(y))).toEqual(rows.map(Boolean));
});
