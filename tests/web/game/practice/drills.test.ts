import { expect, test } from 'vitest';
import { cellsOf } from '../../../../src/engine/geometry.ts';
import { parseInputs } from '../../../../src/input/inputs.ts';
import { gameAt } from '../../../../src/input/play.ts';
import { placements } from '../../../../src/search/index.ts';
import { DRILLS } from '../../../../src/web/game/practice/drills.ts';

const ALL = DRILLS.flatMap(({ drills }) => drills);

function verdictOn({ plan, drill }, inputs) {
  const game = gameAt(plan.replay, 'last');
  for (const buttons of parseInputs(inputs)) {
    game.step(buttons);
    const verdict = drill.judge(game);
    if (verdict) return verdict.passed;
  }
}

test.each(ALL)('$name is passed by its solution, and failed by doing nothing', (practice) => {
  expect(verdictOn(practice, practice.drill.solution)).toBe(true);
  expect(verdictOn(practice, '600:.')).toBe(false);
});

test.each(ALL)('$name is failed without the last turn of its solution', (practice) => {
  const { solution } = practice.drill;
  // Infinity's last turns come within one lock delay of the end.
  const turns = practice.name.startsWith('Infinity') ? 6 : 1;
  let inputs = solution;
  for (let turn = 0; turn < turns; turn++) inputs = inputs.replace(/[AB](?!.*[AB])/, '.');
  expect(verdictOn(practice, `${inputs} 600:.`)).toBe(false);
});

test('every piece but O climbs', () => {
  const pieces = DRILLS[0].drills.map(({ plan }) => plan.replay.start.active.piece);
  expect(pieces.sort().join('')).toBe('IJLSTZ');
});

test.each(DRILLS[2].drills)(
  '$name cannot be passed once the piece has appeared unturned',
  ({ plan, drill }) => {
    const game = gameAt(plan.replay, 'last');
    const reaches = () => placements(game).map(({ cells }) => cells.join());
    const target = cellsOf(game.ruleSet, drill.target).join();
    expect(reaches()).toContain(target);
    while (game.phase !== 'falling') game.step(0);
    expect(reaches()).not.toContain(target);
  },
);
