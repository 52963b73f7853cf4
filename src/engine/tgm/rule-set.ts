import type { RuleSet } from '../rule-set.ts';
import { RULE_BUTTONS, turnOf } from './controls.ts';
import { ROWS } from './field.ts';
import { PIECE_LETTERS, pieceCells, SPAWN_X } from './pieces.ts';
import { createRandomizer, deal } from './randomizer.ts';
import { LAST_LEVEL } from './scoring.ts';
import { TGM_KICKS, type TgmKicks } from './state.ts';
import { FRAMES_PER_SECOND } from './timing.ts';
import { VARIANTS } from './variants.ts';

const describe = (kicks: TgmKicks): RuleSet => ({
  id: 'tgm1',
  name: 'TGM',
  framesPerSecond: FRAMES_PER_SECOND,
  modes: [
    { id: 'normal', name: 'TGM', players: 1 },
    { id: '20g', name: 'TGM 20G', players: 1 },
  ],
  kicks: TGM_KICKS,
  withKicks: (chosen) => TGM_VARIANTS[chosen as TgmKicks],
  topStartLevel: LAST_LEVEL - 1,
  levelsPerStage: 100,

  rows: ROWS,
  rowsShownAbove: VARIANTS[kicks].rowsShownAbove,
  topY: -2,
  hasCeiling: false,

  pieceLetters: PIECE_LETTERS,
  colours: VARIANTS[kicks].colours,
  shape: pieceCells,
  spawn: (piece) => ({ piece, x: SPAWN_X, y: VARIANTS[kicks].spawnY, rotation: 0 }),

  buttons: RULE_BUTTONS,
  turnOf,

  dealer: (seed) => deal.bind(null, createRandomizer(seed)),
  dealing: {
    shares: [
      { source: 'These rules, with a fair draw', percentages: Array(7).fill(100 / 7), decimals: 2 },
    ],
    gapVariance: 10.14,
  },
});

export const TGM_VARIANTS = Object.fromEntries(
  TGM_KICKS.map((kicks) => [kicks, describe(kicks)]),
) as Readonly<Record<TgmKicks, RuleSet>>;

export const TGM: RuleSet = TGM_VARIANTS.tgm1;
