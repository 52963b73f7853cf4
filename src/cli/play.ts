import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Command } from 'commander';
import sirv from 'sirv';
import { PACKAGE_ROOT } from '../../rom-harness/bundled.ts';
import { InputError } from '../engine/input-error.ts';
import { wholeNumber, withExamples } from './arguments.ts';
import { print } from './output.ts';

// Browsers keep what a page stores by its address, so these two must never change.
const HOST = '127.0.0.1';
const PORT = 19980;

export function addCommand(program: Command): void {
  const command = program
    .command('play')
    .description('serve the game to a browser on this computer')
    .option('--port <n>', 'another port; 0 takes any free one', wholeNumber(0, 0xffff), PORT)
    .action(run);
  withExamples(command, 'tdx play');
}

async function run({ port }: { port: number }): Promise<void> {
  const app = join(PACKAGE_ROOT, 'dist/web');
  if (!existsSync(join(app, 'index.html'))) {
    throw new InputError('the web app is not built; run "npm run build" first');
  }
  // `dev` makes sirv look at the disk for each request, so that a rebuild needs no restart.
  const serve = sirv(app, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // sirv throws on a range that ends before it starts, and the app needs only whole files.
    delete request.headers.range;
    serve(request, response);
  }).listen(port, HOST);
  try {
    await once(server, 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new InputError(
      code === 'EADDRINUSE'
        ? `port ${port} is busy, perhaps with another "tdx play"; stop that, or use --port`
        : `cannot serve on port ${port}: ${message}`,
    );
  }
  if (port !== PORT) {
    process.stderr.write(
      `tdx: warning: browsers keep profiles by address, so this port does not see those of ${PORT}\n`,
    );
  }
  print(`Play at http://${HOST}:${(server.address() as AddressInfo).port}/ (Ctrl-C stops it)`);
}
