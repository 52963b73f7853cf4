// How long the lab takes to reach any frame of a 30-minute replay. Run: npx tsx bench/seek.ts

import { bundledRom } from '../rom-harness/bundled.ts';
import { bootWasmBoy } from '../rom-harness/emulators/choose.ts';
import { computerPlayer } from '../src/cpu/index.ts';
import { nextGeneratorState } from '../src/engine/generator.ts';
import { startGame } from '../src/engine/index.ts';
import { parseInputs } from '../src/input/inputs.ts';
import { type Replay, resolveReplay } from '../src/replay/replay.ts';
import { alignColumns } from '../src/text/messages.ts';
import { counted } from '../src/text/numbers.ts';
import { RomTimeline, type TestRom } from '../src/web/lab/model/rom-timeline.ts';
import { Timeline } from '../src/web/lab/model/timeline.ts';

const FRAMES = 30 * 60 * 60;
const BUDGET_MILLISECONDS = 50;

/** Gravity stays at level 5's, so that the computer lasts. The first seed on which it does counts. */
function halfAnHour(): Replay {
  for (let seed = 1; seed <= 10; seed++) {
    const timeline = new Timeline(resolveReplay({ seed, timing: { gravity: Array(21).fill(32) } }));
    const player = computerPlayer(timeline.end);
    while (timeline.length < FRAMES && timeline.canGrow) timeline.append(player.buttons());
    if (timeline.length === FRAMES) return timeline.replay();
  }
  throw new Error('the computer lasted half an hour on none of ten seeds');
}

/** The times of so many calls, each for a seeded place, in order of size. */
function timed(count: number, work: (at: number) => unknown): number[] {
  let state = 1;
  return Array.from({ length: count }, () => {
    state = nextGeneratorState(state);
    const started = performance.now();
    work((state >>> 8) % (FRAMES + 1));
    return performance.now() - started;
  }).sort((a, b) => a - b);
}

function playFromStart(replay: Replay, at: number): unknown {
  const game = startGame(replay);
  let left = at;
  for (const buttons of parseInputs(replay.inputs)) {
    if (left-- === 0) break;
    game.step(buttons, 0);
  }
  return game.view();
}

const replay = halfAnHour();
const timeline = new Timeline(replay);
const seeks = timed(1000, (at) => timeline.gameAt(at).view());
const times: Record<string, number[]> = {
  'Engine: seek': seeks,
  'Engine: the same, with no key frames': timed(20, (at) => playFromStart(replay, at)),
  'Engine: open the replay, or edit it': timed(20, () => new Timeline(replay)),
};

const testRom: TestRom = {
  rom: bundledRom(),
  boot: bootWasmBoy,
};
const started = performance.now();
const romTimeline = await new Promise<RomTimeline>((resolve) => {
  const made = new RomTimeline(testRom, timeline, () => {
    if (!made.busy) resolve(made);
  });
});
times['ROM: run through it once'] = [performance.now() - started];
if (romTimeline.divergence || romTimeline.failure) throw new Error('the ROM did not match');
times['ROM: seek after that, with its picture'] = timed(100, (at) => romTimeline.frameAt(at));

const rows = Object.entries(times).map(([name, sorted]) => [
  name,
  ...[sorted[sorted.length >> 1], sorted[sorted.length - 1]].map((time) => time.toFixed(2)),
]);
console.log(`A computer-played game of ${counted(FRAMES, 'frame')}\n`);
console.log(alignColumns([['Milliseconds', 'median', 'worst'], ...rows]).join('\n'));
if (seeks[seeks.length - 1] >= BUDGET_MILLISECONDS) {
  console.error(`\nA seek took over ${BUDGET_MILLISECONDS} ms.`);
  process.exitCode = 1;
}
