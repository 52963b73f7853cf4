import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import sirv from 'sirv';
import { beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from '../../scripts/chromium.ts';

export const PHONE = {
  viewport: { width: 360, height: 740 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
export const DESKTOP = { viewport: { width: 1440, height: 900 } };

const SUB_PATH = '/some/where/';

/** Serves a build from a sub-path, and nothing outside it. */
export async function serve(folder = 'dist/web') {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    files(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`, stop };
}

/** One of each serves all the files that a process runs, and ends with it. */
let shared;

/**
 * Gives a test file Chromium and the built app. A test fails if its pages throw, or ask for
 * anything outside the app.
 */
export function useApp() {
  let browser;
  let site;
  beforeAll(async () => {
    shared ??= Promise.all([launchChromium(), serve()]);
    [browser, site] = await shared;
  });
  return {
    get url() {
      return site.url;
    },
    /** A new browser profile, with empty storage. */
    async context(options = DESKTOP) {
      const context = await browser.newContext({ serviceWorkers: 'block', ...options });
      context.setDefaultTimeout(60_000);
      const faults = [];
      context.on('weberror', (error) => faults.push(String(error.error())));
      context.on('request', (request) => {
        const own = /^(blob:|data:|http:\/\/127\.0\.0\.1:\d+\/some\/where\/)/.test(request.url());
        if (!own) faults.push(`asked for ${request.url()}`);
      });
      onTestFinished(async () => {
        await context.close();
        expect(faults).toEqual([]);
      });
      return context;
    },
    async open(path = '', options = DESKTOP) {
      const page = await (await this.context(options)).newPage();
      await page.goto(site.url + path);
      return page;
    },
  };
}

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** What axe finds wrong with the page as it stands. */
export async function axeViolations(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  // Every rule runs, but the thousands of elements that pass are not described and sent.
  const violations = await page.evaluate(
    async () => (await window.axe.run({ resultTypes: ['violations'] })).violations,
  );
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`);
}

/** The path of the file that an action downloads. */
export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return download.path();
}
