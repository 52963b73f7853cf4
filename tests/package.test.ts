import { readFileSync } from 'node:fs';
import semver from 'semver';
import { expect, test } from 'vitest';

const read = (path) => readFileSync(path, 'utf8');
const range = JSON.parse(read('package.json')).engines.node;
const { '': root, ...locked } = JSON.parse(read('package-lock.json')).packages;

test('engines allows just those versions of Node that every locked package allows', () => {
  const ranges = [...new Set(Object.values(locked).flatMap(({ engines }) => engines?.node ?? []))];
  for (let major = 18; major < 32; major++) {
    for (let minor = 0; minor < 32; minor++) {
      const version = `${major}.${minor}.0`;
      const against = ranges.filter((each) => !semver.satisfies(version, each));
      expect(semver.satisfies(version, range), `${version} ${against}`).toBe(against.length === 0);
    }
  }
  expect(root.engines.node).toBe(range);
});

test('the README names the first version of each part of that range', () => {
  const firsts = range.split('||').map((part) => semver.minVersion(part).version);
  const [sentence] = /Node \d.*/.exec(read('README.md'));
  const named = sentence.match(/\d+\.\d+|\d+(?= (?:and|or) later)/g);
  expect(named.map((version) => semver.coerce(version).version)).toEqual(firsts);
});
