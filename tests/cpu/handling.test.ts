import { afterEach, expect, test, vi } from 'vitest';
import { randomHandling } from '../../rom-harness/fuzz/values.ts';
import { Random } from '../../rom-harness/random.ts';
import { Chooser } from '../../src/cpu/choice.ts';
import { DX_RULES } from '../../src/cpu/dx/rules.ts';
import { computerPlayer } from '../../src/cpu/index.ts';
import { createGame } from '../../src/index.ts';
import { MINUTE, PlayCounts } from './games.ts';

const STYLES = ['easy', 'normal', 'hard', { piecesPerMinute: 12, tetrisShare: 0.5 }];
const PIECES = 25;
/** The slowest of these styles takes five seconds a piece, and may make up for four quick ones. */
const LONGEST_PIECE = MINUTE / 2;

afterEach(() => vi.restoreAllMocks());

/** Gives how many pieces locked, and how many of those were a column off the landing chosen. */
function play(setup, style) {
  const choose = vi.spyOn(Chooser.prototype, 'choose');
  const game = createGame(setup);
  const player = computerPlayer(game, { style, seed: setup.seed });
  const opponent = setup.mode === 'versus' ? computerPlayer(game, { side: 1, style }) : undefined;
  const counts = new PlayCounts();
  let [slips, lastLock, chosen] = [0, 0, undefined];
  while (counts.pieces < PIECES && game.side.phase !== 'over' && !game.state.roundOver) {
    const [pieces, buttons] = [counts.pieces, player.buttons()];
    chosen = choose.mock.results[0]?.value ?? chosen;
    game.step(buttons, opponent?.buttons());
    choose.mockClear();
    counts.see(game.side, buttons);
    if (counts.frames - lastLock > LONGEST_PIECE) expect.fail('it stalls');
    if (counts.pieces === pieces) continue;
    lastLock = counts.frames;
    const { piece, x, y, rotation } = game.side;
    const { outline, left, low } = DX_RULES.shapes[piece][rotation];
    const off = Math.abs(x + left - chosen.column);
    expect([outline, off <= 1], JSON.stringify(setup)).toEqual([chosen.shape.outline, true]);
    if (off === 0 && style === 'hard') expect(DX_RULES.rows - 1 - y - low).toBe(chosen.row);
    slips += off;
  }
  expect(counts.mostPresses).toBeLessThanOrEqual(10);
  return { pieces: counts.pieces, slips };
}

test.each(STYLES)('under any handling, %j locks each piece where it chose to', (style) => {
  const total = { pieces: 0, slips: 0 };
  for (let seed = 0; seed < 24; seed++) {
    const handling = randomHandling(new Random(seed));
    const mode = seed % 4 === 0 ? 'versus' : 'marathon';
    const level = style === 'hard' ? [0, 9, 20][seed % 3] : [0, 5, 9][seed % 3];
    const { pieces, slips } = play({ seed, mode, level, handling }, style);
    total.pieces += pieces;
    total.slips += slips;
  }
  expect(total.pieces).toBeGreaterThan(0.95 * 24 * PIECES);
  expect(total.slips).toBeLessThanOrEqual(style === 'hard' ? 0 : 0.15 * total.pieces);
});
