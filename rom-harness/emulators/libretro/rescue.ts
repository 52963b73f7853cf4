// A program that keeps switching its screen off and on never finishes a video frame, so a core never
// returns from running one, and libretro has no way to interrupt it. But sound keeps coming, and
// from its callback the program can be overwritten with one that stands still. A core that holds
// its sound back is left to the watchdog.

/** A second of sound or more, even if a core states too low a rate. A frame brings a sixtieth. */
export function stalledSamples(sampleRate: number): number {
  return Math.max(200_000, sampleRate);
}

/** `nop` and a `jr` to itself. Entered at any byte, a run of these ends in that jump. */
const STAND_STILL = Uint8Array.of(0x00, 0x18, 0xfe);

/** Where the two banks of ROM and the two of work RAM begin. */
const PROGRAM_AREAS = [0x0000, 0x4000, 0xc000, 0xd000];

export function stopProgram(memoryMap: ReadonlyMap<number, Buffer>): void {
  for (const start of PROGRAM_AREAS) memoryMap.get(start)?.fill(STAND_STILL);
}
