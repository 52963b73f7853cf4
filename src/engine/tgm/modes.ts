// What a replay's `mode` and `kicks` change of the first arcade game.

import type { RuleSet } from '../rule-set.ts';

/** Gravity is counted in 256ths of a row a frame. */
export const ONE_ROW = 256;
const TWENTY_G = 20 * ONE_ROW;

/** What GM asks for at a level: at least this score, in at most this many frames. */
interface Gate {
  level: number;
  score: number;
  clock: number;
}

/** Delays are in frames, up to a saved state's 255, and do not change with the level. */
interface ModeRules {
  /** READY and GO. The first piece spawns on this frame. */
  readyDelay: number;
  flashDelay: number;
  clearDelay: number;
  entryDelay: number;
  /** From a direction's first shift to its second. Later ones come every frame. */
  dasDelay: number;
  /** A piece that lands on frame F locks on F + `lockDelay`. */
  lockDelay: number;
  lastLevel: number;
  /** The gravity from each level on. */
  curve: readonly (readonly [level: number, gravity: number])[];
  /** Each grade that score alone earns, with the score that it needs. */
  grades: readonly (readonly [grade: string, score: number])[];
  gates: readonly [Gate, Gate, Gate];
}

// biome-ignore format: tables
const ARCADE: ModeRules = {
  readyDelay: 171,
  flashDelay: 4,
  clearDelay: 41,
  entryDelay: 27,
  dasDelay: 15,
  lockDelay: 30,
  lastLevel: 999,
  // The fall back to 4 at level 200 is the original's.
  curve: [
    [0, 4], [30, 6], [35, 8], [40, 10], [50, 12], [60, 16], [70, 32], [80, 48], [90, 64],
    [100, 80], [120, 96], [140, 112], [160, 128], [170, 144],
    [200, 4], [220, 32], [230, 64], [233, 96], [236, 128], [239, 160], [243, 192], [247, 224],
    [251, 256], [300, 512], [330, 768], [360, 1024], [400, 1280], [420, 1024], [450, 768],
    [500, TWENTY_G],
  ],
  grades: [
    ['9', 0], ['8', 400], ['7', 800], ['6', 1400], ['5', 2000], ['4', 3500], ['3', 5500],
    ['2', 8000], ['1', 12_000], ['S1', 16_000], ['S2', 22_000], ['S3', 30_000], ['S4', 40_000],
    ['S5', 52_000], ['S6', 66_000], ['S7', 82_000], ['S8', 100_000], ['S9', 120_000],
  ],
  gates: [
    { level: 300, score: 12_000, clock: 15_300 },
    { level: 500, score: 40_000, clock: 27_000 },
    { level: 999, score: 126_000, clock: 48_600 },
  ],
};

/** By a replay's `mode`, the default first. */
export const TGM_MODES = {
  normal: { name: 'Normal', curve: ARCADE.curve },
  '20g': { name: '20G', curve: [[0, TWENTY_G]] },
} satisfies Record<string, { name: string } & Partial<ModeRules>>;

export type TgmMode = keyof typeof TGM_MODES;
export const TGM_MODE_IDS = Object.keys(TGM_MODES) as readonly TgmMode[];

type Changed = { [Mode in TgmMode]: keyof (typeof TGM_MODES)[Mode] }[TgmMode];

/**
 * What no mode changes. A key leaves this type as soon as one does, so the compiler then names each
 * place that has to ask the game's own mode.
 */
export const EVERY_TGM_MODE: Readonly<Omit<ModeRules, Changed>> = ARCADE;

export function gravityAt(mode: TgmMode, level: number): number {
  const { curve } = TGM_MODES[mode];
  let step = curve.length - 1;
  while (curve[step][0] > level) step--;
  return curve[step][1];
}

interface Variant extends Pick<RuleSet, 'colours' | 'rowsShownAbove'> {
  /** Whether the I kicks, and the I and the T have a floor kick. */
  hasLaterKicks: boolean;
  /** From higher up, no block could stop a spawn. Lower down, the harness would miss a top-out. */
  spawnY: -2 | -1 | 0 | 1;
}

const TGM1: Variant = {
  hasLaterKicks: false,
  spawnY: 0,
  rowsShownAbove: 0,
  colours: { I: 'red', T: 'cyan', Z: 'green', S: 'purple', J: 'blue', L: 'orange', O: 'yellow' },
};

export const TGM_KICKS = ['tgm1', 'tgm3', 'ace'] as const;
export type TgmKicks = (typeof TGM_KICKS)[number];

export const VARIANTS: Readonly<Record<TgmKicks, Variant>> = {
  tgm1: TGM1,
  tgm3: { ...TGM1, hasLaterKicks: true },
  ace: {
    hasLaterKicks: true,
    spawnY: -2,
    rowsShownAbove: 3,
    colours: { ...TGM1.colours, I: 'cyan', T: 'purple', Z: 'red', S: 'green' },
  },
};
