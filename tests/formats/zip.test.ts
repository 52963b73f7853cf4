import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { parseAny } from '../../src/formats/formats.ts';
import { complaint, log, movie, vbm } from './support.ts';

const lsmv = readFileSync('fixtures/cases/other-emulator.lsmv');
const bk2 = movie('Platform GB', log(['|...R.....|']));

test.each([
  ['Run.VBM', vbm()],
  ['run.bk2', bk2],
  ['run.tasproj', bk2],
  ['run', bk2],
  ['run.dat', vbm()],
  ['run.txt', strToU8(log(['|...R.....|']))],
])('%s reads from a zip, whatever else is there', (name, bytes) => {
  const zip = zipSync({
    'readme.txt': strToU8('v115@vhAAgH'),
    'old.bk2': {},
    'other.lsmv': lsmv,
    __MACOSX: { [`._${name}`]: strToU8('attributes') },
    movies: { [name]: bytes },
  });
  expect(parseAny(zip, 'a.zip').replay).toEqual(parseAny(bytes, name).replay);
});

test.each(['line-clear.json', 'fumen-full-row.fumen', 'link-with-signature.txt'])(
  '%s reads zipped as it does bare',
  (name) => {
    const bytes = readFileSync(`fixtures/cases/${name}`);
    const zip = zipSync({
      'readme.txt': strToU8('Enjoy'),
      'empty.txt': strToU8(''),
      [name]: bytes,
    });
    expect(parseAny(zip, 'a.zip')).toEqual(parseAny(bytes, name));
  },
);

test.each([
  ['a .vbm', vbm({ 20: 2 })],
  ['a .bk2', movie('StartsFromSaveRam True')],
  ['a zipped .vbm', zipSync({ 'a.vbm': vbm({ 20: 2 }) })],
])('%s may start from saved RAM only beside a save', (_, bytes) => {
  expect(parseAny(bytes, 'a', { hasSave: true }).replay.inputs).not.toBe('');
  expect(complaint(() => parseAny(bytes, 'a'))).toMatch(/starts from saved RAM.* --sav$/);
});

test('a save does not stand in for a save state', () => {
  for (const bytes of [vbm({ 20: 1 }), movie('StartsFromSavestate True')]) {
    expect(complaint(() => parseAny(bytes, 'a', { hasSave: true }))).toContain('a save state');
  }
});

test.each([
  ['two movies', zipSync({ 'a.bk2': bk2, 'b.vbm': vbm() }), 'holds 2 games, such as "a.bk2" and'],
  ['no movie', zipSync({ 'a.txt': strToU8('a') }), "no movie in it; only BizHawk's .bk2"],
  ['a bad movie', zipSync({ 'b.vbm': vbm({ 22: 1 }) }), "a.zip: b.vbm: is another console's"],
  ['a zipped lsnes movie', zipSync({ 'a.lsmv': lsmv }), 'a.lsmv: is an lsnes movie'],
  ['a binary lsnes movie', strToU8('lsmv\x1a\x04ggbc'), 'is an lsnes movie'],
  ['a zip in a zip', zipSync({ 'a.bk2': zipSync({ 'a.bk2': bk2 }) }), 'a zip in a zip'],
])('%s is refused by name', (_, bytes, cause) => {
  expect(complaint(() => parseAny(bytes, 'a.zip'))).toContain(cause);
});
