import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ProgramRun } from '../../../rom-harness/sides/program.ts';
import { parseReplay } from '../../../src/index.ts';
import { resolveReplay } from '../../../src/replay/replay.ts';
import { checkedAgainst, isRunning } from './support.ts';

const REPLAY = resolveReplay({ version: 1, inputs: ' 1:l\n' });
const FIRST = `console.log('{"frame":0,"level":0}');`;
const WHOLE = `${FIRST} console.log('{"frame":1,"level":0}');`;
const STAY = 'setInterval(() => {}, 1000);';
const flood = (stream) =>
  `const more = () => process.${stream}.write('x'.repeat(65536), more); more();`;

function run(source, { replay = REPLAY, silentSeconds = 200 } = {}) {
  const program = { path: process.execPath, args: ['-e', source], silentSeconds };
  return checkedAgainst(replay, new ProgramRun(program, replay));
}

test('a program gets the replay on one line, with its whole timing and every default', async () => {
  const { problem } = await run(`console.error(fs.readFileSync(0, 'utf8'))`);
  const { stderr } = problem.failure;
  expect(stderr).not.toContain('\n');
  expect(JSON.parse(stderr)).toEqual({
    format: 'tdx-replay',
    version: 2,
    ...REPLAY,
    inputs: '1:L',
  });
  expect(parseReplay(stderr).timing).toEqual(REPLAY.timing);
});

test('a program need not read its input, and may log as it likes', async () => {
  const replay = { ...REPLAY, comment: 'x'.repeat(2 ** 20) };
  const check = await run(`console.error('x'.repeat(2 ** 20)); ${WHOLE}`, { replay });
  expect(check).toMatchObject({ played: 2, problem: undefined });
});

test.each([
  ['throws', `${FIRST} process.stdout.write('{"fra'); throw Error('oops')`, 1, /status 1/, /oops/],
  ['fails after its last line', `${WHOLE} process.exitCode = 3`, 2, /status 3/, /^$/],
  ['floods its output', flood('stdout'), 0, /line 1 is over 65,536/, /^$/],
  ['floods standard error', flood('stderr'), 0, /flooded standard error/, /^x{2000}$/],
])('a program that %s fails with the cause', async (_, source, frame, message, stderr) => {
  const { failure } = (await run(source)).problem;
  expect(failure.frame).toBe(frame);
  expect(failure.message).toMatch(message);
  expect(failure.stderr ?? '').toMatch(stderr);
});

test.each([
  ['hangs', 'for (;;);'],
  ['never ends its line', `setInterval(() => process.stdout.write('.'), 5)`],
  ['closes its output and stays', `${WHOLE} fs.closeSync(1); ${STAY}`],
])('a program that %s is given up on', async (_, source) => {
  const { problem } = await run(source, { silentSeconds: 0.2 });
  expect([problem.failure.message, problem.slow]).toEqual([
    expect.stringContaining('silent'),
    true,
  ]);
});

test.runIf(process.platform === 'linux').each([
  ['prints something else', (pid) => `console.log(${pid}); ${STAY}`],
  ['exits', (pid) => `console.error(${pid}); process.exit()`],
])('the child of a program that %s is ended', async (_, end) => {
  const child = `child_process.spawn('sleep', ['1000'], { stdio: 'inherit' }).pid`;
  const { failure } = (await run(end(`String(${child})`))).problem;
  const [pid] = /\d+(?="?$)/.exec(failure.stderr ?? failure.message);
  expect(isRunning(String(process.pid))).toBe(true);
  await expect.poll(() => isRunning(pid), { timeout: 60_000 }).toBe(false);
});

test.each([
  ['matches', WHOLE, undefined],
  ['ends early', FIRST, expect.stringMatching(/ends/)],
])('a program that leaves a daemon holding its output %s', async (_, lines, message) => {
  const daemon = `child_process.spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60_000)'], { stdio: 'inherit', detached: true })`;
  const source = `${lines} console.error(String(${daemon}.pid)); process.exit()`;
  const program = new ProgramRun({ path: process.execPath, args: ['-e', source] }, REPLAY);
  onTestFinished(() => void process.kill(Number.parseInt(program.stderr, 10)));
  const { problem } = await checkedAgainst(REPLAY, program);
  expect(problem?.failure.message).toEqual(message);
});

test('the lines of a program that has exited wait for a slow reader', async () => {
  const source = `for (let line = 0; line < 2000; line++) fs.writeSync(1, 'x'.repeat(50) + '\\n')`;
  const { lines, close } = new ProgramRun({ path: process.execPath, args: ['-e', source] }, REPLAY);
  onTestFinished(close);
  let count = 0;
  while (!(await lines.next()).done) {
    if (count++ === 0) await new Promise((resolve) => setTimeout(resolve, 500));
  }
  expect(count).toBe(2000);
});

// Windows does not let go of an open file.
test.runIf(process.platform === 'linux')(
  "the replay's file stays while the program runs, and then goes",
  async () => {
    const { stderr } = (await run(`console.error(fs.readlinkSync('/dev/fd/0'))`)).problem.failure;
    expect(stderr).toMatch(/replay\.json$/);
    expect(existsSync(dirname(stderr))).toBe(false);
  },
);
