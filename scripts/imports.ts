// The direction of imports between folders. Biome looks for cycles between files.

import { posix } from 'node:path';

/** A file may import from its own row's folder and from the rows above, never from a later one. */
const LAYERS = [
  'src/engine',
  'src/explain',
  'src/text',
  'src/input',
  'src/replay',
  'src/formats',
  'src/cpu',
  'src/search',
  'src/index.ts',
  'src/profiles',
  'src/art',
  'rom-harness/bundled.ts',
  'rom-harness/random.ts',
  'rom-harness/gameboy',
  'rom-harness/emulators',
  'rom-harness/sides',
  'rom-harness/compare',
  'rom-harness/fuzz',
  'rom-harness/measure',
  'rom-harness/cartridge',
  'rom-harness/index.ts',
  'src/web/shared',
  'src/web/game',
  'src/web/lab',
  'src/cli',
  'scripts',
  'tests',
  'bench',
];

/** Imports that the order allows, and that are wrong all the same. */
const APART: readonly (readonly [from: string, to: string])[] = [
  ['rom-harness', 'src/profiles'],
  ['rom-harness/measure', 'rom-harness/fuzz'],
  ['rom-harness/cartridge', 'rom-harness/fuzz'],
  ['src/web/lab', 'src/web/game'],
  ['src/cli', 'src/web'],
];

const isIn = (path: string, folder: string): boolean => `${path}/`.startsWith(`${folder}/`);
const layerOf = (path: string): number => LAYERS.findIndex((layer) => isIn(path, layer));

/** One line for each import of this file that points the wrong way. */
export function wrongImports(file: string, source: string): string[] {
  const layer = layerOf(file);
  if (layer < 0) return [`${file} is in no layer of scripts/imports.ts`];
  return [...source.matchAll(/\b(?:from |import |import\()'(\.[^']+)'/g)]
    .map(([, relative]) => posix.join(posix.dirname(file), relative))
    .filter(
      (target) =>
        layerOf(target) > layer || APART.some(([from, to]) => isIn(file, from) && isIn(target, to)),
    )
    .map((target) => `${file} may not import ${target}`);
}
