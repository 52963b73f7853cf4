// Debian's Firefox and WebKit, each as a function that takes WebDriver's commands. Playwright drives
// only builds of its own. Their proxy is the test's server, which passes nothing on.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { scratchFolder } from '../support.ts';

const whenUp = (attempt) => vi.waitFor(attempt, { timeout: 120_000, interval: 200 });

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Runs a program with none of the user's settings, until the test's end. */
async function launch(home, program, ...args) {
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home };
  // In a group of its own, it ends with all that it has started. Their shared pipe closes last.
  const child = spawn(program, args, { env, detached: true, stdio: ['ignore', 'pipe', 'ignore'] });
  const closed = once(child, 'close');
  await Promise.race([once(child, 'spawn'), closed]);
  child.stdout.resume();
  onTestFinished(async () => {
    process.kill(-child.pid);
    await closed;
  });
}

const MARIONETTE_NAMES = {
  session: 'NewSession',
  url: 'Navigate',
  'execute/sync': 'ExecuteScript',
  actions: 'PerformActions',
};

/** Each message of Marionette is its length in bytes, a colon, and JSON. */
async function* messagesOf(socket) {
  let bytes = Buffer.alloc(0);
  for await (const chunk of socket) {
    bytes = Buffer.concat([bytes, chunk]);
    const start = bytes.indexOf(':') + 1;
    if (start === 0 || bytes.length < start + Number.parseInt(bytes, 10)) continue;
    yield JSON.parse(bytes.subarray(start));
    bytes = Buffer.alloc(0);
  }
}

/** Debian 12 has no geckodriver, so this speaks Firefox's own protocol, Marionette. */
export async function openFirefox(proxy) {
  const [home, port] = [scratchFolder(), await freePort()];
  const preferences = Object.entries({
    'marionette.port': port,
    'network.proxy.type': 1,
    'network.proxy.http': proxy.hostname,
    'network.proxy.http_port': Number(proxy.port),
    'network.proxy.ssl': proxy.hostname,
    'network.proxy.ssl_port': Number(proxy.port),
    'network.proxy.allow_bypass': false,
    'network.proxy.failover_direct': false,
    'network.dns.disabled': true,
    'network.connectivity-service.enabled': false,
  }).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
  writeFileSync(join(home, 'user.js'), preferences.join(''));
  await launch(home, 'firefox-esr', '--headless', '--marionette', '--profile', home);
  const socket = await whenUp(async () => {
    const attempt = connect(port, '127.0.0.1');
    await once(attempt, 'connect');
    return attempt;
  });
  const messages = messagesOf(socket);
  const command = async (name, body) => {
    const json = JSON.stringify([0, 0, `WebDriver:${MARIONETTE_NAMES[name]}`, body]);
    socket.write(`${Buffer.byteLength(json)}:${json}`);
    const [, , problem, result] = (await messages.next()).value;
    if (problem) throw new Error(problem.message);
    return result.value;
  };
  // Its greeting.
  await messages.next();
  await command('session', {});
  return command;
}

/** WebKitGTK has no headless mode, so it gets a display of its own. */
export async function openWebKit({ host }) {
  const port = await freePort();
  const driver = ['WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`];
  await launch(
    scratchFolder(),
    'xvfb-run',
    '-a',
    'env',
    'WEBKIT_DISABLE_COMPOSITING_MODE=1',
    ...driver,
  );
  const send = async (path, body) => {
    const request = body && { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message);
    return value;
  };
  await whenUp(() => send('status'));
  const proxy = { proxyType: 'manual', httpProxy: host, sslProxy: host, noProxy: ['127.0.0.1'] };
  const { sessionId } = await send('session', { capabilities: { alwaysMatch: { proxy } } });
  return (name, body) => send(`session/${sessionId}/${name}`, body);
}
