import { execFileSync, spawn } from 'node:child_process';
import { hash } from 'node:crypto';
import { once } from 'node:events';
import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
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
function unpackedTarball() {
  const [clone, folder] = [scratchFolder(), scratchFolder()];
  run(clone, 'git', 'clone', CHECKOUT, '.');
  symlinkSync(join(CHECKOUT, 'node_modules'), join(clone, 'node_modules'));
  run(clone, 'npm', 'pack', '--pack-destination', folder);
  run(folder, 'tar', '-xf', ...readdirSync(folder));
  return join(folder, 'package');
}

/** Each file's hash. The bundler's comments say where node_modules is, so they do not count. */
function contentsOf(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((path) =>
    statSync(join(folder, path)).isFile(),
  );
  const textOf = (path) =>
    readFileSync(join(folder, path), 'latin1').replace(/^\/\/#region .*/gm, '');
  return Object.fromEntries(files.map((path) => [path, hash('sha1', textOf(path))]));
}

const project = mkdtempSync(join(tmpdir(), 'tdx-'));
afterAll(() => rmSync(project, { recursive: true }));
beforeAll(() => {
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  run(project, 'npm', 'install', '--no-audit', '--prefer-offline', `git+file://${CHECKOUT}`);
}, 900_000);

test('npm pack gives the very files that a Git address does', () => {
  expect(contentsOf(unpackedTarball())).toEqual(
    contentsOf(join(project, 'node_modules/tdx-lockstep')),
  );
});

test('the last commit works when installed', async () => {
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
