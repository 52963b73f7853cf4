import { shownLines } from '../../src/engine/dx/counters.ts';
import type { DxView } from '../../src/engine/dx/game.ts';
import type { Value } from '../lockstep/encodings.ts';
import type { Snapshot } from '../lockstep/snapshot.ts';
import type { Side } from './side.ts';

/** A trace line whose values may be anything that memory held. */
export type TraceLine = Record<keyof DxView, Value | readonly string[]>;

export function traceLine(snapshot: Snapshot): TraceLine {
  const { frame, phase, level, piece, x, y, rotation, next, board, score, lines } = snapshot;
  const { result, softDrop, shownScore, cappedLines, power, profilePower } = snapshot;
  return {
    ...{ frame, phase, level, piece, x, y, rotation, next, board, score, lines },
    ...{ result, softDrop, shownScore },
    shownLines: typeof cappedLines === 'number' ? shownLines(cappedLines) : cappedLines,
    power,
    profilePower,
  };
}

/** A side with as much of a game's interface as a trace needs. */
export interface Traceable {
  readonly phase: Value;
  step(buttons: number): void;
  view(): object;
}

export function traceable(side: Side): Traceable {
  return {
    get phase(): Value {
      return side.snapshot.phase;
    },
    step: (buttons) => side.step(buttons),
    view: () => traceLine(side.snapshot),
  };
}
