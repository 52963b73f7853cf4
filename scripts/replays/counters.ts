// Replays that start next to a counter's wrap or cap, and play on to the game's power.

import type { DxSavedState } from '../../src/engine/dx/save.ts';
import { createGame } from '../../src/index.ts';
import type { DxReplayOptions } from '../../src/replay/replay.ts';
import { record, search, stacker } from './record.ts';

/** Plays so many frames well, and then tops out. */
function across(wanted: string[], options: DxReplayOptions, frames = 700): DxReplayOptions {
  return search([...wanted, 'end marathon topout'], (seed) => {
    let left = frames;
    const player = stacker({ tetrises: false }, () => left-- <= 0);
    return record({ level: 20, seed, ...options }, player, frames + 2000);
  });
}

/** Only a saved state can start near these limits. */
function stateWith(changes: Partial<DxSavedState>, seed = 1): DxReplayOptions['start'] {
  return { state: { ...createGame({ level: 20, seed }).save(), ...changes } };
}

export function counterReplays(): Record<string, DxReplayOptions> {
  const clearWraps = ['singles', 'doubles', 'triples', 'tetrises'].map((name) => `wrap ${name}`);
  return {
    'cap-score': across(['cap shownScore', 'power quotient overflows'], {
      comment: 'The shown score stops at 9,999,999, and the quotient is too big for the divider',
      start: { score: 9_999_000, lines: 30 },
    }),
    'cap-lines': across(['cap cappedLines'], {
      comment: 'The capped line counter stops at 999,999',
      start: { lines: 999_997, score: 50_000_000 },
    }),
    'cap-clock': across(['cap clock'], {
      comment: 'The clock stops at 99:59',
      start: stateWith({ frame: 359_700 }),
    }),
    'cap-fall': across(['cap fall'], {
      comment: 'The count of frames in the air stops at 255 while a first-fall wait lasts',
      start: stateWith({
        phase: 'falling',
        active: { piece: 'T', x: 0, y: 0, rotation: 2 },
        timer: 20,
        fall: 253,
      }),
    }),
    'wrap-score': across(['wrap score'], {
      comment: 'The internal score wraps at 32 bits',
      start: { score: 2 ** 32 - 500 },
    }),
    'wrap-lines': across(['wrap lines', 'power for 1-10 lines'], {
      comment: 'The internal line counter wraps at 16 bits',
      start: { lines: 65_534, score: 100_000 },
    }),
    'wrap-shown-lines': across(['wrap shown lines', 'power divisor over 32,768'], {
      comment: 'Line 100,000 reads 00000, and the divisor is too big for the divider',
      start: { lines: 99_998, score: 629_000_000 },
    }),
    'wrap-soft-drop': across(['wrap softDrop'], {
      comment: 'The soft-drop tally wraps at 16 bits',
      start: { softDrop: 65_500, score: 70_000 },
    }),
    'wrap-frame': across(['wrap frame'], {
      comment: 'The frame counter wraps at 32 bits, and the clock starts again',
      start: stateWith({ frame: 2 ** 32 - 200 }),
    }),
    'wrap-clear-counts': search(clearWraps, (seed) => {
      const comment = 'The counts of singles, doubles, triples and Tetrises wrap at 16 bits';
      const start = stateWith({ clears: Array(4).fill(0xffff) }, seed);
      return record({ comment, start }, stacker(), 2500, clearWraps);
    }),
    'wrap-power': across(['power value wraps', 'power sum wraps'], {
      comment: "The tally is above the score, and the profile's sum wraps at 16 bits",
      profile: { power: 60_000, games: 200 },
      start: { softDrop: 60_000, lines: 25 },
    }),
  };
}
