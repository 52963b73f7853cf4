import type { RuleSet } from '../rule-set.ts';
import { RULE_BUTTONS, turnOf } from './controls.ts';
import { TOP_LEVEL } from './counters.ts';
import { ROWS } from './field.ts';
import { centres } from './kicks.ts';
import { PIECE_LETTERS, pieceCells, pieceId, SPAWN_ROTATION, SPAWN_X, SPAWN_Y } from './pieces.ts';
import { createRandomizer, deal } from './randomizer.ts';
import { FRAMES_PER_SECOND } from './timing.ts';

export const DX: RuleSet = {
  id: 'dx',
  name: 'DX',
  framesPerSecond: FRAMES_PER_SECOND,
  modes: [
    { id: 'marathon', name: 'Marathon', players: 1 },
    { id: 'ultra', name: 'Ultra', players: 1 },
    { id: '40lines', name: '40 Lines', players: 1, topHeight: 5 },
    { id: 'versus', name: 'Versus', players: 2 },
  ],
  kicks: [],
  topStartLevel: TOP_LEVEL,
  levelsPerStage: 5,

  rows: ROWS,
  rowsShownAbove: 0,
  topY: 0,
  hasCeiling: true,

  pieceLetters: PIECE_LETTERS,
  // As in the test ROM.
  colours: { I: 'cyan', T: 'purple', Z: 'red', S: 'green', J: 'blue', L: 'orange', O: 'yellow' },
  shape: pieceCells,
  spawn(piece) {
    const id = pieceId(piece);
    return { piece, x: SPAWN_X, y: SPAWN_Y[id], rotation: SPAWN_ROTATION[id] };
  },

  buttons: RULE_BUTTONS,
  turnOf,
  centres,

  dealer: (seed) => deal.bind(null, createRandomizer(seed)),
};
