import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { renderGif, STILLS } from '../../src/art/render.ts';
import { makeReplay, parseReplay } from '../../src/index.ts';
import { gameAt } from '../../src/input/play.ts';
import { scratchFolder, TDX, tdx } from '../support.ts';

const GAME = 'fixtures/gallery/wall-climbing.json';
const replay = parseReplay(readFileSync(GAME));
const gif = (options) =>
  Buffer.concat(Array.from(renderGif(replay, options).parts, ({ bytes }) => bytes));

test.each([
  ['a.PNG', [], () => STILLS.png(gameAt(replay, 138), 2)],
  ['a.svg', ['--frame', '19', '--scale', '5'], () => STILLS.svg(gameAt(replay, 19), 5)],
  ['a.wiki', ['--frame', '0'], () => STILLS.wiki(gameAt(replay, 0))],
  [
    'a.gif',
    ['--from', '9', '--to', '20', '--slow', '3'],
    () => gif({ from: 9, to: 20, slow: 3, scale: 2 }),
  ],
])('%s with %j is that picture', (name, flags, expected) => {
  const out = join(scratchFolder(), name);
  expect(tdx('render', GAME, '--out', out, ...flags)).toEqual({
    status: 0,
    stdout: '',
    stderr: '',
  });
  expect(readFileSync(out).equals(Buffer.from(expected()))).toBe(true);
});

test.each([
  ['out.jpg', [], 'must end in .png, .svg, .wiki or .gif'],
  ['in.gif', [], 'is a file that this command reads'],
  ['out.png', ['--from', '3'], '--from is only for a .gif'],
  ['out.gif', ['--frame', '3'], 'which takes --from and --to'],
  ['out.gif', ['--to', '139'], 'in.gif: has frames 0 to 138, so no frame 139'],
  ['out.gif', ['--from', '9', '--to', '8'], 'no span from frame 9 back to frame 8'],
])('%s with %j is refused, and no file is left', (name, flags, cause) => {
  const folder = scratchFolder();
  copyFileSync(GAME, join(folder, 'in.gif'));
  const { status, stderr } = tdx(
    'render',
    join(folder, 'in.gif'),
    '--out',
    join(folder, name),
    ...flags,
  );
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^tdx: .*\n$/)]);
  expect(stderr).toContain(cause);
  expect(readdirSync(folder)).toEqual(['in.gif']);
});

test.skipIf(process.platform === 'win32')(
  'Ctrl-C stops a long GIF, and the old file stays',
  async () => {
    const [long, folder] = [join(scratchFolder(), 'long.json'), scratchFolder()];
    const start = { active: { piece: 'T', x: -1, y: 16, rotation: 1 } };
    writeFileSync(long, makeReplay({ start, inputs: '20:B 20:A '.repeat(25_000) }));
    const out = join(folder, 'out.gif');
    writeFileSync(out, 'old');
    const child = spawn(process.execPath, [TDX, 'render', long, '--out', out]);
    onTestFinished(() => child.kill('SIGKILL'));
    await expect.poll(() => readdirSync(folder), { timeout: 120_000 }).toHaveLength(2);
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
    expect([readdirSync(folder), readFileSync(out, 'utf8')]).toEqual([['out.gif'], 'old']);
  },
);
