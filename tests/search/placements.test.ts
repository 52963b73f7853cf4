import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { bundledRom } from '../../rom-harness/bundled.ts';
import { bootWasmBoy } from '../../rom-harness/emulators/choose.ts';
import { RomSide } from '../../rom-harness/sides/rom-side.ts';
import { createGame, InputError, parseInputs, parseReplay } from '../../src/index.ts';
import { placements } from '../../src/search/index.ts';
import { played } from '../support.ts';
import { randomDxGame, randomHandledGame, randomOptions, randomTgmGame } from './positions.ts';
import { expectExact, expectToLock } from './support.ts';

const CLIMB = parseReplay(readFileSync('fixtures/solve/climb.json'));
const GAP = '1,11 2,11 3,11 2,12';
const QUICK = {
  gravity: Array(21).fill(1),
  dasDelay: 3,
  dasRepeat: 1,
  lockDelay: 2,
  firstFall: 0,
  gravityMargin: 0,
  entryDelay: 2,
  lineClearDelay: 3,
};
const spots = (game) => placements(game).map(({ cells }) => cells.join(' '));
const tower = (rows, row = 'XXX....XXX') => Array(rows).fill(row);

// tests/system/placements.test.ts does the same on many more.
describe.each([1, 3])('with tap %i, it agrees with the plain search', (tap) => {
  test('on random DX boards and delays', () => {
    const counts = [0, 1, 2].map((seed) => expectExact(randomDxGame(seed, 2, 15), { tap }, seed));
    expect(Math.max(...counts)).toBeGreaterThan(15);
  });

  test('on a random TGM board', () => {
    expect(expectExact(randomTgmGame(1, [500], 10), { tap, lastFrame: 6 })).toBeGreaterThan(2);
  });

  test('from a clear, with Down still held', () => {
    const start = { board: [...tower(1), ...tower(16, 'X.XXXXXXXX')], pieces: 'IL' };
    const game = played({ timing: QUICK, start }, '2:. 3:D');
    expect(game.phase).toBe('clearing');
    expect(expectExact(game, { tap })).toBeGreaterThan(5);
  });

  test("up to Ultra's last frame, which may be a lock", () => {
    const setup = { mode: 'ultra', timing: QUICK, start: { board: tower(14), pieces: 'T' } };
    const at = (frame) => createGame({ start: { state: { ...createGame(setup).save(), frame } } });
    expect(expectExact(at(10_794), { tap })).toBeGreaterThan(0);
    expect(placements(at(10_794), { tap }).at(-1).frames).toBe(6);
    expect(placements(at(10_797), { tap })).toEqual([]);
  });
});

test('it agrees with the plain search under random handlings and options', () => {
  const seeds = Array.from({ length: 10 }, (_, seed) => seed);
  const counts = seeds.map((seed) =>
    expectExact(randomHandledGame(seed, 4), randomOptions(seed), seed),
  );
  expect(Math.max(...counts)).toBeGreaterThan(5);
});

test('a turn keeps the O from locking, where the handling says so', () => {
  const start = { active: { piece: 'O', x: 3, y: 16, rotation: 0 } };
  const reach = (handling) =>
    placements(createGame({ timing: { ...QUICK, dasDelay: 9 }, handling, start })).length;
  expect([reach({}), reach({ restarts: ['turn'] })]).toEqual([3, 9]);
});

test('a chain of calls keeps to tap, from piece to piece', () => {
  const game = createGame({ level: 20, timing: { entryDelay: 1 } });
  const waits = [0];
  for (let piece = 0; piece < 8; piece++) {
    const options = { tap: 6, wait: waits.at(-1) };
    const last = placements(game, options).at(-1);
    expectToLock(game, last, options);
    for (const buttons of parseInputs(last.inputs)) game.step(buttons);
    waits.push(last.wait);
  }
  expect(Math.max(...waits)).toBeGreaterThan(1);
});

test('a target is any four cells, in any order', () => {
  const game = createGame({ start: { pieces: 'O' } });
  const [first] = placements(game);
  expect(placements(game, { target: first.cells.toReversed() })).toEqual([first]);
  expect(placements(game, { target: first.cells.map(([x, y]) => [x, y - 1]) })).toEqual([]);
});

test('the fewest presses take a piece to the wall with one, and leave it to gravity', () => {
  const game = createGame({ level: 9, start: { pieces: 'O' } });
  const target = [0, 1].flatMap((x) => [17, 18].map((y) => [x, y]));
  const [{ inputs }] = placements(game, { target, fewest: 'presses' });
  expect(inputs).toMatch(/^(\d+:\. )?\d+:L( \d+:\.)?$/);
});

test('an empty field has the known numbers of placements, sorted by frames and then by cells', () => {
  const found = [...'OISZTJL'].map((pieces) => placements(createGame({ start: { pieces } })));
  expect(found.map(({ length }) => length)).toEqual([9, 17, 17, 17, 34, 34, 34]);
  const padded = ({ frames, cells }) => [frames, ...cells.flat()].map((n) => 100 + n).join();
  for (const list of found) expect(list.map(padded)).toEqual(list.map(padded).sort());
});

test('of equally quick ways, it gives a plain one', () => {
  const [first] = placements(createGame({ start: { pieces: 'O' } })).filter(
    ({ cells }) => cells[0][0] === 4,
  );
  expect(first.inputs).toMatch(/^\d:\. \d+:D$/);
});

test('in TGM, only an initial rotation saves a piece whose spawn is blocked', () => {
  const game = createGame({
    rules: 'tgm1',
    start: { board: tower(20, 'XXXX..XXXX'), pieces: 'T' },
  });
  expect(played({ start: { state: game.save() } }, '171:.').phase).toBe('over');
  const found = placements(game);
  expect(found.length).toBeGreaterThan(0);
  for (const placement of found) expectToLock(game, placement);
});

test('in TGM, cells may lie above the field', () => {
  const start = {
    board: tower(21, 'XXXXXXXXX.'),
    active: { piece: 'O', x: 0, y: -2, rotation: 0 },
  };
  start.board[0] = '..........';
  expect(spots(createGame({ rules: 'tgm1', start }))).toContain('0,-1 1,-1 0,0 1,0');
});

test('the list is empty when the game ends before any lock', () => {
  const setup = { start: { board: tower(18, 'XXXXXXXXX.') } };
  expect(placements(createGame(setup))).toEqual([]);
  expect(placements(played(setup, '9:.'))).toEqual([]);
});

test.each([
  [() => placements(createGame({ mode: 'versus' })), /versus/],
  [() => placements({ level: 9 }), /a game from createGame/],
  [() => placements(createGame(), 6), /\{ tap: 6 \}/],
  [() => placements(createGame(), { wait: -1 }), /wait must/],
  [() => placements(createGame(), { fewest: 'keys' }), /fewest must/],
  ...['0,17 0,18 1,18 2,18', [[0, 1]], Array(4).fill([0, 1]), null].map((target) => [
    () => placements(createGame(), { target }),
    /target must/,
  ]),
  ...[0, 1.5, '6', Infinity].map((tap) => [() => placements(createGame(), { tap }), /tap must/]),
])('bad input is refused: %#', (call, message) => {
  expect(call).toThrow(InputError);
  expect(call).toThrow(message);
});

test('the inputs lock on those cells on that frame in the ROM, a climb among them', () => {
  const found = placements(createGame(CLIMB));
  expect(found.map(({ cells }) => cells.join(' '))).toContain(GAP);
  const filled = ({ board }) =>
    board.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === 'T' ? [[x, y]] : [])));
  for (const { cells, frames, inputs } of found) {
    const rom = new RomSide(CLIMB, { boot: bootWasmBoy, rom: bundledRom(), screen: false });
    const masks = [...parseInputs(inputs)];
    for (const buttons of masks.slice(0, -1)) rom.step(buttons);
    expect(filled(rom.view())).toEqual([]);
    rom.step(masks.at(-1));
    expect([rom.view().frame, filled(rom.view())]).toEqual([frames, cells]);
  }
});
