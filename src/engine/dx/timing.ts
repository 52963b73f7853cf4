import type { EvidenceGrade } from '../rule-set.ts';

/** The screen's rate: 70,224 cycles of a 4,194,304 Hz clock. */
export const FRAMES_PER_SECOND = 4194304 / 70224;

/** Levels above this one fall and score as it does. */
export const TOP_SPEED_LEVEL = 20;

/** Every timer is one byte. */
export const LONGEST_DELAY = 255;

/** Every delay of the game, in frames. */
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
  /** How long a new piece hangs before gravity first takes it. */
  firstFall: number;
  /** Unless 0, `lockDelay` and `firstFall` last at least this much longer than gravity. */
  gravityMargin: number;
}

export type DelayKey = Exclude<keyof DxTiming, 'gravity'>;

interface Delay {
  label: string;
  least: number;
  /** Of its default value. */
  grade: EvidenceGrade;
  doubt?: string;
}

/** The keys of a timing that hold one number, in the order of the test ROM's block. */
export const DELAYS: Readonly<Record<DelayKey, Delay>> = {
  dasDelay: {
    label: 'Auto-shift delay',
    least: 1,
    grade: 'wiki',
    doubt: 'The wait may be counted one apart.',
  },
  dasRepeat: { label: 'Auto-shift repeat', least: 1, grade: 'wiki' },
  softDrop: { label: 'Soft drop', least: 1, grade: 'clone' },
  lockDelay: { label: 'Lock delay', least: 1, grade: 'wiki' },
  entryDelay: { label: 'Entry delay', least: 1, grade: 'clone' },
  lineClearDelay: { label: 'Line-clear delay', least: 1, grade: 'wiki' },
  firstFall: {
    label: 'First-fall wait',
    least: 0,
    grade: 'wiki',
    doubt:
      'This is our reading of the wiki’s page, which calls the wait “ARE” and says that it can be cancelled. We let the piece be steered, and a soft drop ends the wait.',
  },
  gravityMargin: { label: 'Gravity margin', least: 0, grade: 'wiki' },
};
export const DELAY_KEYS = Object.keys(DELAYS) as readonly DelayKey[];

// What a missing timing key means in each version of a stored format. Old games depend on these
// values, so a correction to the rules goes into a new table and never into these.

export const TIMING_V1: Readonly<DxTiming> = {
  gravity: [52, 48, 44, 40, 36, 32, 27, 21, 16, 10, 9, 8, 7, 6, 5, 5, 4, 4, 3, 3, 2],
  dasDelay: 12,
  dasRepeat: 3,
  softDrop: 2,
  lockDelay: 30,
  entryDelay: 4,
  lineClearDelay: 37,
  firstFall: 0,
  gravityMargin: 0,
};

export const TIMING_V2: Readonly<DxTiming> = {
  ...TIMING_V1,
  dasDelay: 9,
  lockDelay: 32,
  lineClearDelay: 50,
  firstFall: 32,
  gravityMargin: 4,
};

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
