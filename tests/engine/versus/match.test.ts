import { expect, test } from 'vitest';
import { Button, createGame } from '../../../src/index.ts';
import { playInputs } from '../../../src/input/play.ts';

function match(setup, inputs, opponentInputs = '') {
  const game = createGame({ mode: 'versus', ...setup });
  for (const _ of playInputs(game, { inputs, opponent: { inputs: opponentInputs } }));
  return game;
}

/** Both sides have an I over a well. The opponent moves off it, and so clears nothing. */
const wellOf = (rows, below = []) => ({
  board: [...Array(rows).fill('JJJJJJJJJ.'), ...below],
  active: { piece: 'I', x: 7, y: 11 - below.length, rotation: 1 },
});
const garbage = ({ board }) => board.filter((row) => /^X*\.X*$/.test(row));

test.each([
  [1, 0],
  [2, 1],
  [3, 2],
  [4, 4],
])('%i rows send %i, which share one hole', (rows, sent) => {
  const setup = { start: wellOf(rows) };
  expect(match(setup, '9:D', '1:L').view().pending).toEqual([0, sent]);
  const { opponent, pending } = match(setup, '9:D', '1:L 9:. 30:D').view();
  expect(garbage(opponent)).toEqual(Array(sent).fill(opponent.board[18]));
  expect(pending).toEqual([0, 0]);
});

test('garbage rises on the frame of the next spawn, and not for one on the frame of the attack', () => {
  const setup = { start: wellOf(4) };
  // The opponent locks on frame 5 or 6, and the Tetris is made on frame 9.
  expect(match(setup, '9:D', '1:L 3:. 1:D 4:.').view()).toMatchObject({
    pending: [0, 4],
    opponent: { phase: 'falling' },
  });
  expect(match(setup, '9:D', '1:L 4:. 1:D 3:.').view().pending).toEqual([0, 4]);
  expect(garbage(match(setup, '9:D', '1:L 4:. 1:D 4:.').view().opponent)).toHaveLength(4);
});

test('attacks on one frame do not cancel', () => {
  expect(match({ start: wellOf(4) }, '9:D', '9:D').view().pending).toEqual([4, 4]);
});

test('pushing a block above row 0 is a top-out', () => {
  const tower = (rows) => ({
    start: { ...wellOf(4), board: [...Array(rows - 4).fill('L.........'), ...wellOf(4).board] },
  });
  const outcome = (rows) => match(tower(rows), '9:D', '1:L 8:. 1:D 4:.').view();
  expect(outcome(15)).toMatchObject({ phase: 'clearing', wins: [0, 0] });
  expect(outcome(16)).toMatchObject({
    phase: 'roundOver',
    result: 'finished',
    wins: [1, 0],
    opponent: { result: 'topout' },
  });
});

test('both sides get the same pieces, so equal play draws round after round', () => {
  const game = createGame({ mode: 'versus', level: 20, seed: 4 });
  const previews = new Set();
  while (game.view().round < 5) {
    game.step(0, 0);
    const { opponent, round, wins, pending, ...own } = game.view();
    expect(opponent).toEqual(own);
    if (own.phase === 'roundOver') previews.add(own.board.join());
  }
  expect(game.view().wins).toEqual([0, 0]);
  expect(previews.size).toBe(4);
});

test('a new round is a new Marathon at the start level', () => {
  const game = createGame({
    mode: 'versus',
    level: 3,
    start: { ...wellOf(4), lines: 38, pieces: 'IIIIIIIIIIIIIIIIIIIIIIIIIIIIII' },
  });
  while (game.phase !== 'roundOver')
    game.step(game.frame % 9 ? Button.Down : Button.A, Button.Left);
  game.step(0, 0);
  const fresh = createGame({ level: 3 }).save();
  const dealt = {
    next: expect.anything(),
    randomizer: expect.objectContaining({ pieceCount: 1 }),
    pieces: 'I'.repeat(30),
    dealt: 30,
  };
  for (const side of game.save().sides)
    expect(side).toMatchObject({ holes: [], game: { ...fresh, ...dealt } });
});

test.each([
  [0, 56],
  [9, 32],
])("at level %i, each round's first pieces hang for %i frames", (level, wait) => {
  const game = createGame({ mode: 'versus', level });
  const play = (frames) => {
    for (let frame = 0; frame < frames; frame++) game.step(0, 0);
    return [game.view().y, game.view().opponent.y];
  };
  for (const round of [1, 2]) {
    const [top] = play(4);
    expect(game.view()).toMatchObject({ round, phase: 'falling' });
    expect([play(wait - 1), play(1)]).toEqual([
      [top, top],
      [top + 1, top + 1],
    ]);
    while (game.phase !== 'roundOver') game.step(0, 0);
    play(1);
  }
});

test('garbage does not rise as a first-fall wait ends', () => {
  // The opponent spawns on frame 9, with the attack, and its wait ends on frame 65.
  const { pending, opponent } = match({ start: wellOf(4) }, '9:D', '1:L 3:. 1:D 61:.').view();
  expect([pending, garbage(opponent)]).toEqual([[0, 4], []]);
});

test('the first to three rounds wins, and there is no power', () => {
  const drop = '1:. 30:D '.repeat(200);
  expect(match({}, '', drop).view()).toMatchObject({
    phase: 'over',
    result: 'finished',
    round: 3,
    wins: [3, 0],
    power: null,
  });
  expect(match({}, drop).view()).toMatchObject({ phase: 'over', result: 'topout', wins: [0, 3] });
});
