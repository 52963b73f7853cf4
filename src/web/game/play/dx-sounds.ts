// The sounds that are DX's own: of a refused move, and of a stack that grows dangerous.

import { makeBoard } from '../../../engine/dx/field.ts';
import type { DxState } from '../../../engine/dx/state.ts';
import { listenTo, type StepEvent } from '../../../engine/events.ts';
import { stackOf } from '../../../engine/geometry.ts';
import type { Cue } from '../../shared/sound/effects.ts';
import type { Urgency } from '../../shared/sound/music.ts';

/** Heights of the stack, in rows. */
const URGENT_AT = [11, 14];
const ALARM_AT = 17;

/** Listens to one player's field. */
export class DxSounds {
  urgency: Urgency = 0;
  readonly #game: DxState;
  readonly #heard: () => StepEvent[];
  /** The direction in which the piece is held against a wall, which is heard once. */
  #stuck = 0;

  constructor(game: DxState) {
    this.#game = game;
    this.#heard = listenTo(game);
    if (game.phase === 'falling') this.#measure([]);
  }

  afterStep(cues: Cue[]): void {
    const [events, { direction }] = [this.#heard(), this.#game];
    if (events.includes('spawn')) this.#measure(cues);
    const moved = events.some((event) => ['spawn', 'shift', 'kick'].includes(event));
    if (moved || direction !== this.#stuck) this.#stuck = 0;
    const meetsWall = events.includes('refusedShift') && this.#stuck === 0;
    if (meetsWall) this.#stuck = direction;
    if (meetsWall || events.includes('refusedTurn')) cues.push('refused');
  }

  /** At a spawn, when full rows have gone and garbage has risen. */
  #measure(cues: Cue[]): void {
    const height = stackOf(makeBoard(this.#game.field)).length;
    this.urgency = URGENT_AT.filter((rows) => height >= rows).length as Urgency;
    if (height >= ALARM_AT) cues.push('alarm');
  }
}
