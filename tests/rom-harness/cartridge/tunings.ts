// Made-up rules for `measure` to find, and the judgement of what it found.

import { expect } from 'vitest';
import { randomHandling } from '../../../rom-harness/fuzz/values.ts';
import { moodyPlayer } from '../../../rom-harness/players/players.ts';
import { Random } from '../../../rom-harness/players/random.ts';
import { wholeHandling } from '../../../src/engine/dx/handling.ts';
import { startState } from '../../../src/engine/dx/setup.ts';
import { step } from '../../../src/engine/dx/step.ts';
import { DEFAULT_TIMING, DELAY_KEYS, DELAYS } from '../../../src/engine/dx/timing.ts';
import { resolveDxSetup } from '../../../src/replay/dx-setup.ts';

export function randomTuning(seed) {
  const random = new Random(seed);
  const longest = random.pick([3, 12, 60, 60]);
  const timing = { gravity: DEFAULT_TIMING.gravity.map(() => random.between(1, longest)) };
  for (const key of DELAY_KEYS) {
    timing[key] = random.chance(0.25) ? DELAYS[key].least : random.between(1, longest);
  }
  return { timing, handling: randomHandling(random) };
}

const seen = ({ phase, x, y, rotation, score }) => `${phase} ${x} ${y} ${rotation} ${score}`;

/** The first difference that a restless player meets between two tunings, in a game at each speed. */
export function feltDifference(tunings, framesAGame = 1500) {
  for (let level = 0; level <= 20; level++) {
    const games = tunings.map(({ timing, handling }) =>
      startState(resolveDxSetup({ timing, handling, level, seed: level })),
    );
    const player = moodyPlayer(new Random(level + 1), 1);
    for (let frame = 1; frame <= framesAGame && games[0].phase !== 'over'; frame++) {
      const buttons = player(games[0]);
      for (const game of games) step(game, buttons);
      const [one, other] = games.map(seen);
      if (one !== other) return `level ${level}, frame ${frame}: ${one}, and ${other}`;
    }
  }
  return undefined;
}

/** The report plays as these rules do, and a key that it calls settled is the very one. */
export function expectFound(report, tuning) {
  expect(report.findings.filter(({ leftOut }) => leftOut)).toEqual([]);
  const untold = report.findings.filter(({ verdict }) => verdict === 'unmeasurable');
  expect(untold.filter(({ note }) => !note.endsWith('plays alike'))).toEqual([]);
  expect(feltDifference([tuning, report])).toBeUndefined();
  const [found, real] = [report, tuning].map(({ handling }) => wholeHandling(handling));
  for (const key of report.settled.filter((each) => each !== 'kicks')) {
    expect({ [key]: found[key] }).toEqual({ [key]: real[key] });
  }
  // A kick that can never be made is found as none.
  for (const [name, kick] of Object.entries({ ...real.kicks, ...found.kicks })) {
    expect([found.kicks[name], real.kicks[name]]).toEqual([kick, kick ?? real.kicks[name]]);
  }
}
