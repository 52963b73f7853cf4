import type { RuleSet } from '../rule-set.ts';
import { RULE_BUTTONS, turnOf } from './controls.ts';
import { ROWS } from './field.ts';
import {
  EVERY_TGM_MODE,
  TGM_KICKS,
  TGM_MODE_IDS,
  TGM_MODES,
  type TgmKicks,
  VARIANTS,
} from './modes.ts';
import { PIECE_LETTERS, pieceCells, SPAWN_X } from './pieces.ts';
import { createRandomizer, deal } from './randomizer.ts';

const describe = (kicks: TgmKicks): RuleSet => ({
  id: 'tgm1',
  name: 'TGM',
  framesPerSecond: 59.84,
  modes: TGM_MODE_IDS.map((id, index) => ({
    id,
    name: index === 0 ? 'TGM' : `TGM ${TGM_MODES[id].name}`,
    players: 1,
  })),
  kicks: TGM_KICKS,
  withKicks: (chosen) => TGM_VARIANTS[chosen as TgmKicks],
  topStartLevel: EVERY_TGM_MODE.lastLevel - 1,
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
});

export const TGM_VARIANTS = Object.fromEntries(
  TGM_KICKS.map((kicks) => [kicks, describe(kicks)]),
) as Readonly<Record<TgmKicks, RuleSet>>;

export const TGM: RuleSet = TGM_VARIANTS.tgm1;
