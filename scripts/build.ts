// Builds the library, the command and the web app into dist/.

import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, rmSync } from 'node:fs';

// In a checkout, `npx tdx` runs the prepare script every time. Building again would be slow, and
// would take dist/ away from under a running server.
const { npm_command, npm_lifecycle_event } = process.env;
if (npm_command === 'exec' && npm_lifecycle_event === 'prepare' && existsSync('dist/web/sw.js')) {
  process.exit();
}

rmSync('dist', { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.build.json'], {
  stdio: 'inherit',
});
chmodSync('dist/src/cli/main.js', 0o755);

// The wasmboy package depends on a Git fork that only a root project can override. So it stays a
// development dependency, and its core ships inside this package.
cpSync('node_modules/wasmboy/dist/core/core.untouched.wasm', 'dist/wasmboy/core.wasm');
cpSync('node_modules/wasmboy/LICENSE', 'dist/wasmboy/LICENSE');

const { build } = await import('vite');
await build({ logLevel: 'warn' });
