import type { DxSetup } from '../../src/engine/dx/setup.ts';
import type { AnyGame } from '../../src/engine/index.ts';
import { InputError } from '../../src/engine/input-error.ts';
import type { TgmSetup } from '../../src/engine/tgm/setup.ts';
import type { DxReplay, Replay, TgmReplay } from '../../src/replay/replay.ts';

export type SoloGame = Exclude<AnyGame, { kind: 'versus' }>;
export type SoloSetup = DxSetup | TgmSetup;
export type SoloReplay = DxReplay | TgmReplay;

/** Refuses a match, which no other side can be compared on. */
export function solo(replay: Replay): SoloReplay {
  if (replay.mode !== 'versus') return replay;
  throw new InputError('only games for one player can be compared, and this is a versus replay');
}

export function isSoloDx(replay: Replay): replay is DxReplay {
  return replay.rules === 'dx' && replay.mode !== 'versus';
}

/** Refuses a replay that the test ROM has no rules for. */
export function soloDx(replay: Replay): DxReplay {
  if (isSoloDx(replay)) return replay;
  const kind = replay.rules === 'dx' ? 'versus' : 'TGM';
  throw new InputError(`the test ROM covers DX only, for one player, and this is a ${kind} replay`);
}
