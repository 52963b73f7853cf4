// The code that ships, from dist/, with the types of its source. tsx would compile the source in
// another way, and a static import of dist/ would make type checking depend on a build.

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

export const DIST: string = join(import.meta.dirname, '../../dist');

function load<Module>(path: string): Promise<Module> {
  return import(pathToFileURL(join(DIST, `${path}.js`)).href);
}

export const { createGame, InputError } =
  await load<typeof import('../../src/index.ts')>('src/index');
export const { bootWasmBoy, wasmBoyCore } = await load<
  typeof import('../../rom-harness/emulators/boot-wasmboy.ts')
>('rom-harness/emulators/boot-wasmboy');
export const { bundledRom } =
  await load<typeof import('../../rom-harness/bundled.ts')>('rom-harness/bundled');
export const { chooseEmulator } = await load<
  typeof import('../../rom-harness/emulators/choose.ts')
>('rom-harness/emulators/choose');
