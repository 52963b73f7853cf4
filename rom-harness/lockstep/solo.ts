import { InputError } from '../../src/engine/input-error.ts';
import type { DxReplay, Replay } from '../../src/replay/replay.ts';

export function isSoloDx(replay: Replay): replay is DxReplay {
  return replay.rules === 'dx' && replay.mode !== 'versus';
}

/** Refuses a replay that the test ROM has no rules for. */
export function soloDx(replay: Replay): DxReplay {
  if (isSoloDx(replay)) return replay;
  const kind = replay.rules === 'dx' ? 'versus' : 'TGM';
  throw new InputError(`the test ROM covers DX only, for one player, and this is a ${kind} replay`);
}
