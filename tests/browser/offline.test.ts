import { expect, onTestFinished, test } from 'vitest';
import { DESKTOP, serve, useApp } from './support.ts';

const app = useApp();

test('the lab opens offline without its slash, and keeps the rest of the address', async () => {
  const site = await serve();
  onTestFinished(site.stop);
  const page = await (await app.context({ ...DESKTOP, serviceWorkers: 'allow' })).newPage();
  await page.goto(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.stop();
  await page.goto(`${site.url}lab?from=mail#bench`);
  await page.getByRole('img', { name: /ROM.s screen/ }).waitFor();
  expect(page.url()).toBe(`${site.url}lab/?from=mail#bench`);
});
