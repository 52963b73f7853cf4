// Replays about the wait before a piece's first fall, and the margin that lengthens it and the lock
// delay at slow levels.

import type { DxPhase } from '../../src/engine/dx/state.ts';
import { createGame } from '../../src/index.ts';
import { parseInputs } from '../../src/input/inputs.ts';
import type { DxReplayOptions } from '../../src/replay/replay.ts';
import { record, search, stacker } from './record.ts';

/** Fixed inputs, checked to reach the wanted mechanics. */
function scripted(wanted: string[], options: DxReplayOptions, inputs: string): DxReplayOptions {
  return search(wanted, (seed) => {
    const masks = [...parseInputs(inputs)];
    return record({ seed, ...options }, ({ frame }) => masks[frame], masks.length);
  });
}

/** Leaves each piece to gravity and the lock delay, over a well in which it clears rows. */
function unhurried(wanted: string[], options: DxReplayOptions, frames: number): DxReplayOptions {
  const start = { board: Array(10).fill('XXXXXX..XX'), ...options.start };
  return search(['lock by delay', ...wanted], (seed) =>
    record({ ...options, seed, start }, stacker({ tetrises: false, softDrop: false }), frames),
  );
}

function resumedIn(phase: DxPhase, comment: string): DxReplayOptions {
  const active = { piece: 'I', x: 7, y: 15, rotation: 1 } as const;
  const game = createGame({ level: 20, start: { board: Array(4).fill('XXXXXXXXX.'), active } });
  while (game.phase !== phase) game.step(0);
  return { comment, start: { state: game.save() }, inputs: '100:.' };
}

export function waitReplays(): Record<string, DxReplayOptions> {
  const lengthened = ['first wait', 'lock delay'].map((wait) => `${wait} lengthened by the margin`);
  return {
    'first-fall-waited-out': scripted(
      ['first wait holds gravity back', 'first wait runs out'],
      { comment: 'At the top speed, each new piece hangs for 32 frames', level: 20 },
      '300:.',
    ),
    'first-fall-steered': scripted(
      ['first wait outlasts a shift or turn', 'first wait runs out', 'auto-shift'],
      { comment: 'A piece is turned and shifted while it hangs, and falls no sooner', level: 20 },
      '6:. 1:A 2:. 14:L 1:. 1:R 100:.',
    ),
    'first-fall-cut-by-down': scripted(
      ['first wait cut by a soft drop'],
      { comment: 'A soft drop of one row ends the wait, and gravity takes over', level: 20 },
      '10:. 1:D 100:.',
    ),
    'first-fall-cut-by-kick': scripted(
      ['first wait cut by a kick'],
      { comment: 'A kick off the wall ends the wait', level: 20, start: { pieces: 'S' } },
      '4:. 1:A 18:L 1:B 100:.',
    ),
    'first-fall-cut-by-lock': scripted(
      ['first wait cut by a lock', 'lock by delay'],
      {
        comment: 'A piece that spawns at rest locks before a long wait is over',
        timing: { firstFall: 100 },
        start: { board: Array(16).fill('...XXXX...') },
      },
      '100:.',
    ),
    'restart-by-fall': scripted(
      ['fall restarts the lock delay'],
      {
        comment: 'An O piece rests on a step, and gets a whole lock delay again on the floor',
        level: 20,
        start: { board: ['XX........'], active: { piece: 'O', x: 0, y: 15, rotation: 0 } },
      },
      '20:. 1:R 50:.',
    ),
    'restart-by-kick': scripted(
      ['kick restarts the lock delay'],
      {
        comment: 'A T piece rests, and gets a whole lock delay again by a kick off the floor',
        level: 9,
        start: { active: { piece: 'T', x: 3, y: 17, rotation: 0 } },
      },
      '20:. 1:A 50:.',
    ),
    'saved-in-clearing': resumedIn('clearing', 'A game is resumed while a Tetris is clearing'),
    'saved-when-over': resumedIn('over', 'A game is resumed after its end, and takes no input'),
    'margin-slow-levels': unhurried(
      lengthened,
      { comment: 'At level 0, the first-fall wait and the lock delay last 56 frames' },
      2000,
    ),
    'margin-level-up': unhurried(
      [...lengthened, 'lock delay changed by a level up'],
      { comment: 'Both waits go from 36 frames to 32 at level 6', level: 5, start: { lines: 58 } },
      2500,
    ),
    'margin-stops-at-255': unhurried(
      ['first wait stops at 255', 'lock delay stops at 255'],
      {
        comment: 'Gravity and the margin come to 260, and both waits stop at 255',
        level: 9,
        timing: { gravityMargin: 250 },
      },
      1500,
    ),
    'margin-0': unhurried(
      [],
      {
        comment: 'With no margin, both waits last 32 frames, though gravity takes 52',
        timing: { gravityMargin: 0 },
      },
      2000,
    ),
  };
}
