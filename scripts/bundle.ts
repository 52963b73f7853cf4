// Bundles the library and the command, with the engine as one file.

import { resolve } from 'node:path';
import { build, type Plugin } from 'rolldown';

/** Each keeps its path: the entry points, and the programs that the harness starts by path. */
const ENTRIES = [
  'src/index',
  'src/search/index',
  'src/cli/main',
  'rom-harness/index',
  'rom-harness/fuzz/batch',
  'rom-harness/emulators/libretro/probe-process',
  'rom-harness/emulators/libretro/watchdog-thread',
];

/**
 * V8 loads and checks a module's own functions at every call, as it does imports, but takes those
 * of a closure for constants. That makes `step` about a fifth faster.
 */
const engineInClosure: Plugin = {
  name: 'engine-in-closure',
  renderChunk(code, { name, exports }) {
    if (name !== 'engine') return null;
    const [body, list] = code.split(/^export \{(.*)\};$/m);
    const values = list.replace(/(\S+) as ([^\s,]+)/g, '$2: $1');
    return `export const { ${exports.join(', ')} } = (() => {\n${body}return {${values}};\n})();\n`;
  },
};

/** Its form for Node would load decoders for every encoding, which slows every start. */
const BYTE_ORDER_MARKS = {
  '@exodus/bytes/encoding-browser.js': resolve(
    'node_modules/@exodus/bytes/encoding-browser.browser.js',
  ),
};

export async function bundle(folder: string, plugins: Plugin[] = []): Promise<void> {
  await build({
    input: Object.fromEntries(ENTRIES.map((entry) => [entry, `./${entry}.ts`])),
    platform: 'node',
    external: /^(?!@exodus\/bytes)[^./](?!:)/,
    resolve: { alias: BYTE_ORDER_MARKS },
    plugins: [...plugins, engineInClosure],
    output: {
      dir: folder,
      chunkFileNames: 'chunks/[name].js',
      minifyInternalExports: false,
      codeSplitting: { groups: [{ name: 'engine', test: /src[\\/]engine[\\/]/ }] },
    },
  });
}
