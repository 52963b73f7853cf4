import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { expect } from 'vitest';
import { compareGame } from '../../../rom-harness/compare/check.ts';
import { Scorecard } from '../../../rom-harness/compare/scorecard.ts';
import { traceCounterpart } from '../../../rom-harness/sides/counterparts.ts';
import { linesOf } from '../../../rom-harness/sides/trace-lines.ts';
import { createGame } from '../../../src/index.ts';
import { playInputs } from '../../../src/input/play.ts';
import { scratchFolder } from '../../support.ts';

export const traceOf = (replay) =>
  Array.from(playInputs(createGame(replay), replay), (game) => game.view());

export const textOf = (lines) => lines.map((line) => `${JSON.stringify(line)}\n`).join('');

/** Compares a replay with the lines of this source. */
export function checkedAgainst(replay, source, resync = false) {
  return compareGame(
    replay,
    traceCounterpart('trace', () => source, resync),
  );
}

/** Compares a replay with a trace that comes as this text, or in these chunks. */
export function checked(replay, trace, resync = false) {
  const stream = Readable.from(typeof trace === 'string' ? [Buffer.from(trace)] : trace);
  const source = { name: 'trace', lines: linesOf(stream), close: () => stream.destroy() };
  return checkedAgainst(replay, source, resync);
}

/** The verdicts on pairs of a replay and its trace. Each is named by its place in the list. */
export async function verdictsOn(games, resync = false) {
  const variants = games.map(([replay]) => replay);
  const scorecard = new Scorecard({ noun: 'trace', partial: true, resync }, variants);
  const problems = [];
  for (const [at, [replay, trace]] of games.entries()) {
    const { tally, problem } = await checked(replay, trace, resync);
    scorecard.add(tally);
    scorecard.blame(String(at), problem?.suspects);
    if (problem) problems.push(problem);
  }
  return { ...scorecard.verdicts, problems, text: scorecard.lines('reached').join('\n') };
}

/** The flags that run the example clone, or a copy of it with one text replaced. */
export function clone(text, replacement, program = 'adapter.mjs') {
  const folder = text ? scratchFolder() : 'examples/clone';
  if (text) {
    cpSync('examples/clone', folder, { recursive: true });
    const parts = readFileSync(join(folder, 'dx.mjs'), 'utf8').split(text);
    expect(parts).toHaveLength(2);
    writeFileSync(join(folder, 'dx.mjs'), parts.join(replacement));
  }
  return ['--exec', process.execPath, '--arg', join(folder, program)];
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
