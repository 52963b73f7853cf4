import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { wrongImports } from '../scripts/imports.ts';

test('imports point one way', () => {
  const files = ['src', 'rom-harness', 'scripts', 'tests', 'bench']
    .flatMap((top) => readdirSync(top, { recursive: true }).map((name) => `${top}/${name}`))
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => /\.tsx?$/.test(file) && file !== 'tests/imports.test.ts');
  expect(files.length).toBeGreaterThan(300);
  expect(files.flatMap((file) => wrongImports(file, readFileSync(file, 'utf8')))).toEqual([]);
});

test.each([
  ['src/engine/dx/step.ts', "import { check } from '../../replay/schema.ts';"],
  ['src/replay/replay.ts', "export type { Link } from '../formats/link.ts';"],
  ['src/web/shared/loop.ts', "const lab = await import('../lab/lab.ts');"],
  ['rom-harness/cartridge/watch.ts', "import '../fuzz/batch.ts';"],
  ['tests/cpu/dx.test.ts', "import { figure } from '../../bench/cpu/figure.ts';"],
  ['src/new/file.ts', ''],
])('%s is refused with: %s', (file, source) => {
  expect(wrongImports(file, source)).toHaveLength(1);
});
