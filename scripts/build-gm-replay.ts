// Writes fixtures/tgm/gm.json: a game of TGM from level 0 in which the computer earns GM.
//
//   npx tsx scripts/build-gm-replay.ts

import { writeFileSync } from 'node:fs';
import { tgmPlayer } from '../src/cpu/index.ts';
import { gradeOf } from '../src/engine/tgm/scoring.ts';
import { startState } from '../src/engine/tgm/setup.ts';
import { step } from '../src/engine/tgm/step.ts';
import { InputRecorder } from '../src/input/inputs.ts';
import { makeReplay, resolveReplay } from '../src/replay/replay.ts';
import { grouped } from '../src/text/numbers.ts';

const SETUP = { rules: 'tgm1', mode: 'normal', level: 0, seed: 1 } as const;

const game = startState(resolveReplay({ ...SETUP }));
const player = tgmPlayer(game);
const recorder = new InputRecorder();
while (game.phase !== 'over') {
  const buttons = player.buttons();
  recorder.add(buttons);
  step(game, buttons);
}

const grade = gradeOf(game.score, game.gates);
if (grade !== 'GM') {
  console.error(`The computer got ${grade} at level ${game.level}, so nothing was written.`);
  process.exit(1);
}
const file = makeReplay({
  ...SETUP,
  comment: 'Computer-played, from level 0 to 999 and the GM grade.',
  inputs: recorder.inputs,
  meta: { player: 'computer' },
});
writeFileSync(new URL('../fixtures/tgm/gm.json', import.meta.url), file);
console.log(`Wrote a GM game of ${grouped(game.score)} points in ${grouped(game.clock)} frames.`);
