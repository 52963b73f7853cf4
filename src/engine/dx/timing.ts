/** The screen's rate: 70,224 cycles of a 4,194,304 Hz clock. */
export const FRAMES_PER_SECOND = 4194304 / 70224;

/** Levels above this one fall and score as it does. */
export const TOP_SPEED_LEVEL = 20;

/** Every delay of the game, in frames. Each is 1–255. */
export interface DxTiming {
  /** Frames a row, for levels 0–20. */
  gravity: readonly number[];
  /** From a direction's first shift to its second. */
  dasDelay: number;
  /** Between later shifts. */
  dasRepeat: number;
  /** Frames a row in a soft drop. */
  softDrop: number;
  /** How long a piece may rest before it locks. */
  lockDelay: number;
  /** From a lock, or the end of a clear, to the next spawn. */
  entryDelay: number;
  /** How long full rows stay. */
  lineClearDelay: number;
}

/** The keys of a timing that hold one number. */
export const DELAY_KEYS = [
  'dasDelay',
  'dasRepeat',
  'softDrop',
  'lockDelay',
  'entryDelay',
  'lineClearDelay',
] as const;

/**
 * What a version 1 replay means by a missing timing key. Old games depend on these values, so a
 * correction to the rules goes into a new table and never into this one.
 */
export const TIMING_V1: Readonly<DxTiming> = Object.freeze({
  gravity: Object.freeze([52, 48, 44, 40, 36, 32, 27, 21, 16, 10, 9, 8, 7, 6, 5, 5, 4, 4, 3, 3, 2]),
  dasDelay: 12,
  dasRepeat: 3,
  softDrop: 2,
  lockDelay: 30,
  entryDelay: 4,
  lineClearDelay: 37,
});

/** A copy that shares nothing, with its keys in one order. */
export function copyTiming(timing: DxTiming): DxTiming {
  return {
    gravity: [...timing.gravity],
    dasDelay: timing.dasDelay,
    dasRepeat: timing.dasRepeat,
    softDrop: timing.softDrop,
    lockDelay: timing.lockDelay,
    entryDelay: timing.entryDelay,
    lineClearDelay: timing.lineClearDelay,
  };
}

/** Frames a row at this level. */
export function gravityAt(timing: DxTiming, level: number): number {
  return timing.gravity[Math.min(level, TOP_SPEED_LEVEL)];
}
