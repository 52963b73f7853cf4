// The sounds that are DX's own: of a refused move, and of a stack that grows dangerous.

import { makeBoard } from '../../../engine/dx/field.ts';
import { DX } from '../../../engine/dx/rule-set.ts';
import type { DxState } from '../../../engine/dx/state.ts';
import { stackOf } from '../../../engine/geometry.ts';
import type { Cue } from '../../shared/sound/effects.ts';
import type { Urgency } from '../../shared/sound/music.ts';

/** Heights of the stack, in rows. */
const URGENT_AT = [11, 14];
const ALARM_AT = 17;

type Glimpse = Pick<DxState, 'phase' | 'x' | 'rotation' | 'held' | 'direction' | 'das'>;

/** Listens to one player's field. */
export class DxSounds {
  urgency: Urgency = 0;
  #before: Glimpse | undefined;
  /** A piece that is held against a wall is heard once. */
  #isStuck = false;

  /** Call it before the first step too, with no cues. */
  hear(state: DxState, cues: Cue[] = []): void {
    const { phase, x, rotation, held, direction, das } = state;
    const before = this.#before;
    this.#before = { phase, x, rotation, held, direction, das };
    if (before?.phase !== 'falling') {
      if (phase === 'falling') this.#measure(state, cues);
      return;
    }

    if (x !== before.x || direction !== before.direction) this.#isStuck = false;
    // A lock ends the frame, so a move that comes after the fall was never tried.
    const { order } = state.rules;
    const wasTried = (place: number): boolean => phase === 'falling' || place < order.fall;
    const asksShift = direction !== 0 && (direction !== before.direction || before.das <= 1);
    const isShiftRefused = asksShift && wasTried(order.shift) && x === before.x && !this.#isStuck;
    const asksTurn = DX.turnOf(held & ~before.held) !== 0;
    const isTurnRefused = asksTurn && wasTried(order.turn) && rotation === before.rotation;
    this.#isStuck ||= isShiftRefused;
    if (isShiftRefused || isTurnRefused) cues.push('refused');
  }

  /** At a spawn, when full rows have gone and garbage has risen. */
  #measure({ field }: DxState, cues: Cue[]): void {
    const height = stackOf(makeBoard(field)).length;
    this.urgency = URGENT_AT.filter((rows) => height >= rows).length as Urgency;
    this.#isStuck = false;
    if (height >= ALARM_AT) cues.push('alarm');
  }
}
