import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { expect } from 'vitest';
import { Check } from '../../../rom-harness/implementations/check.ts';
import { linesOf } from '../../../rom-harness/implementations/lines.ts';
import { createGame } from '../../../src/index.ts';
import { playInputs } from '../../../src/input/play.ts';
import { scratchFolder } from '../../support.ts';

export const traceOf = (replay) =>
  Array.from(playInputs(createGame(replay), replay), (game) => game.view());

export const textOf = (lines) => lines.map((line) => `${JSON.stringify(line)}\n`).join('');

/** Compares a replay with a trace that comes as this text, or in these chunks. */
export function checked(replay, trace) {
  const stream = Readable.from(typeof trace === 'string' ? [Buffer.from(trace)] : trace);
  return new Check().run(replay, {
    name: 'trace',
    lines: linesOf(stream),
    close: () => stream.destroy(),
  });
}

/** The flags that run the example clone, or a copy of it with one text replaced. */
export function clone(text, replacement) {
  const folder = text ? scratchFolder() : 'examples/clone';
  if (text) {
    cpSync('examples/clone', folder, { recursive: true });
    const parts = readFileSync(join(folder, 'dx.mjs'), 'utf8').split(text);
    expect(parts).toHaveLength(2);
    writeFileSync(join(folder, 'dx.mjs'), parts.join(replacement));
  }
  return ['--exec', process.execPath, '--arg', join(folder, 'adapter.mjs')];
}

/** The flags that run this script. */
export const script = (source) => ['--exec', process.execPath, '--arg', '-e', '--arg', source];

/** On Linux. A process that has ended stays listed, as a zombie, until something waits for it. */
export function isRunning(pid) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
