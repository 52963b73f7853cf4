// What `measure` and `verify --cartridge` both read: a ROM, a save and a movie.

import { type ChosenEmulator, chooseEmulator } from '../../rom-harness/emulators/choose.ts';
import {
  checkRom,
  identifyRom,
  MAX_ROM_BYTES,
  type RomIdentity,
} from '../../rom-harness/gameboy/header.ts';
import { CartridgeMachine } from '../../rom-harness/sides/cartridge-machine.ts';
import { need } from '../engine/input-error.ts';
import { cartridgeRamOf, MAX_SAVE_BYTES } from '../formats/cartridge-save.ts';
import { parseAny } from '../formats/formats.ts';
import { isZip } from '../formats/zip.ts';
import { MAX_FILE_BYTES } from '../text/decode.ts';
import { inFile } from '../text/messages.ts';
import { readUpTo } from './files.ts';
import { note } from './output.ts';

export interface CartridgeOptions {
  inputs?: string;
  sav?: string;
  emulator: string;
}

export interface CartridgeFiles {
  identity: RomIdentity;
  emulator: ChosenEmulator;
  /** The inputs of a movie, a bare input log or a replay, in their written form. */
  movie?: string;
  /** Another console, just switched on. */
  powerOn(): CartridgeMachine;
}

function readFile<Value>(path: string, limit: number, read: (bytes: Uint8Array) => Value): Value {
  const bytes = readUpTo(path, limit);
  return inFile(path, () => read(bytes));
}

function readMovie(path: string, hasSave: boolean): string {
  const { replay, notes = [] } = parseAny(readUpTo(path, MAX_FILE_BYTES), path, { hasSave });
  for (const text of notes) note(text);
  inFile(path, () => need(replay.inputs.trim() !== '', 'holds no inputs'));
  return replay.inputs;
}

/** The save is only read: what the game writes to it stays in the emulator. */
export async function readCartridge(
  path: string,
  options: CartridgeOptions,
): Promise<CartridgeFiles> {
  const { sav, inputs } = options;
  const rom = readFile(path, MAX_ROM_BYTES, (bytes) => {
    need(!isZip(bytes), 'is a zip archive, not a Game Boy ROM; unpack it first');
    checkRom(bytes);
    return bytes;
  });
  const save = sav === undefined ? undefined : readFile(sav, MAX_SAVE_BYTES, cartridgeRamOf);
  const movie = inputs === undefined ? undefined : readMovie(inputs, save !== undefined);
  const emulator = chooseEmulator(options.emulator);
  emulator.checkForAnyRom?.();
  const powerOn = (): CartridgeMachine => new CartridgeMachine(emulator.bootStepped(rom), save);
  return { identity: await identifyRom(rom), emulator, movie, powerOn };
}
