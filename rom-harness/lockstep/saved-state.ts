// Between a saved state and a snapshot. A field with one name in both needs nothing here.

import { directionOf, parseButtons } from '../../src/engine/button.ts';
import { tuningOf } from '../../src/engine/dx/handling.ts';
import type { DxSavedState } from '../../src/engine/dx/save.ts';
import type { DxSetup } from '../../src/engine/dx/setup.ts';
import { NO_ACTIVE_PIECE, SAVED_STATE_VERSION } from '../../src/engine/game.ts';
import { activeOf } from '../../src/engine/geometry.ts';
import { directionName } from './encodings.ts';
import type { Snapshot } from './snapshot.ts';

/** Not by way of the engine, or a fault in its restoring would reach both sides and not show. */
export function fieldsOfSaved(saved: DxSavedState): Omit<Snapshot, 'clock'> {
  const [singles, doubles, triples, tetrises] = saved.clears;
  return {
    ...saved,
    dropped: saved.dropped ?? 0,
    ...saved.randomizer,
    ...(saved.active ?? NO_ACTIVE_PIECE),
    ...{ singles, doubles, triples, tetrises },
    direction: directionName(directionOf(parseButtons(saved.held))),
  };
}

/** What a side held, in the form in which the ROM takes it back. */
export function savedOfFields(snapshot: Snapshot, setup: DxSetup): DxSavedState {
  const { profile, start } = setup;
  const { singles, doubles, triples, tetrises } = snapshot;
  const { state, pieceCount, lastPiece, rerollCount } = snapshot;
  return {
    ...snapshot,
    version: SAVED_STATE_VERSION,
    rules: 'dx',
    board: [...snapshot.board],
    ...tuningOf(setup),
    profile,
    pieces: 'state' in start ? start.state.pieces : start.pieces,
    clears: [singles, doubles, triples, tetrises],
    active: activeOf(snapshot as Parameters<typeof activeOf>[0]) ?? null,
    randomizer: { state, pieceCount, lastPiece, rerollCount },
  } as DxSavedState;
}
