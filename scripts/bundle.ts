// Bundles the library or the command, with the engine as one file.

import { cpSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build, type Plugin } from 'rolldown';

interface Part {
  name: string;
  /** Each keeps its path. */
  entries: string[];
  /** The packages that go inside it, each with its licence's file. */
  packages: Record<string, string>;
}

/** It leaves RxJS outside, so that its observables are of the class that its user has. */
export const LIBRARY: Part = {
  name: 'library',
  entries: ['src/index', 'src/search/index', 'rom-harness/index'],
  packages: { '@exodus/bytes': 'LICENSE' },
};

/** With the programs that the harness starts by path. RxJS's own files would slow each one's start. */
export const COMMAND: Part = {
  name: 'command',
  entries: [
    'src/cli/main',
    'rom-harness/fuzz/batch',
    'rom-harness/emulators/libretro/probe-process',
    'rom-harness/emulators/libretro/watchdog-thread',
  ],
  packages: { ...LIBRARY.packages, rxjs: 'LICENSE.txt' },
};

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

/** The forms for Node load far more: decoders for every encoding, and every operator. */
const LEAN_FORMS: Record<string, string> = {
  '@exodus/bytes/encoding-browser.js': '@exodus/bytes/encoding-browser.browser.js',
  rxjs: 'rxjs/dist/esm/index.js',
};

export async function bundle(folder: string, part: Part, plugins: Plugin[] = []): Promise<void> {
  // RxJS needs tslib, whose licence asks for no notice.
  const isInside = (id: string): boolean =>
    id === 'tslib' || Object.keys(part.packages).some((name) => id.startsWith(name));
  const alias = Object.entries(LEAN_FORMS).map(([id, form]) => [id, resolve('node_modules', form)]);
  await build({
    input: Object.fromEntries(part.entries.map((entry) => [entry, `./${entry}.ts`])),
    platform: 'node',
    external: (id) => /^[^./](?!:)/.test(id) && !isInside(id),
    resolve: { alias: Object.fromEntries(alias) },
    plugins: [...plugins, engineInClosure],
    output: {
      dir: folder,
      chunkFileNames: `${part.name}/[name].js`,
      minifyInternalExports: false,
      codeSplitting: { groups: [{ name: 'engine', test: /src[\\/]engine[\\/]/ }] },
    },
  });
  for (const [name, file] of Object.entries(part.packages)) {
    cpSync(join('node_modules', name, file), join(folder, 'licenses', name, file));
  }
}
