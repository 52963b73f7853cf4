import { readFileSync } from 'node:fs';
import { decoder } from 'tetris-fumen';
import { expect, test } from 'vitest';
import { stackOf } from '../../src/engine/geometry.ts';
import { parseFumen } from '../../src/formats/fumen.ts';
import { makePlacementFumen } from '../../src/formats/fumen-placements.ts';
import { createGame, parseReplay } from '../../src/index.ts';
import { playInputs } from '../../src/input/play.ts';
import { resolveReplay } from '../../src/replay/replay.ts';

const fixture = (path) => parseReplay(readFileSync(`fixtures/${path}.json`));
const pagesOf = (replay, upTo) => decoder.decode(makePlacementFumen(replay, upTo));

/** The page's field with its piece put in, by the library. */
function afterLock({ field, operation }) {
  field.fill(operation);
  return field.str({ garbage: false, separator: ' ' }).replaceAll('_', '.').split(' ');
}

test.each([
  ['DX on a solid floor', fixture('replays/40lines-height-5'), 1500],
  ['TGM', fixture('tgm/gm'), 3000],
])('each page of %s is a piece where it locked', (_, replay, upTo) => {
  const boards = [];
  let wasFalling = false;
  for (const game of playInputs(createGame(replay), replay)) {
    if (game.frame > upTo) break;
    if (wasFalling && !game.active)
      boards.push(stackOf(game.view().board).map((row) => row.replaceAll('=', 'X')));
    wasFalling = game.active !== null;
  }
  expect(boards.length).toBeGreaterThan(20);
  expect(pagesOf(replay, upTo).map(afterLock)).toEqual(boards);
  const { replay: back, pages } = parseFumen(makePlacementFumen(replay, upTo), '', { page: 20 });
  expect([pages, back.rules, back.comment]).toEqual([boards.length, replay.rules, replay.comment]);
});

test("a piece that is in mid-air when the opponent's round ends has no page", () => {
  const replay = resolveReplay({
    mode: 'versus',
    inputs: '60:D',
    opponent: { inputs: '1:. 21:D '.repeat(30) },
  });
  const phases = Array.from(playInputs(createGame(replay), replay), ({ phase }) => phase);
  expect(phases).toContain('roundOver');
  expect(pagesOf(replay)).toHaveLength(1);
});

test('a game with no placement, or with more than can be read back, is refused', () => {
  expect(() => pagesOf(resolveReplay({ inputs: '9:.' }))).toThrow('places no piece');
  // Both sides stack alike and top out together, so the match is one draw after another.
  const inputs = '200000:.';
  const timing = {
    gravity: Array(21).fill(1),
    lockDelay: 1,
    entryDelay: 1,
    firstFall: 0,
    gravityMargin: 0,
  };
  const fast = { mode: 'versus', timing, inputs };
  expect(() => pagesOf(resolveReplay(fast))).toThrow('too many placements');
});
