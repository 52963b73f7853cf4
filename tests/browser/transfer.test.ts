// Export and import, as a user of two tabs or two devices meets them.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  button,
  click,
  frames,
  heading,
  inGame,
  inputsSoFar,
  openGame,
  openTab,
  playOut,
  rehearse,
  resume,
  start,
  stored,
} from './game.ts';
import { axeViolations, downloaded, useApp } from './support.ts';

const app = useApp();
const exportFrom = (page) => downloaded(page, () => click(page, 'Export all'));
const exportedJson = async (page) => JSON.parse(readFileSync(await exportFrom(page), 'utf8'));
const chosen = (page, name) => page.getByRole('button', { name, pressed: true }).waitFor();

async function importInto(page, file, news) {
  const [picker] = await Promise.all([page.waitForEvent('filechooser'), click(page, 'Import')]);
  await picker.setFiles(file);
  await page.getByText(news).waitFor();
}

async function onProfiles() {
  const page = await openGame(app);
  await click(page, 'Play');
  return page;
}

test("an unreadable guest is kept out of the guest's way, until it is erased", async () => {
  const CASE = 'fixtures/cases/export-unreadable-guest.json';
  const page = await onProfiles();
  await importInto(page, CASE, 'Added 1 unreadable record');
  await click(page, /^Guest/);
  await start(page);
  await playOut(page, rehearse({}, { lines: 0 }));
  await click(page, 'Back', 'Back');
  const { profiles, unreadable } = await exportedJson(page);
  expect(profiles[0].games).toHaveLength(1);
  expect(unreadable).toEqual(JSON.parse(readFileSync(CASE, 'utf8')).unreadable);
  expect(await axeViolations(page)).toEqual([]);

  await click(page, 'Erase these records', 'Delete for good');
  await button(page, 'Erase these records').waitFor({ state: 'detached' });
  expect(await exportedJson(page)).toMatchObject({ profiles, unreadable: [] });
});

test('a suspended game goes to another device, and comes back further on', async () => {
  const [here, there] = [await inGame(app), await onProfiles()];
  await frames(here, 17);
  await click(here, 'Pause', 'Suspend and leave', 'Back');
  await importInto(there, await exportFrom(here), 'Added 1 suspended game');
  await click(there, /^Guest/, /^Resume Marathon/);
  await resume(there);
  await frames(there, 8);
  await click(there, 'Pause', 'Suspend and leave', 'Back');
  await importInto(here, await exportFrom(there), 'Brought 1 suspended game up to date');
  await click(here, /^Guest/, /^Resume Marathon/);
  await heading(here, 'Paused').waitFor();
  expect(await inputsSoFar(here)).toBe('25:.');
});

test("two tabs' changes to the settings both hold, and either tab exports both", async () => {
  const first = await openGame(app);
  const second = await openTab(first.context(), app.url);
  for (const page of [first, second]) await click(page, 'Settings');
  for (const [page, action, key] of [
    [first, 'Left', 'J'],
    [second, 'Right', 'L'],
  ]) {
    await click(page, new RegExp(`^${action}, Keyboard`));
    await page.getByRole('dialog').waitFor();
    await page.keyboard.press(`Key${key}`);
    for (const tab of [first, second])
      await button(tab, new RegExp(`^${action}, Keyboard: .*${key}$`)).waitFor();
  }
  await click(first, 'Lanterns');
  await chosen(second, 'Lanterns');
  await click(second, 'Back', 'Play');
  const { music, keys } = (await exportedJson(second)).settings;
  expect([music, keys.left.at(-1), keys.right.at(-1)]).toEqual([3, 'KeyJ', 'KeyL']);
});

test('an import says what it did with the settings, and keeps those that another tab chose', async () => {
  const FILE = 'fixtures/version-2/export.json';
  const fresh = await onProfiles();
  await importInto(fresh, FILE, "The file's settings are now in use");
  await importInto(fresh, FILE, "The file's settings are the same as yours");

  const page = await onProfiles();
  const other = await openTab(page.context(), app.url);
  await click(other, 'Settings', 'Steppe');
  await expect
    .poll(() => page.evaluate(() => 'tdx-lockstep settings' in localStorage), { timeout: 60_000 })
    .toBe(true);
  await importInto(page, FILE, "Your settings differ from the file's, and were kept");
  await chosen(other, 'Steppe');
  await click(page, "Use the file's settings instead");
  await chosen(other, 'Lanterns');
});

test('newer settings do not keep the games of an export out', async () => {
  const json = JSON.parse(readFileSync('fixtures/version-2/export.json', 'utf8'));
  const buffer = Buffer.from(JSON.stringify({ ...json, settings: { version: 3 } }));
  const file = { name: 'newer.json', mimeType: 'application/json', buffer };
  await importInto(await onProfiles(), file, /Added 1 profile.*settings were left out.*newer/);
});

test('Import names a picture for what it is', async () => {
  const page = await onProfiles();
  const file = { name: 'shot.png', mimeType: 'image/png', buffer: await page.screenshot() };
  await importInto(page, file, 'Nothing was imported: shot.png: is a PNG picture');
  expect(await stored(page)).toEqual({});
});

test("Import reads RetroArch's compressed save, and shows its games", async () => {
  const page = await onProfiles();
  await importInto(page, 'fixtures/cases/compressed-save.srm', 'Added 2 profiles and 7 games');
  expect(await button(page, /^Cartridge guest/).textContent()).toMatch(/2 games.*Power 0150/);
  await click(page, /^Cartridge 1 5 games/, 'Records');
  expect(await page.getByRole('main').innerText()).toMatch(
    /Power\s+1234\s+Total lines\s+321\s+Games\s+5\b/,
  );
});

test('two branches of a game are told apart, by Resume and by Delete', async () => {
  const json = JSON.parse(readFileSync('fixtures/version-2/export.json', 'utf8'));
  json.suspended = ['9:L', '9:R'].map((inputs) => ({
    ...json.suspended[0],
    opponent: null,
    replay: { format: 'tdx-replay', version: 2, inputs },
  }));
  const buffer = Buffer.from(JSON.stringify(json));
  const page = await onProfiles();
  await importInto(page, { name: 'two.json', mimeType: 'application/json', buffer }, 'Added');
  await click(page, 'Delete コンピュータ');
  expect
    .soft(await page.getByRole('dialog').innerText())
    .toMatch(/2 suspended games.*Marathon.*Marathon/s);
  await click(page, 'Keep', /^コンピュータ/);
  await heading(page, 'Mode').waitFor();
  expect(new Set(await button(page, /^Resume/).allInnerTexts()).size).toBe(2);
});

test('Import says plainly that its code could not be fetched', async () => {
  const page = await onProfiles();
  await page.route('**/*.js', (route) => route.abort());
  await importInto(page, 'fixtures/version-2/export.json', /not be loaded|Nothing was imported/);
  expect(await page.locator('.notices').innerText()).toMatch(/^This part .* could not be loaded/);
});
