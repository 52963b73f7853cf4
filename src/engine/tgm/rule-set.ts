import type { RuleSet } from '../rule-set.ts';
import { RULE_BUTTONS, turnOf } from './controls.ts';
import { ROWS } from './field.ts';
import { PIECE_LETTERS, pieceCells, SPAWN_X, SPAWN_Y } from './pieces.ts';
import { createRandomizer, deal } from './randomizer.ts';
import { LAST_LEVEL } from './scoring.ts';
import { TGM_KICKS } from './state.ts';
import { FRAMES_PER_SECOND } from './timing.ts';

export const TGM: RuleSet = {
  id: 'tgm1',
  name: 'TGM',
  framesPerSecond: FRAMES_PER_SECOND,
  modes: [
    { id: 'normal', name: 'TGM', players: 1 },
    { id: '20g', name: 'TGM 20G', players: 1 },
  ],
  kicks: TGM_KICKS,
  topStartLevel: LAST_LEVEL - 1,
  levelsPerStage: 100,

  rows: ROWS,
  topY: -2,
  hasCeiling: false,

  pieceLetters: PIECE_LETTERS,
  colours: { I: 'red', T: 'cyan', Z: 'green', S: 'purple', J: 'blue', L: 'orange', O: 'yellow' },
  shape: pieceCells,
  spawn: (piece) => ({ piece, x: SPAWN_X, y: SPAWN_Y, rotation: 0 }),

  buttons: RULE_BUTTONS,
  turnOf,

  dealer: (seed) => deal.bind(null, createRandomizer(seed)),
  dealing: {
    shares: [
      { source: 'These rules, with a fair draw', percentages: Array(7).fill(100 / 7), decimals: 2 },
    ],
    gapVariance: 10.14,
  },
};
