// Checks a versus set-up and fills in its defaults. A match is two Marathons, checked as such.

import * as v from 'valibot';
import type { DxSavedState } from '../engine/dx/save.ts';
import type { DxStart } from '../engine/dx/setup.ts';
import { SAVED_STATE_VERSION } from '../engine/game.ts';
import { need } from '../engine/input-error.ts';
import { COLUMNS } from '../engine/rule-set.ts';
import type { VersusSavedState } from '../engine/versus/save.ts';
import type { VersusSetup } from '../engine/versus/setup.ts';
import { MAX_PENDING, ROUNDS_TO_WIN } from '../engine/versus/state.ts';
import { UINT32_MAX } from '../text/numbers.ts';
import {
  type DxOptions,
  dxPositionEntries,
  dxSetupEntries,
  resolveDxSetup,
  resolveTuning,
  retuned,
} from './dx-setup.ts';
import { checkDxState, dxState, upgradeDxState } from './dx-state.ts';
import * as dx from './dx-values.ts';
import { integer, list, notNewerThan, object, oneOf, partial, type Schema } from './schema.ts';
import { needStateAlone, uint32 } from './values.ts';
import { upgradedVersion } from './versions.ts';

/** The set-up keys of a DX match. */
export interface VersusOptions extends Omit<DxOptions, 'mode' | 'start'> {
  mode: 'versus';
  start?: Partial<DxStart> & { state?: VersusSavedState };
}

const side = object({
  wins: integer(0, ROUNDS_TO_WIN),
  holes: list(integer(0, COLUMNS - 1), 0, MAX_PENDING),
  game: v.pipe(dxState, v.transform(upgradeDxState)),
});

const versusState: Schema<VersusSavedState> = notNewerThan(
  SAVED_STATE_VERSION,
  object({
    version: upgradedVersion,
    rules: oneOf(['dx']),
    mode: oneOf(['versus']),
    frame: uint32,
    round: integer(1, UINT32_MAX),
    level: dx.level,
    generator: uint32,
    sides: list(side, 2, 2),
  }),
);

export const versusSetupEntries = {
  ...dxSetupEntries,
  mode: oneOf(['versus']),
  start: partial({ ...dxPositionEntries, state: versusState }),
};

/** Completes options whose single values have passed `versusSetupEntries`. */
export function resolveVersusSetup(options: Partial<VersusOptions>): VersusSetup {
  const { state, ...position } = options.start ?? {};
  if (!state) {
    const setup = resolveDxSetup({ ...options, mode: 'marathon', start: position });
    return { ...setup, mode: 'versus', start: setup.start as DxStart };
  }

  needStateAlone(position);
  const [{ game: first }] = state.sides;
  const tuning = resolveTuning(options, first);
  const setup = resolveDxSetup({
    ...options,
    mode: 'marathon',
    ...tuning,
    profile: { ...first.profile, ...options.profile },
    start: {},
  });
  const roundOver = state.sides.some(({ game }) => game.phase === 'over');
  const sides = state.sides.map((side, index) => {
    const key = `start.state.sides[${index}]`;
    const game: DxSavedState = {
      ...retuned(side.game, tuning),
      mode: 'marathon',
      profile: setup.profile,
    };
    checkDxState(`${key}.game`, game);
    need(roundOver || side.wins < ROUNDS_TO_WIN, `${key}.wins must be below 3 while a round is on`);
    return { ...side, game };
  });
  return { ...setup, mode: 'versus', start: { state: { ...state, sides } } };
}
