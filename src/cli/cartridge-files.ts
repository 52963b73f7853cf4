// What `measure` and `verify --cartridge` both read: a ROM, a save and a movie.

import { type ChosenEmulator, chooseEmulator } from '../../rom-harness/emulators/choose.ts';
import { checkRom, MAX_ROM_BYTES } from '../../rom-harness/gameboy/header.ts';
import { CartridgeMachine } from '../../rom-harness/sides/cartridge-machine.ts';
import type { RewindableMachine } from '../../rom-harness/sides/cartridge-menus.ts';
import { InputError } from '../engine/input-error.ts';
import { cartridgeRamOf, MAX_SAVE_BYTES } from '../formats/cartridge-save.ts';
import { parseAny } from '../formats/formats.ts';
import { isZip } from '../formats/zip.ts';
import { MAX_FILE_BYTES } from '../text/decode.ts';
import { inFile } from '../text/messages.ts';
import { readUpTo } from './files.ts';
import { note } from './output.ts';

export function readRom(path: string): Uint8Array {
  const rom = readUpTo(path, MAX_ROM_BYTES);
  inFile(path, () => {
    if (isZip(rom)) throw new InputError('is a zip archive, not a Game Boy ROM; unpack it first');
    checkRom(rom);
  });
  return rom;
}

/** The file is only read: what the game saves stays in the emulator. */
export function readSave(path: string | undefined): Uint8Array | undefined {
  if (path === undefined) return undefined;
  const bytes = readUpTo(path, MAX_SAVE_BYTES);
  return inFile(path, () => cartridgeRamOf(bytes));
}

/** The inputs of a movie, a bare input log or a replay, in their written form. */
export function readMovie(path: string, save: Uint8Array | undefined): string {
  const options = { hasSave: save !== undefined };
  const { replay, notes = [] } = parseAny(readUpTo(path, MAX_FILE_BYTES), path, options);
  const { inputs } = replay;
  for (const text of notes) note(text);
  return inFile(path, () => {
    if (inputs.trim() === '') throw new InputError('holds no inputs');
    return inputs;
  });
}

/** A console that can be rewound, just switched on. */
export function powerOn(
  rom: Uint8Array,
  save?: Uint8Array,
  emulator: ChosenEmulator = chooseEmulator(),
): RewindableMachine {
  return new CartridgeMachine(emulator.bootRewindable(rom), save);
}
