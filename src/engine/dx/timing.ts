import type { EvidenceGrade } from '../rule-set.ts';

/** The screen's rate: 70,224 cycles of a 4,194,304 Hz clock. */
export const FRAMES_PER_SECOND = 4194304 / 70224;

/** Levels above this one fall and score as it does. */
export const TOP_SPEED_LEVEL = 20;

/** Every timer is one byte. */
export const LONGEST_DELAY = 255;

interface Delay {
  label: string;
  least: number;
  /**
   * What a missing key means in versions 1 and 2 of a stored format. Old games depend on these, so
   * a correction to the rules adds a version and never changes one.
   */
  frames: readonly [number, number];
  /** Of its default value. */
  grade: EvidenceGrade;
}

const DELAY_ROWS = {
  /** From a direction's first shift to its second. */
  dasDelay: {
    label: 'Auto-shift delay',
    least: 1,
    frames: [12, 9],
    grade: 'wiki',
  },
  /** Between later shifts. */
  dasRepeat: { label: 'Auto-shift repeat', least: 1, frames: [3, 3], grade: 'wiki' },
  /** Frames a row in a soft drop. */
  softDrop: { label: 'Soft drop', least: 1, frames: [2, 2], grade: 'clone' },
  /** How long a piece may rest before it locks. */
  lockDelay: { label: 'Lock delay', least: 1, frames: [30, 32], grade: 'wiki' },
  /** From a lock, or the end of a clear, to the next spawn. */
  entryDelay: { label: 'Entry delay', least: 1, frames: [4, 4], grade: 'clone' },
  /** How long full rows stay. */
  lineClearDelay: { label: 'Line-clear delay', least: 1, frames: [37, 50], grade: 'wiki' },
  /** How long a new piece hangs before gravity first takes it. */
  firstFall: {
    label: 'First-fall wait',
    least: 0,
    frames: [0, 32],
    grade: 'wiki',
  },
  /** Unless 0, `lockDelay` and `firstFall` last at least this much longer than gravity. */
  gravityMargin: { label: 'Gravity margin', least: 0, frames: [0, 4], grade: 'wiki' },
} satisfies Record<string, Delay>;

export type DelayKey = keyof typeof DELAY_ROWS;
/** The keys of a timing that hold one number, in the order of the test ROM's block. */
export const DELAYS: Readonly<Record<DelayKey, Delay>> = DELAY_ROWS;
export const DELAY_KEYS = Object.keys(DELAYS) as readonly DelayKey[];

/** Every delay of the game, in frames. */
export interface DxTiming extends Record<DelayKey, number> {
  /** Frames a row, for levels 0–20. */
  gravity: readonly number[];
}

function timingOfVersion(version: 1 | 2): DxTiming {
  const delays = DELAY_KEYS.map((key) => [key, DELAYS[key].frames[version - 1]]);
  return {
    gravity: [52, 48, 44, 40, 36, 32, 27, 21, 16, 10, 9, 8, 7, 6, 5, 5, 4, 4, 3, 3, 2],
    ...Object.fromEntries(delays),
  };
}

export const TIMING_V1: Readonly<DxTiming> = timingOfVersion(1);
export const TIMING_V2: Readonly<DxTiming> = timingOfVersion(2);

/** What new games use. */
export const DEFAULT_TIMING: Readonly<DxTiming> = TIMING_V2;

/** A copy that shares nothing, with its keys in one order. */
export function copyTiming(timing: DxTiming): DxTiming {
  return { ...DEFAULT_TIMING, ...timing, gravity: [...timing.gravity] };
}

export function sameTiming(a: DxTiming, b: DxTiming): boolean {
  return JSON.stringify(copyTiming(a)) === JSON.stringify(copyTiming(b));
}

/** Frames a row at this level. */
export function gravityAt(timing: DxTiming, level: number): number {
  return timing.gravity[Math.min(level, TOP_SPEED_LEVEL)];
}

/** The lock delay and the first-fall wait both grow where gravity is slow. */
export function lengthened(delay: number, gravity: number, margin: number): number {
  return margin === 0 ? delay : Math.min(Math.max(delay, gravity + margin), LONGEST_DELAY);
}

/** How long one of those two lasts at this level. */
export function waitAt(timing: DxTiming, level: number, delay: number): number {
  return lengthened(delay, gravityAt(timing, level), timing.gravityMargin);
}
