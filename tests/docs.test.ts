import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { played, shortestGap } from './support.ts';

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync('docs').map((name) => `docs/${name}`),
].filter((path) => path.endsWith('.md'));

/** A path from one of the repository's folders, or any path to a source file. */
const REPOSITORY_PATH =
  /^(\.ci|bench|docs|examples|fixtures|rom-harness|scripts|src|tests)\/|^\w[\w./-]*\/[\w.-]+\.(tsx?|[chs])$/;

const CODE_BLOCK = /^```.*\n([\s\S]*?)^```/gm;
const CODE_SPAN = /`([^`]+)`/g;
const captures = (text, pattern) => Array.from(text.matchAll(pattern), (match) => match[1]);
const proseOf = (page) => readFileSync(page, 'utf8').replace(CODE_BLOCK, '');

/** As GitHub makes them from headings. */
function anchorsOf(page) {
  return captures(proseOf(page), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function leadsSomewhere(page, link) {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  return existsSync(target) && (anchor === undefined || anchorsOf(target).includes(anchor));
}

function relativeLinksOf(page) {
  const text = proseOf(page).replace(CODE_SPAN, '');
  return captures(text, /\]\(([^)\s]+)\)/g).filter((link) => !/^[a-z]+:/.test(link));
}

function pathsOf(page) {
  const blocks = captures(readFileSync(page, 'utf8'), CODE_BLOCK);
  return [...captures(proseOf(page), CODE_SPAN), ...blocks]
    .flatMap((code) => code.split(/\s+/))
    .filter((word) => REPOSITORY_PATH.test(word));
}

test.each([
  ['relative link and anchor leads somewhere', relativeLinksOf, leadsSomewhere],
  ['repository path in backticks exists', pathsOf, (_page, path) => existsSync(path)],
])('in the README and the docs, every %s', (_name, find, isSound) => {
  const found = PAGES.flatMap((page) => find(page).map((text) => [page, text]));
  expect(found).not.toEqual([]);
  expect(found.filter(([page, text]) => !isSound(page, text))).toEqual([]);
});

test('the package ships every file that an example of the command names', () => {
  const { files } = JSON.parse(readFileSync('package.json', 'utf8'));
  const named = PAGES.flatMap((page) => captures(readFileSync(page, 'utf8'), /^npx tdx (.*)/gm))
    .flatMap((command) => command.split(' '))
    .filter((word) => REPOSITORY_PATH.test(word));
  expect(named).toContain('fixtures/solve/climb.json');
  expect(named.filter((path) => !files.some((folder) => path.startsWith(`${folder}/`)))).toEqual(
    [],
  );
});

test("the library's example finds a perfect clear, at its tapping speed", () => {
  const example = captures(readFileSync('docs/library.md', 'utf8'), CODE_BLOCK).find((code) =>
    code.includes('perfectClear'),
  );
  const input = `${example}\nconsole.log(JSON.stringify(game.save()));`;
  const output = execFileSync(process.execPath, ['--input-type=module'], {
    input,
    encoding: 'utf8',
  });
  const [inputs, state] = output.split('\n');
  const game = played({ start: { state: JSON.parse(state) } }, `${inputs} 50:.`);
  expect([game.lines, game.view().board.join('')]).toEqual([4, '.'.repeat(190)]);
  expect(shortestGap({ inputs })).toBe(6);
});
