// Bundles the library and the command. The engine becomes one file, because V8 inlines calls
// within a module far better than calls through imports.

import { build, type Plugin } from 'rolldown';

/** Each keeps its path: the entry points, and the programs that the harness starts by path. */
const ENTRIES = [
  'src/index',
  'src/search/index',
  'src/cli/main',
  'rom-harness/index',
  'rom-harness/fuzz/batch',
  'rom-harness/emulators/libretro/probe-process',
];

export async function bundle(folder: string, plugins: Plugin[] = []): Promise<void> {
  await build({
    input: Object.fromEntries(ENTRIES.map((entry) => [entry, `./${entry}.ts`])),
    platform: 'node',
    external: /^[^./](?!:)/,
    plugins,
    output: {
      dir: folder,
      chunkFileNames: 'chunks/[name].js',
      minifyInternalExports: false,
      codeSplitting: { groups: [{ name: 'engine', test: /src[\\/]engine[\\/]/ }] },
    },
  });
}
