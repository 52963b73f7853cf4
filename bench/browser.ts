// Times the real page in Chromium with its CPU slowed four times, in Vs. CPU on Hard: from each
// refresh to the end of its work, which is input, the computer's turn, the step, sound and drawing.
// A rehearsed computer game is typed in for the player, so that both fields stay busy.

import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { launchChromium } from '../scripts/chromium.ts';
import { versusPlayer } from '../src/cpu/index.ts';
import { Button } from '../src/engine/button.ts';
import { FRAMES_PER_SECOND } from '../src/engine/dx/timing.ts';
import { startState } from '../src/engine/versus/setup.ts';
import { step } from '../src/engine/versus/step.ts';
import { resolveReplay } from '../src/replay/replay.ts';
import { END_FRAMES, READY_FRAMES } from '../src/web/game/play/session.ts';

const SEED = 1;
const FRAMES = 3600;
const SLOWDOWN = 4;
const TARGET_MILLISECONDS = 4;
const KEYS = {
  ArrowLeft: Button.Left,
  ArrowRight: Button.Right,
  ArrowDown: Button.Down,
  KeyX: Button.A,
  KeyZ: Button.B,
};

function rehearse(): number[] {
  const match = startState(resolveReplay({ mode: 'versus', seed: SEED }));
  const players = [versusPlayer(match, 0, 'hard', SEED + 1), versusPlayer(match, 1, 'hard', SEED)];
  const masks: number[] = Array(READY_FRAMES).fill(0);
  while (masks.length < FRAMES) {
    const [own, other] = players.map((player) => player.buttons());
    step(match, own, other);
    masks.push(own, ...Array(match.roundOver ? END_FRAMES : 0).fill(0));
  }
  return masks;
}

/** Runs in the page before its own scripts. Each real refresh becomes exactly one game frame. */
const instrument = `
  const random = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) => (array instanceof Uint32Array ? array.fill(${SEED}) : random(array));
  const realFrame = requestAnimationFrame.bind(window);
  const waiting = new Map();
  let id = 0;
  window.requestAnimationFrame = (callback) => waiting.set(++id, callback) && id;
  window.cancelAnimationFrame = (request) => waiting.delete(request);
  window.measure = async (masks, keys) => {
    const times = [];
    let held = 0;
    for (const [frame, mask] of [0, ...masks].entries()) {
      await new Promise(realFrame);
      for (const [code, bit] of Object.entries(keys)) {
        if ((mask ^ held) & bit) dispatchEvent(new KeyboardEvent(mask & bit ? 'keydown' : 'keyup', { code }));
      }
      held = mask;
      const start = performance.now();
      for (const [request, callback] of [...waiting]) {
        if (waiting.delete(request)) callback((frame * 1000) / ${FRAMES_PER_SECOND});
      }
      times.push(performance.now() - start);
    }
    return times;
  };`;

const server = createServer(sirv('dist/web')).listen(0, '127.0.0.1');
await once(server, 'listening');
const browser = await launchChromium();
try {
  const page = await browser.newPage({
    viewport: { width: 360, height: 740 },
    serviceWorkers: 'block',
  });
  await page.addInitScript(instrument);
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  for (const name of [/^Play/, /^Guest/, /^Vs\. CPU/, /^Hard/, /^Start$/]) {
    await page.getByRole('button', { name }).click();
  }
  await page.getByRole('button', { name: 'Pause' }).waitFor();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });

  const all: number[] = await page.evaluate(
    `measure(${JSON.stringify(rehearse())}, ${JSON.stringify(KEYS)})`,
  );
  const times = all.slice(READY_FRAMES).sort((a, b) => a - b);
  const percentile = (share: number): number => times[Math.ceil(times.length * share) - 1];
  console.log(`${browser.version()}, CPU slowed ${SLOWDOWN} times, ${times.length} frames`);
  console.log(`At the end: ${await page.locator('.stage canvas').getAttribute('aria-label')}`);
  for (const [name, share] of [
    ['median', 0.5],
    ['99th percentile', 0.99],
    ['worst', 1],
  ] as const) {
    const ofFrame = (percentile(share) * FRAMES_PER_SECOND) / 10;
    console.log(
      `${name.padEnd(16)} ${percentile(share).toFixed(1)} ms, ${ofFrame.toFixed(0)}% of a frame`,
    );
  }
  if (percentile(0.99) >= TARGET_MILLISECONDS) {
    console.log(`The 99th percentile misses its target of ${TARGET_MILLISECONDS} ms.`);
    process.exitCode = 1;
  }
} finally {
  await browser.close();
  server.close();
}
