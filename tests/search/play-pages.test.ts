import { encoder, Field } from 'tetris-fumen';
import { afterEach, expect, test, vi } from 'vitest';
import { Random } from '../../rom-harness/players/random.ts';
import { parsePages, settled } from '../../src/formats/fumen-pages.ts';
import { makePlacementFumen } from '../../src/formats/fumen-placements.ts';
import { Button, createGame, makeInputs, parseInputs } from '../../src/index.ts';
import { resolveReplay } from '../../src/replay/replay.ts';
import { placements } from '../../src/search/index.ts';
import { LockSearch, WORK_LIMIT } from '../../src/search/lock-search.ts';
import { playPages } from '../../src/search/play-pages.ts';
import { played, shortestGap } from '../support.ts';

const { Left, Right, Down, A, B } = Button;
const stackOf = (replay) => settled(played(replay).view().board);
const play = (setup, fumen, tap = 1) =>
  playPages(resolveReplay(setup), parsePages(fumen).pages, tap);
const fumenOf = (...pages) =>
  encoder.encode(
    pages.map(({ rows, ...page }) => ({ ...page, field: rows && Field.create(rows.join('')) })),
  );
const piece = (type, x, y, rotation = 'spawn') => ({ operation: { type, x, y, rotation } });

afterEach(() => vi.restoreAllMocks());

/** Hands that keep to a tap, and often hold a direction from one piece into the next. */
function randomGame(setup, tap) {
  const [game, random, masks] = [createGame(setup), new Random(setup.seed), []];
  const pick = (list) => list[random.uint32() % list.length];
  for (let wait = 0; game.phase !== 'over'; ) {
    const { held } = game.side;
    let buttons = held & ~(A | B);
    if (wait === 0 && pick([true, false, false])) {
      buttons = pick([Left, Right, Left, Right, Down, buttons]) | pick([0, 0, A, B]);
    }
    wait = buttons & ~held ? tap - 1 : Math.max(0, wait - 1);
    game.step(buttons);
    masks.push(buttons);
  }
  return resolveReplay({ ...setup, inputs: makeInputs(masks) });
}

function quickestWaysSuffice(setup, pages, tap) {
  const game = createGame(setup);
  let wait = 0;
  return pages.every(({ piece: { cells } }) => {
    const [found] = placements(game, { tap, wait, target: cells.map(([x, y]) => [x, 18 - y]) });
    for (const buttons of parseInputs(found?.inputs ?? '')) game.step(buttons);
    wait = found?.wait;
    return found;
  });
}

test('games by slow hands are played again, also where the quickest way spoils the next page', () => {
  let spoilt = 0;
  for (let seed = 1; seed <= 10; seed++) {
    const timing = { firstFall: 0, gravityMargin: 0, lockDelay: 16 };
    const game = randomGame({ level: 20, seed, timing }, 15);
    const { pages } = parsePages(makePlacementFumen(game));
    const { replay, unreached } = playPages({ ...game, seed: 0 }, pages, 15);
    expect([unreached, stackOf(replay)]).toEqual([undefined, stackOf(game)]);
    expect(shortestGap(replay)).toBeGreaterThanOrEqual(15);
    if (!quickestWaysSuffice(game, pages, 15)) spoilt++;
  }
  expect(spoilt).toBeGreaterThan(2);
});

test.each([
  { mode: '40lines', height: 2, level: 9, seed: 1, handling: { dasCharges: false } },
  { level: 9, seed: 2, start: { active: { piece: 'T', x: 0, y: 14, rotation: 2 } } },
  { rules: 'tgm1', mode: '20g', kicks: 'ace', level: 300, seed: 3 },
])('a game of %j comes back with its board', (setup) => {
  const game = randomGame(setup, 6);
  const { replay, unreached, pieces } = play(game, makePlacementFumen(game), 6);
  expect([unreached, pieces > 5]).toEqual([undefined, true]);
  // TGM writes the piece that tops out over the field, and that has no page.
  const frames = [...parseInputs(game.inputs)].length;
  const beforeEnd = makeInputs([...parseInputs(game.inputs)].slice(0, frames - 1));
  expect(stackOf(replay)).toEqual(stackOf({ ...game, inputs: beforeEnd }));
});

test('titles and pieces in mid-air are passed over, and painted pieces are played', () => {
  const fumen = fumenOf(
    { comment: 'An opener' },
    { rows: ['XXXX______'], ...piece('O', 4, 9), flags: { lock: false } },
    piece('O', 4, 0),
    { rows: ['____XX____', 'XXXXXXIIII'] },
    { comment: 'Done' },
  );
  const { replay, summary, unreached } = play({}, fumen);
  expect([unreached, replay.start.pieces]).toEqual([undefined, 'OI']);
  expect(summary).toMatch(/^2 pieces and 1 line in/);
  expect(played(replay).view().board.slice(-2)).toEqual(['..........', '....OO....']);
});

test.each([
  ['the T cannot lock on 4,12 3,13 4,13 5,13', {}, 1, piece('T', 4, 5)],
  ['its field is not the one', {}, 1, { rows: ['X_________'], ...piece('T', 4, 0) }],
  ['the T needs quicker hands', { level: 20 }, 200, piece('T', 8, 0)],
  ['the game has finished by then', { mode: '40lines', start: { lines: 39 } }, 1, piece('T', 4, 0)],
])('a page is named, and those before it are kept: %s', (cause, setup, tap, second) => {
  const first = { rows: ['XXX____XXX'], ...piece('I', 4, 0) };
  const { replay, pieces, unreached } = play(setup, fumenOf(first, second), tap);
  expect(unreached).toEqual({ page: 2, message: expect.stringContaining(cause) });
  expect([pieces, played(replay).lines - (setup.start?.lines ?? 0)]).toEqual([1, 1]);
});

test('no earlier piece is played again for a page that no way leads to', () => {
  const run = vi.spyOn(LockSearch.prototype, 'run');
  const { unreached } = play({ level: 20 }, fumenOf(piece('O', 0, 0), piece('T', 4, 9)));
  expect(unreached.message).toContain('the T cannot lock');
  expect(run.mock.calls.filter(([, { fewest }]) => fewest === 'presses')).toEqual([]);
});

test('the searches for one page share a limit of work, however short each is', () => {
  const { run } = LockSearch.prototype;
  vi.spyOn(LockSearch.prototype, 'run').mockImplementation(function (...given) {
    this.work += WORK_LIMIT / 2;
    return run.apply(this, given);
  });
  const pages = [piece('O', 4, 0), piece('O', 4, 2), piece('O', 4, 4), piece('T', 8, 0)];
  const { pieces, unreached } = play({ level: 20 }, fumenOf(...pages), 200);
  expect([pieces, unreached.message]).toEqual([3, expect.stringContaining('its limit of work')]);
});

test('a fumen that cannot be a replay is refused', () => {
  expect(() => play({}, fumenOf({ rows: ['X_________'] }))).toThrow('no page that places a piece');
  const tall = fumenOf({ rows: Array(10).fill('X_________'), ...piece('O', 4, 0) });
  expect(() => play({ mode: '40lines', height: 5 }, tall)).toThrow(
    '10 rows, where the field has 9',
  );
  const long = fumenOf(...Array.from({ length: 1025 }, (_, at) => piece('O', (at % 5) * 2, 0)));
  expect(() => play({}, long)).toThrow('has 1,025 pieces, and a replay can name only 1,024');
});
