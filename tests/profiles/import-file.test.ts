import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseImport } from '../../src/profiles/import-file.ts';

const EXPORT = readFileSync('fixtures/version-3/export.json', 'utf8');

function saveFilledWith(byte) {
  const save = Buffer.alloc(8192, byte);
  const block = [0xcb, 5, 0x34, 0x12, 0, 0, 0xff, 0xff];
  save.fill(0, 0x1c80, 0x1d00).set([block.reduce((sum, each) => sum + each), ...block], 0x1c80);
  return save;
}

test.each([0x00, 0xff, 0x7b])('a save whose unused bytes are %i is read as a save', (byte) => {
  expect(parseImport(saveFilledWith(byte), 'export.json').profiles).toMatchObject([
    { origin: { power: 65535, games: 5, lines: 1234 } },
  ]);
});

test.each(['utf8', 'utf16le'])('an export in %s is read as an export', (encoding) => {
  const { profiles } = parseImport(Buffer.from(`\ufeff${EXPORT}`, encoding), 'game.sav');
  expect(profiles).toEqual(JSON.parse(EXPORT).profiles);
});

test.each([
  ['\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'is a PNG picture, not an export'],
  ['\xff\xd8\xff\xe0\0\x10JFIF', 'is a JPEG picture'],
  ['GIF89a', 'is a GIF picture'],
  ['RIFF\x01\0\0\0WEBP', 'is a WEBP picture'],
  ['\0\0\0\x18ftypheic', 'is a HEIF picture'],
  ['%PDF-1.7', 'is a PDF file'],
  ['PK\x03\x04', 'is a ZIP file'],
  ['\xff'.repeat(8192), 'holds no Tetris DX profile'],
  ['\0'.repeat(100), 'is not a cartridge save: it has 100 bytes'],
  ['', 'is empty'],
  ['{"name": "Zo\xeb"}', 'is not UTF-8 text'],
])('the wrong file is named for what it is: case %#', (bytes, reason) => {
  expect(() => parseImport(Buffer.from(bytes, 'latin1'), 'file')).toThrow(`file: ${reason}`);
});

test('an export in UTF-16 with no mark is told how to be saved', () => {
  expect(() => parseImport(Buffer.from(EXPORT, 'utf16le'), 'a.json')).toThrow('save it as UTF-8');
});

test.each(['switch-online.sram', 'zstd-save.srm'])('%s gives its two profiles', (name) => {
  expect(parseImport(readFileSync(`fixtures/cases/${name}`), name).profiles).toMatchObject([
    { origin: { power: 1234, games: 5, lines: 321 } },
    { origin: { power: 150, games: 2, lines: 47 } },
  ]);
});
