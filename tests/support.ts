import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { createGame, parseInputs, parseReplay } from '../src/index.ts';

export const TDX = join(import.meta.dirname, '../dist/src/cli/main.js');

/** Runs the built command. */
export function tdx(...args) {
  const options = { encoding: 'utf8', maxBuffer: 2 ** 28 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [TDX, ...args], options);
  return { status, stdout, stderr };
}

/** A folder that goes when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tdx-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Every replay in a folder of fixtures/ whose name begins so. */
export function fixtureReplays(folder, prefix = '') {
  return readdirSync(`fixtures/${folder}`)
    .filter((name) => name.startsWith(prefix))
    .map((name) => {
      const path = `fixtures/${folder}/${name}`;
      return { name, path, replay: parseReplay(readFileSync(path), path) };
    });
}

/** A game from a set-up, after these inputs. */
export function played(setup, inputs = setup.inputs ?? '') {
  const game = createGame(setup);
  for (const buttons of parseInputs(inputs)) game.step(buttons);
  return game;
}

/** The same runs every time. */
export const SEEDED = { seed: 1998 };

/** The fewest frames from one press to the next in a replay. */
export function shortestGap({ inputs }) {
  const masks = [...parseInputs(inputs)];
  const presses = masks.flatMap((buttons, at) => (buttons & ~masks[at - 1] ? [at] : []));
  return Math.min(...presses.slice(1).map((frame, at) => frame - presses[at]));
}
