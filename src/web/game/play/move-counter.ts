import { listenTo, rowsCleared, type StepEvent, type Teller } from '../../../engine/events.ts';
import type { Cue } from '../../shared/sound/effects.ts';

/** Listens to one player's pieces, and counts what the rules do not. */
export class MoveCounter {
  pieces = 0;
  /** Singles, doubles, triples and Tetrises, across all rounds. */
  readonly clears: number[] = [0, 0, 0, 0];
  readonly #heard: () => StepEvent[];

  constructor(side: Teller) {
    this.#heard = listenTo(side);
  }

  afterStep(cues: Cue[]): void {
    const events = this.#heard();
    if (events.includes('turn') || events.includes('kick')) cues.push('turn');
    else if (events.includes('shift')) cues.push('shift');
    if (!events.includes('lock')) return;
    this.pieces++;
    cues.push('lock');
    const rows = rowsCleared(events);
    if (rows === 0) return;
    this.clears[rows - 1]++;
    cues.push(rows === 4 ? 'tetris' : 'clear');
  }
}
