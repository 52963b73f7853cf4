import type { Side } from '../../../engine/live-game.ts';
import type { Cue } from '../../shared/sound/effects.ts';

/** Follows the player's pieces from frame to frame, and counts what the rules do not. */
export class MoveCounter {
  pieces = 0;
  /** Singles, doubles, triples and Tetrises, across all rounds. */
  readonly clears: number[] = [0, 0, 0, 0];
  #before = { falling: false, x: 0, rotation: 0, lines: 0 };

  beforeStep({ phase, side: { x, rotation, lines } }: { phase: string; side: Side }): void {
    this.#before = { falling: phase === 'falling', x, rotation, lines };
  }

  afterStep({ side: { phase, x, rotation, lines } }: { side: Side }, cues: Cue[]): void {
    const before = this.#before;
    if (!before.falling) return;
    if (rotation !== before.rotation) cues.push('turn');
    else if (x !== before.x) cues.push('shift');
    // DX's line counter wraps. Ultra's time can run out on a piece that is still falling.
    const rows = (lines - before.lines) & 0xffff;
    if (rows > 0 || (phase !== 'falling' && phase !== 'over')) {
      this.pieces++;
      cues.push('lock');
    }
    if (rows > 0) {
      this.clears[rows - 1]++;
      cues.push(rows === 4 ? 'tetris' : 'clear');
    }
  }
}
