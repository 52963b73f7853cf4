import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support.ts';

const CHECKOUT = process.cwd();
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

const PROGRAM = `
import { Button, createGame, type DxView } from 'tdx-lockstep';
import { lockstep } from 'tdx-lockstep/harness';
import { placements } from 'tdx-lockstep/search';

const game = createGame({ rules: 'dx', seed: 1, level: 9 });
game.step(Button.Left | Button.A);
const view: DxView = game.clone().view();
const grade: string = createGame({ rules: 'tgm1' }).view().grade;
// @ts-expect-error: if the types had not come along, this would pass unnoticed.
view.grade;
let frames = 0;
await lockstep({ inputs: '9:A' }).forEach(({ divergence }) => { frames += divergence ? 0 : 1; });
console.log(view.next, grade, frames, placements(createGame({ start: { pieces: 'O' } }), { tap: 2 }).length);
`;

/** Packs a clone, since packing rebuilds the dist/ that other tests are using. */
function tarball() {
  const clone = scratchFolder();
  run(clone, 'git', 'clone', CHECKOUT, '.');
  run(clone, 'npm', 'ci', '--ignore-scripts');
  run(clone, 'npm', 'pack');
  return join(
    clone,
    readdirSync(clone).find((name) => name.endsWith('.tgz')),
  );
}

test.each([
  ['npm pack', tarball],
  ['a Git address', () => `git+file://${CHECKOUT}`],
])('the last commit works when installed from %s', { timeout: 900_000 }, async (_, source) => {
  const project = scratchFolder();
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  run(project, 'npm', 'install', source());
  const tdx = join(project, 'node_modules/.bin/tdx');

  expect(JSON.parse(run(project, tdx, 'verify', '--json'))).toMatchObject({
    ok: true,
    frames: expect.toSatisfy((frames) => frames > 100_000),
  });
  expect(
    JSON.parse(run(project, tdx, 'fuzz', '--frames', '2000', '--jobs', '2', '--json')).ok,
  ).toBe(true);

  const server = spawn(tdx, ['play', '--port', '0'], { cwd: project });
  onTestFinished(() => server.kill());
  const [address] = /http\S+/.exec(await once(server.stdout, 'data'));
  const [, script] = /src="([^"]+\.js)"/.exec(await (await fetch(address)).text());
  expect((await fetch(new URL(script, address))).headers.get('content-type')).toContain(
    'javascript',
  );

  writeFileSync(join(project, 'program.ts'), PROGRAM);
  run(
    project,
    join(CHECKOUT, 'node_modules/.bin/tsc'),
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2022',
    'program.ts',
  );
  expect(run(project, process.execPath, 'program.js')).toBe('Z 9 10 9\n');
});
