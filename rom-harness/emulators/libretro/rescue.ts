// A program that keeps switching its screen off and on never finishes a video frame, so a core never
// returns from running one, and libretro has no way to interrupt it. But sound keeps coming, and
// from its callback the program can be overwritten with one that stands still.

import { koffi, type Pointer } from './native.ts';

/** At least a second of sound at any core's rate. A frame brings a sixtieth of a second. */
export const STALLED_SAMPLES = 200_000;

/** `nop` and a `jr` to itself. Entered at any byte, a run of these ends in that jump. */
const STAND_STILL = Uint8Array.of(0x00, 0x18, 0xfe);

/** Where the two banks of ROM and the two of work RAM begin. */
const PROGRAM_AREAS = [0x0000, 0x4000, 0xc000, 0xd000];

/** Takes a retro_memory_map, which lasts only for the call that it comes in. */
export function programMemory(map: Pointer): Buffer[] {
  const { decode, sizeof, view } = koffi();
  const size = sizeof('void *');
  const descriptors = decode<Pointer>(map, 'void *');
  const count = decode<number>(map + BigInt(size), 'uint32_t');

  return Array.from({ length: count }).flatMap((_, index) => {
    // 64 bits of flags, then: pointer, offset, start, select, disconnect, length and name.
    const descriptor = descriptors + BigInt(index * Math.ceil((8 + 7 * size) / 8) * 8);
    const [pointer, offset, start, , , length] = Array.from({ length: 6 }, (_, field) =>
      BigInt(decode<number | bigint>(descriptor + BigInt(8 + field * size), 'size_t')),
    );
    if (pointer === 0n || !PROGRAM_AREAS.includes(Number(start))) return [];
    return [Buffer.from(view(pointer + offset, Number(length)))];
  });
}

export function stopProgram(memory: readonly Buffer[]): void {
  for (const area of memory) area.fill(STAND_STILL);
}
