// Builds the library, the command and the web app into dist/.

import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, rmSync } from 'node:fs';
import { build } from 'vite';

rmSync('dist', { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.build.json'], {
  stdio: 'inherit',
});
chmodSync('dist/src/cli/main.js', 0o755);

// The wasmboy package depends on a Git fork that only a root project can override. So it stays a
// development dependency, and its core ships inside this package.
cpSync('node_modules/wasmboy/dist/core/core.untouched.wasm', 'dist/wasmboy/core.wasm');
cpSync('node_modules/wasmboy/LICENSE', 'dist/wasmboy/LICENSE');

await build({ logLevel: 'warn' });
