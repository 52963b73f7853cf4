import { randomHandling } from '../../rom-harness/fuzz/values.ts';
import { Random } from '../../rom-harness/random.ts';
import { TGM } from '../../src/engine/tgm/rule-set.ts';
import { Button, createGame } from '../../src/index.ts';

/** Draws whole numbers from `low` to `high`, the same for the same seed. */
function drawing(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (low, high) => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return low + Math.floor(((state >>> 0) / 2 ** 32) * (high - low + 1));
  };
}

/** Ragged, with overhangs, and thinning out towards the top. */
function randomBoard(draw, rows) {
  return Array.from({ length: rows }, (_, row) => {
    const gap = draw(0, 9);
    const percent = Math.min(10 + 14 * row, 80);
    const isBlock = (x) => x !== gap && draw(0, 99) < percent;
    return Array.from({ length: 10 }, (_, x) => (isBlock(x) ? 'X' : '.')).join('');
  });
}

/** A set-up and some frames of random buttons, so that the search starts in any state. */
function randomGame(draw, setup, mostFrames) {
  const game = createGame(setup);
  let buttons = 0;
  for (let left = draw(0, mostFrames); left > 0; left--) {
    if (draw(0, 2) === 0) buttons = draw(0, 127) & ~(draw(0, 1) * Button.Down);
    game.step(buttons);
  }
  return game;
}

/** @param longest The longest delay. The plain search's time grows steeply with it. */
export function randomDxGame(seed, longest, fewestRows = 12) {
  const draw = drawing(seed);
  const timing = {
    gravity: Array(21).fill(draw(1, longest)),
    dasDelay: draw(1, longest),
    dasRepeat: draw(1, 3),
    softDrop: draw(1, longest),
    lockDelay: draw(1, 2 * longest),
    entryDelay: draw(1, longest),
    lineClearDelay: draw(1, longest),
    firstFall: draw(0, 2 * longest),
    gravityMargin: draw(0, 1),
  };
  const board = randomBoard(draw, draw(fewestRows, 17));
  return randomGame(draw, { seed, timing, start: { board, pieces: 'ITZSJLO'[seed % 7] } }, 12);
}

/** A few rows at the top, in so many columns around the spawn. The others are walled up. */
function randomWell(draw, height, width, emptyRows) {
  const left = Math.ceil((10 - width) / 2);
  const wall = (row) => 'X'.repeat(left) + row.slice(left, left + width).padEnd(10 - left, 'X');
  const rows = [...Array(emptyRows).fill('..........'), ...randomBoard(draw, 3)];
  return Array.from({ length: height }, (_, y) => wall(rows[y] ?? 'XXXXX.XXXX')).map((row) =>
    row.includes('.') ? row : 'XXXXX.XXXX',
  );
}

/** The field is small, so that the plain search can bear delays in which a piece can dawdle. */
export function randomHandledGame(seed, longest) {
  const draw = drawing(seed);
  const timing = {
    gravity: Array(21).fill(draw(1, longest)),
    dasDelay: draw(1, 4),
    dasRepeat: draw(1, 3),
    softDrop: draw(1, 4),
    lockDelay: draw(1, longest),
    entryDelay: draw(1, 12),
    firstFall: draw(0, longest),
    gravityMargin: 0,
  };
  const handling = randomHandling(new Random(seed));
  const board = randomWell(draw, 19, draw(4, 6), draw(2, 4));
  const start = { board, pieces: 'ITZSJLO'[seed % 7] };
  return randomGame(draw, { seed, timing, handling, start }, timing.entryDelay + 3);
}

/** Any of the options but `target`, with the plainest values the likeliest. */
export function randomOptions(seed) {
  const draw = drawing(~seed);
  const tap = Math.max(1, draw(0, 4));
  return { tap, wait: Math.max(0, draw(-6, 6)), fewest: draw(0, 2) === 0 ? 'presses' : 'frames' };
}

export function randomTgmGame(seed, levels, width) {
  const draw = drawing(seed);
  const board = randomWell(draw, 21, width, draw(3, 5));
  const start = { board, pieces: 'ITZSJLO'[seed % 7] };
  const level = levels[draw(0, levels.length - 1)];
  const kicks = TGM.kicks[draw(0, TGM.kicks.length - 1)];
  const game = createGame({ rules: 'tgm1', seed, level, kicks, start });
  // Most of READY is all alike, and would only slow the plain search.
  for (let frame = 0; frame < 168; frame++) game.step(0);
  const state = randomGame(draw, { start: { state: game.save() } }, 5).save();
  // Its delays cannot be shortened, but they can be nearly over.
  if (state.direction !== '.') state.das = draw(1, 15);
  if (state.phase === 'falling') state.rest = draw(24, 29);
  return createGame({ start: { state } });
}
