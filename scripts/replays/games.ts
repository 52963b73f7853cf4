// Whole games: each mode to each of its ends, and other timings.

import { type FuzzPlayer, masher } from '../../rom-harness/fuzz/players.ts';
import { createRandomizer, deal } from '../../src/engine/dx/randomizer.ts';
import { DELAY_KEYS, type DxTiming } from '../../src/engine/dx/timing.ts';
import { nextGeneratorState } from '../../src/engine/generator.ts';
import type { DxReplayOptions } from '../../src/replay/replay.ts';
import { record, search, stacker } from './record.ts';

function game(
  wanted: string[],
  options: DxReplayOptions,
  player: (seed: number) => FuzzPlayer,
  frames = 100_000,
): DxReplayOptions {
  return search(wanted, (seed) => record({ seed, ...options }, player(seed), frames));
}

function uniformTiming(frames: number, gravityMargin: number): Partial<DxTiming> {
  const delays = Object.fromEntries(DELAY_KEYS.map((key) => [key, frames]));
  return { gravity: Array(21).fill(frames), ...delays, gravityMargin };
}

/** The first seed whose reroll count reaches 5 within its first 20 pieces. */
function rerollSeed(): number {
  for (let seed = 0; ; seed++) {
    const randomizer = createRandomizer(seed);
    for (let piece = 0; piece < 20; piece++) {
      const { state } = randomizer;
      deal(randomizer);
      // Only a count of 5 makes one deal roll twice.
      if (randomizer.state !== nextGeneratorState(state)) return seed;
    }
  }
}

export function gameReplays(): Record<string, DxReplayOptions> {
  return {
    'marathon-to-level-30': game(
      ['level stops at 30', 'clear triples', 'clear tetrises', 'end marathon topout'],
      { comment: 'Marathon through every level, 0 to 30', profile: { power: 1200, games: 2 } },
      () => stacker({}, ({ lines }) => lines >= 320),
    ),
    'marathon-no-soft-drop': game(
      ['level up', 'end marathon topout'],
      { comment: 'Marathon from level 9, with every piece left to gravity', level: 9 },
      () => stacker({ tetrises: false, softDrop: false }, ({ lines }) => lines >= 104),
    ),
    'ultra-finished': game(
      ['end ultra finished'],
      { comment: "Ultra's whole three minutes", mode: 'ultra', level: 9 },
      () => stacker(),
    ),
    'ultra-topout': game(
      ['end ultra topout', 'power for 11-15 lines'],
      { comment: 'Ultra, lost before its time', mode: 'ultra', level: 9 },
      () => stacker({ tetrises: false }, ({ lines }) => lines >= 12),
    ),
    '40lines-finished': game(
      ['end 40lines finished'],
      { comment: '40 Lines on the bare floor', mode: '40lines' },
      () => stacker(),
    ),
    '40lines-height-5': game(
      ['end 40lines finished'],
      { comment: '40 Lines on ten rows of solid floor', mode: '40lines', height: 5, level: 3 },
      () => stacker({ tetrises: false }),
    ),
    '40lines-topout': game(
      ['end 40lines topout', 'power for 16-20 lines'],
      { comment: '40 Lines, lost half way', mode: '40lines', height: 2, level: 9 },
      () => stacker({ tetrises: false }, ({ lines }) => lines >= 17),
    ),
    'randomizer-reroll-limit': game(
      ['reroll count reaches 5', 'start.pieces run out'],
      {
        comment: 'One piece is rolled six times running, so the reroll count reaches 5',
        seed: rerollSeed(),
        start: { pieces: 'OLJ' },
      },
      () => stacker(),
      1200,
    ),
    'timing-all-1': game(
      ['clear tetrises', 'end marathon topout'],
      {
        comment: 'A Tetris under the tallest stack, with every delay at 1',
        timing: uniformTiming(1, 0),
        start: {
          board: [...Array(15).fill('ITZ....JL.'), ...Array(4).fill('ITZSJLOXX.')],
          active: { piece: 'I', x: 7, y: 12, rotation: 1 },
          score: 9_999_000,
          lines: 99_998,
        },
        level: 29,
      },
      () => () => 0,
    ),
    'timing-all-255': game(
      ['lock', 'auto-shift'],
      {
        comment: 'Every delay at 255',
        timing: uniformTiming(255, 255),
        start: {
          board: ['XXX....XXX'],
          active: { piece: 'I', x: 3, y: 16, rotation: 0 },
        },
      },
      (seed) => {
        const mash = masher(seed, 0x3f, 600);
        return (state) => (state.frame < 800 ? 0 : mash());
      },
      3000,
    ),
    'timing-quick': game(
      ['clear tetrises', 'level up'],
      {
        comment: 'Short delays, and a soft drop of a row a frame',
        timing: { dasDelay: 5, dasRepeat: 1, softDrop: 1, entryDelay: 1, lineClearDelay: 1 },
      },
      () => stacker(),
      5000,
    ),
    'timing-odd': game(
      ['auto-shift', 'lock by delay', 'end marathon topout'],
      {
        comment: 'A soft drop slower than gravity, and a repeat slower than the first shift',
        level: 15,
        timing: { dasDelay: 2, dasRepeat: 9, softDrop: 11, lockDelay: 7, entryDelay: 23 },
      },
      (seed) => masher(seed, 0x3f, 20),
    ),
  };
}
