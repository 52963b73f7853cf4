import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Lookahead } from '../../src/cpu/choice.ts';
import { DX_RULES, hangFrames } from '../../src/cpu/dx/rules.ts';
import { SURVIVE } from '../../src/cpu/dx/weights.ts';
import { MoveSearch } from '../../src/cpu/moves.ts';
import { Stack } from '../../src/cpu/stack.ts';
import { TGM_RULES } from '../../src/cpu/tgm/rules.ts';
import { pieceId } from '../../src/engine/dx/pieces.ts';
import { Button } from '../../src/index.ts';
import { SEEDED } from '../support.ts';
import { newDx, newTgm } from './games.ts';

const FINGERS = { gap: 6, tucks: true, rushes: true };

/** Every landing of the game's first piece. */
function landingsOf(rules, game, fingers = FINGERS) {
  while (game.phase !== 'falling') rules.step(game, 0);
  const search = new MoveSearch(rules, game);
  search.reset(game, fingers);
  search.addStart(game, 0, () => 0);
  search.advance(Infinity);
  return search.landings;
}

function buttonsOf(move) {
  if (!move) return [];
  const at = (_, frame) => (frame < move.firstFrames ? move.first : move.later);
  return [...buttonsOf(move.before), ...Array.from({ length: move.frames }, at)];
}

const columns = (landings) => [...new Set(landings.map(({ column }) => column))].sort();

test.each(Object.entries({ I: 17, T: 34, Z: 17, S: 17, J: 34, L: 34, O: 9 }))(
  'on an empty field, %s has %i landings',
  (pieces, count) => {
    expect(landingsOf(DX_RULES, newDx({ start: { pieces } }))).toHaveLength(count);
    expect(landingsOf(TGM_RULES, newTgm({ start: { pieces } }))).toHaveLength(count);
  },
);

test('at 20G a ridge keeps the piece from what lies beyond it', () => {
  const start = { pieces: 'O', board: ['.......X..'] };
  expect(columns(landingsOf(TGM_RULES, newTgm({ start })))).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8]);
  const at20G = landingsOf(TGM_RULES, newTgm({ mode: '20g', start }));
  expect(columns(at20G)).toEqual([0, 1, 2, 3, 4, 5]);
});

test.each([
  [0, 0, true],
  [20, 0, false],
  [20, 32, true],
])(
  'at level %i with a first-fall wait of %i, a tall stack is in reach: %s',
  (level, firstFall, reached) => {
    const start = { pieces: 'O', board: Array(15).fill('XX........') };
    const game = newDx({ start, level, timing: { firstFall, gravityMargin: 0 } });
    expect(columns(landingsOf(DX_RULES, game)).includes(0)).toBe(reached);
  },
);

test.each([
  [0, 0],
  [32, 2],
])(
  'with a first-fall wait of %i, the look-ahead finds %i rows beyond a wall',
  (firstFall, rows) => {
    const board = [...Array(12).fill('..X.......'), ...Array(2).fill('..XXXXXXXX')];
    const game = newDx({ start: { board }, level: 20, timing: { firstFall, gravityMargin: 0 } });
    const [stack, lookahead] = [new Stack(), new Lookahead(DX_RULES)];
    DX_RULES.readStack(game, stack);
    const [fallSpeed, hang] = [DX_RULES.fallSpeed(game), hangFrames(game)];
    lookahead.cost({ weights: SURVIVE, pending: 0, gap: 9, fallSpeed, hang }, stack, pieceId('O'));
    expect(lookahead.cleared).toBe(rows);
  },
);

test('only fingers that tuck get under an overhang', () => {
  const start = { pieces: 'O', board: ['XX........', '..........', '..........'] };
  const isUnder = ({ column, row }) => column === 0 && row === 0;
  expect(landingsOf(DX_RULES, newDx({ start })).some(isUnder)).toBe(true);
  const plain = { ...FINGERS, tucks: false };
  expect(landingsOf(DX_RULES, newDx({ start }), plain).some(isUnder)).toBe(false);
});

const start = fc.record({
  pieces: fc.constantFrom(...'ITZSJLO'),
  board: fc.array(
    fc.integer({ min: 0, max: 1022 }).map((mask) => {
      return mask.toString(2).padStart(10, '0').replaceAll('0', '.').replaceAll('1', 'X');
    }),
    { maxLength: 12 },
  ),
});
const delay = fc.integer({ min: 1, max: 20 });
const dxGame = fc.record({
  start,
  level: fc.integer({ min: 0, max: 20 }),
  timing: fc.record({
    dasDelay: delay,
    dasRepeat: delay,
    softDrop: delay,
    lockDelay: delay,
    firstFall: fc.nat(40),
    gravityMargin: fc.nat(5),
  }),
});
const tgmGame = fc.record({
  start,
  level: fc.integer({ min: 0, max: 600 }),
  kicks: fc.constantFrom('tgm1', 'tgm3', 'ace'),
});

test.each([
  ['DX', DX_RULES, dxGame.map(newDx)],
  ['TGM', TGM_RULES, tgmGame.map(newTgm)],
])("each landing's buttons lock the piece there in %s", (_, rules, games) => {
  const property = fc.property(games, (first) => {
    const landings = landingsOf(rules, first);
    expect(landings.length).toBeGreaterThan(0);
    for (const { move, shape, column, row } of landings) {
      const game = first.clone();
      for (const buttons of buttonsOf(move)) rules.step(game, buttons);
      while (game.phase === 'falling') rules.step(game, Button.Down);
      const locked = rules.shapes[game.piece][game.rotation];
      const place = [locked.masks, game.x + locked.left, rules.rows - 1 - game.y - locked.low];
      expect(place).toEqual([shape.masks, column, row]);
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 80 });
});
