// Builds the library, the command and the web app into dist/.

import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, rmSync } from 'node:fs';

// In a checkout, `npx tdx` runs the prepare script every time. Building again would be slow, and
// would take dist/ away from under a running server.
const { npm_command, npm_lifecycle_event } = process.env;
if (npm_command === 'exec' && npm_lifecycle_event === 'prepare' && existsSync('dist/web/sw.js')) {
  process.exit();
}

rmSync('dist', { recursive: true, force: true });
// The compiler writes only the types.
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.build.json'], {
  stdio: 'inherit',
});
const { bundle, COMMAND, LIBRARY } = await import('./bundle.ts');
for (const part of [LIBRARY, COMMAND]) await bundle('dist', part);
chmodSync('dist/src/cli/main.js', 0o755);

// Vite's configuration also builds WasmBoy's core, which the command and the lab share.
const { build } = await import('vite');
await build({ logLevel: 'warn' });
