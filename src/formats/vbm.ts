// Visual Boy Advance's movies. The layout is from tasvideos.org/EmulatorResources/VBA/VBM.

import { parseButtons } from '../engine/button.ts';
import { InputError, need } from '../engine/input-error.ts';
import { InputRecorder } from '../input/inputs.ts';
import type { Replay } from '../replay/replay.ts';
import { inFile } from '../text/messages.ts';
import { counted, grouped } from '../text/numbers.ts';
import { startsWith, viewOf } from './bytes.ts';
import { checkStart, foreignReplay, type MovieOptions } from './movie.ts';

const AT = {
  version: 0x04,
  frames: 0x0c,
  start: 0x14,
  controllers: 0x15,
  console: 0x16,
  title: 0x24,
  firstFrame: 0x3c,
  author: 0x40,
} as const;
const HEADER_BYTES = 0x100;
const TITLE_BYTES = 12;
const AUTHOR_BYTES = 64;
const CONTROLLER_BYTES = 2;

const FROM_SAVE_STATE = 1;
const FROM_SAVED_RAM = 2;
const ADVANCE = 1;
/** One bit for each of the emulator's two timings of it. */
const RESET = 0x0c00;
/** Our mask for each value of a controller's low byte, whose bits have these letters. */
const MASKS = Array.from({ length: 256 }, (_, byte) =>
  parseButtons([...'ABESRLUD'].filter((_, bit) => byte & (1 << bit)).join('')),
);
/** A day's play. Whatever the buttons, its inputs still fit a replay file. */
const MAX_FRAMES = 5_200_000;

export function isVbm(bytes: Uint8Array): boolean {
  return startsWith(bytes, 'VBM\x1a');
}

/** Text that ends with its field, or at a zero byte. */
function textAt(bytes: Uint8Array, at: number, length: number): string {
  const [text] = new TextDecoder().decode(bytes.subarray(at, at + length)).split('\0', 1);
  return text.trim();
}

function checkHeader(bytes: Uint8Array, options: MovieOptions): void {
  need(isVbm(bytes), 'is not a Visual Boy Advance movie: it does not begin with "VBM"');
  need(bytes.length >= HEADER_BYTES, 'is cut off: it ends within its header');
  const version = viewOf(bytes).getUint32(AT.version, true);
  need(version === 1, `is a Visual Boy Advance movie of version ${version}; only 1 is read`);
  need(
    !(bytes[AT.console] & ADVANCE),
    "is another console's movie: it is for the Game Boy Advance",
  );
  if (bytes[AT.start] & FROM_SAVE_STATE) checkStart('a save state', options);
  if (bytes[AT.start] & FROM_SAVED_RAM) checkStart('saved RAM', options);
}

/** Each frame's bytes, and how many of them make one frame. */
function framesOf(bytes: Uint8Array): { data: DataView; frameBytes: number } {
  const view = viewOf(bytes);
  const controllers = [1, 2, 4, 8].filter((bit) => bytes[AT.controllers] & bit).length;
  need(controllers > 0, 'is damaged: it has no controller in use');
  const first = view.getUint32(AT.firstFrame, true);
  need(first >= HEADER_BYTES, 'is damaged: its frames begin within its header');
  need(first <= bytes.length, 'is cut off: it ends before its first frame');

  // Some versions state one frame too few, and the emulator plays to the file's end.
  const frameBytes = controllers * CONTROLLER_BYTES;
  const frames = (bytes.length - first) / frameBytes;
  const stated = view.getUint32(AT.frames, true);
  need(Number.isInteger(frames), 'is cut off: it ends within a frame');
  need(frames >= stated, `is cut off: it has ${grouped(frames)} of ${counted(stated, 'frame')}`);
  need(frames <= MAX_FRAMES, `has over ${grouped(MAX_FRAMES)} frames, the limit for a .vbm`);
  return { data: viewOf(bytes.subarray(first)), frameBytes };
}

/**
 * The first controller's inputs, frame for frame, under the default set-up.
 *
 * @throws {InputError} With one line that names the cause.
 */
export function parseVbm(
  bytes: Uint8Array,
  name = 'movie',
  options: MovieOptions = {},
): { replay: Replay; notes: string[] } {
  return inFile(name, () => {
    checkHeader(bytes, options);
    const { data, frameBytes } = framesOf(bytes);
    const recorder = new InputRecorder();
    let othersPlay = false;
    for (let at = 0; at < data.byteLength; at += CONTROLLER_BYTES) {
      const held = data.getUint16(at, true);
      if (held & RESET) {
        const frame = grouped(Math.floor(at / frameBytes) + 1);
        throw new InputError(`presses Reset on frame ${frame}, so it is not one run from power-on`);
      }
      if (at % frameBytes === 0) recorder.add(MASKS[held & 0xff]);
      else othersPlay ||= held !== 0;
    }
    const replay = foreignReplay(recorder.inputs, {
      GameName: textAt(bytes, AT.title, TITLE_BYTES),
      Author: textAt(bytes, AT.author, AUTHOR_BYTES),
    });
    return { replay, notes: othersPlay ? ["kept only the first controller's buttons"] : [] };
  });
}
