// Later starts for the shrinker, from saved states of DX.

import { type DxSavedState, saveState } from '../../src/engine/dx/save.ts';
import type { DxSetup } from '../../src/engine/dx/setup.ts';
import { startState } from '../../src/engine/dx/start.ts';
import { step } from '../../src/engine/dx/step.ts';
import { DEFAULT_TIMING } from '../../src/engine/dx/timing.ts';
import { EMPTY_ROW } from '../../src/engine/geometry.ts';
import type { Starts } from './shrink.ts';

/** What a saved state would rather hold, wherever the problem does not depend on it. */
const PLAIN_VALUES: readonly Partial<DxSavedState>[] = [
  { pieces: '', dealt: 0 },
  { timing: DEFAULT_TIMING },
  { mode: 'marathon' },
  { profile: { power: 0, games: 0 } },
  { frame: 0 },
  { level: 0 },
  { score: 0, shownScore: 0 },
  { lines: 0, cappedLines: 0 },
  { softDrop: 0 },
  { clears: [0, 0, 0, 0] },
  { held: '.', das: 0 },
  { armed: false },
  { timer: 0 },
  { fall: 0 },
  { rest: 0 },
  { dropped: undefined },
  { randomizer: { state: 0, pieceCount: 0, lastPiece: null, rerollCount: 0 } },
];

type Resumed = { start: { state: DxSavedState } };

export const SAVED_STATES: Starts = {
  /**
   * From 1, 2, 4… frames before the problem. A saved state lacks whatever else the ROM keeps, such
   * as a cached test, so a late one may lose the problem.
   */
  *late({ setup, inputs }) {
    for (let kept = 1; kept <= inputs.length; kept *= 2) {
      const game = startState(setup as DxSetup);
      for (const buttons of inputs.slice(0, -kept)) step(game, buttons);
      yield { setup: { start: { state: saveState(game) } }, inputs: inputs.slice(-kept) };
    }
  },

  plainer({ start }) {
    if (!('state' in start)) return [];
    const inState = (change: (state: DxSavedState) => Partial<DxSavedState>) => (setup: object) => {
      const { state } = (setup as Resumed).start;
      return { start: { state: { ...state, ...change(state) } } };
    };
    const emptyingEachRow = start.state.board.flatMap((row, y) =>
      row === EMPTY_ROW ? [] : [inState(({ board }) => ({ board: board.with(y, EMPTY_ROW) }))],
    );
    const resettingEachKey = Object.keys((start.state as DxSavedState).handling ?? {}).map((key) =>
      inState(({ handling }) => ({ handling: { ...handling, [key]: undefined } })),
    );
    const plainValues = PLAIN_VALUES.map((values) => inState(() => values));
    return [...resettingEachKey, ...plainValues, ...emptyingEachRow];
  },
};
