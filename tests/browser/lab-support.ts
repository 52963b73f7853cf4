import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { makeLink } from '../../src/formats/link.ts';
import { resolveReplay } from '../../src/replay/replay.ts';
import { button, takeControl } from './game.ts';
import { downloaded } from './support.ts';

export const showPanel = (page, name) => page.getByRole('tab', { name }).click();
export const linkTo = (options, at = 0) =>
  `lab/${makeLink({ replay: resolveReplay(options), at })}`;

/** Waits, however busy the machine, until a reading passes a check. */
export const eventually = (read) => expect.poll(read, { timeout: 120_000 });

export const cursor = async (page) =>
  Number(await page.getByLabel('Timeline', { exact: true }).inputValue());
export const verdict = (page) => page.locator('.banner').innerText();

/** The message that an action brings. It shows only for a while, so the page itself looks out. */
export async function newsAfter(page, action) {
  const lookout = await page.locator('.messages').evaluateHandle((box) => ({
    news: new Promise((resolve) => {
      const observer = new MutationObserver(() => box.textContent && resolve(box.textContent));
      observer.observe(box, { subtree: true, childList: true, characterData: true });
    }),
  }));
  await action();
  return lookout.evaluate(({ news }) => news);
}

/** The lab with a fixed seed, where time passes only by `frames`. */
export async function openStill(app, path) {
  const context = await app.context();
  await takeControl(context);
  const page = await context.newPage();
  await page.goto(app.url + path);
  await page.evaluate(() => refreshBy(0));
  return page;
}

export async function enter(page, label, text) {
  const field = page.getByLabel(label, { exact: true });
  await field.fill(String(text));
  await field.press('Enter');
}

/** The values of each row of the State table, by field. */
export function table(page, rows = 'tr') {
  return page
    .locator(`.state tbody ${rows}`)
    .evaluateAll((found) =>
      Object.fromEntries(
        found.map((row) => [
          row.dataset.field,
          [...row.querySelectorAll('.value')].map((cell) => cell.textContent),
        ]),
      ),
    );
}

export async function saved(page, name = 'Replay .json') {
  await showPanel(page, 'Files');
  const path = await downloaded(page, () => button(page, name).click());
  await showPanel(page, 'State');
  return readFileSync(path);
}

export async function choose(page, name, file, content) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, name).click(),
  ]);
  await chooser.setFiles({
    name: file,
    mimeType: 'application/octet-stream',
    buffer: Buffer.from(content),
  });
}

export async function drop(page, name, content) {
  await page.evaluate(
    ([fileName, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], fileName));
      document.body.dispatchEvent(
        new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
      );
    },
    [name, [...Buffer.from(content)]],
  );
}

export function report(timing, findings = [], version = 2) {
  return JSON.stringify({
    format: 'tdx-report',
    version,
    rom: { sha1: '0'.repeat(40), name: 'a ROM' },
    timing,
    findings,
  });
}
