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

const project = mkdtempSync(join(tmpdir(), 'tdx-'));
const installed = (name) => join(project, 'node_modules', name);
afterAll(() => rmSync(project, { recursive: true }));

beforeAll(() => {
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  run(project, 'npm', 'install', '--no-audit', '--prefer-offline', `git+file://${CHECKOUT}`);

  // A clone is packed, since packing rebuilds the dist/ that other tests are using. It is unpacked
  // beside the other, as node_modules/package, where it finds the same dependencies.
  const clone = join(project, 'clone');
  run(project, 'git', 'clone', CHECKOUT, clone);
  symlinkSync(join(CHECKOUT, 'node_modules'), join(clone, 'node_modules'));
  const tarball = run(clone, 'npm', 'pack', '--silent').trim().split('\n').at(-1);
  run(clone, 'tar', '-xf', tarball, '-C', installed(''));
}, 900_000);

/** Each file's hash. Where node_modules lay changes the bundler's comments, and the web app's names. */
function contentsOf(folder) {
  const textOf = (path) =>
    readFileSync(join(folder, path), 'latin1').replace(/^\/\/.*node_modules.*/gm, '');
  return readdirSync(folder, { recursive: true })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) =>
      path.startsWith('dist/web/')
        ? path.replace(/-[\w-]{8}\./, '.')
        : `${path} ${hash('sha1', textOf(path))}`,
    )
    .sort();
}

test('npm pack gives the same package as a Git address', () => {
  expect(contentsOf(installed('package'))).toEqual(contentsOf(installed('tdx-lockstep')));
});

test.each(['tdx-lockstep', 'package'])('node_modules/%s serves the web app', async (name) => {
  const server = spawn(join(installed(name), 'dist/src/cli/main.js'), ['play', '--port', '0']);
  onTestFinished(() => server.kill());
  const [address] = /http\S+/.exec(await once(server.stdout, 'data'));
  const [, script] = /src="([^"]+\.js)"/.exec(await (await fetch(address)).text());
  expect((await fetch(new URL(script, address))).headers.get('content-type')).toContain(
    'javascript',
  );
});

test("the last commit's command works when installed", () => {
  const tdx = installed('.bin/tdx');
  expect(JSON.parse(run(project, tdx, 'verify', '--json'))).toMatchObject({
    ok: true,
    frames: expect.toSatisfy((frames) => frames > 100_000),
  });
  expect(
    JSON.parse(run(project, tdx, 'fuzz', '--frames', '2000', '--jobs', '2', '--json')).ok,
  ).toBe(true);
  run(project, tdx, 'convert', join(CHECKOUT, 'fixtures/cases/power-on.vbm'), 'out.json');
  expect(readFileSync(join(project, 'out.json'), 'utf8')).toContain('3:. 1:S');
});

test("the last commit's library works when installed, with its types", () => {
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

const examplesOf = (page, pattern) =>
  Array.from(readFileSync(page, 'utf8').matchAll(pattern), ([, example]) => example);

test("the README's commands work in the packed package", () => {
  const commands = examplesOf('README.md', /^npx tdx ([^#\n]*)/gm);
  const [verified, solved] = commands.map((command) =>
    run(installed('package'), 'sh', '-c', `dist/src/cli/main.js ${command}`),
  );
  expect(verified).toMatch(/\bmatch/);
  expect(solved).toMatch(/\b47\b/);
  expect(readFileSync(installed('package/answer.gif'), 'latin1')).toMatch(/^GIF89a/);
});

// Inside a package, its own name leads to itself. An example's comments say what it prints.
test.each(['README.md', 'docs/library.md'])(
  'the programs of %s run in the packed package',
  (page) => {
    const programs = examplesOf(page, /^```js\n([\s\S]*?)^```/gm);
    expect(programs).not.toEqual([]);
    for (const program of programs) {
      const output = run(
        installed('package'),
        process.execPath,
        '--input-type=module',
        '-e',
        program,
      );
      const said = Array.from(
        program.matchAll(/^(?:.*console\.log.*; )?\/\/ (.*)/gm),
        ([, line]) => line,
      );
      expect(output.trimEnd().split('\n')).toEqual(
        said.length > 0 ? said : [expect.stringMatching(/^\d+:/)],
      );
    }
  },
);
