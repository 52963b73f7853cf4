import { expect, test } from 'vitest';
import {
  button,
  click,
  enterAs,
  frames,
  heading,
  inputsSoFar,
  openGame,
  PAD,
  plugInPad,
  pressPad,
  running,
  start,
} from './game.ts';
import { DESKTOP, useApp } from './support.ts';

const app = useApp();

async function inSettings() {
  const page = await openGame(app, DESKTOP, plugInPad);
  await click(page, 'Settings');
  return page;
}

/** Opens a binding's dialog, and presses these keys or pad buttons in it. */
async function press(page, slot, ...controls) {
  await click(page, slot);
  await page.getByRole('dialog').waitFor();
  for (const control of controls) {
    await (typeof control === 'string' ? page.keyboard.press(control) : pressPad(page, control));
  }
}

async function shown(page, place) {
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  return (await button(page, new RegExp(`^${place}`)).innerText()).replaceAll('\u00a0', ' ');
}

test('a key in use is swapped, and the page says so', async () => {
  const page = await inSettings();
  await press(page, /^Left, Keyboard/, 'KeyZ');
  expect(await shown(page, 'Left, Keyboard')).toBe('Z');
  expect(await shown(page, 'Turn anticlockwise, Keyboard')).toBe('←');
  await page.getByText('“Turn anticlockwise” is now on ←.').waitFor();
});

test("a second key can be added, but not another action's only one", async () => {
  const page = await inSettings();
  await press(page, 'Add to Left, Keyboard', 'KeyZ');
  await page.getByText('Z is the only control for “Turn anticlockwise”').waitFor();
  await page.keyboard.press('KeyA');
  expect(await shown(page, 'Left, Keyboard')).toBe('←, A');
  await click(page, 'Back');
  await enterAs(page, 'Guest');
  await start(page);
  for (const key of ['KeyA', 'ArrowLeft', 'KeyZ']) {
    await page.keyboard.press(key);
    await frames(page, 2);
  }
  expect(await inputsSoFar(page)).toBe('1:L 1:. 1:L 1:. 1:B 1:.');
});

test('Esc cancels, and can still be bound: to Pause by a press, and to anything by a button', async () => {
  const page = await inSettings();
  await press(page, /^Pause, Keyboard/, 'Escape');
  expect(await shown(page, 'Pause, Keyboard')).toBe('Enter, Esc');
  await press(page, /^Pause, Keyboard/, 'KeyP');
  expect(await shown(page, 'Pause, Keyboard')).toBe('P');
  await press(page, 'Add to Pause, Keyboard', 'Escape');
  expect(await shown(page, 'Pause, Keyboard')).toBe('P, Esc');
  await press(page, /^Retry, Keyboard/, 'Tab', 'Enter');
  expect(await shown(page, 'Retry, Keyboard')).toBe('Esc');
});

test("a pad's back button cancels", async () => {
  const page = await inSettings();
  await press(page, /^Retry, Gamepad/, PAD.B);
  expect(await shown(page, 'Retry, Gamepad')).toBe('Button 11');
  expect(await heading(page, 'Settings').isVisible()).toBe(true);
});

test.each([
  ['Left', 'Right'],
  ['Pause', 'Hide the preview'],
])('with buttons 0 and 1 bound to %s and %s, menus still choose and go back', async (a, b) => {
  const page = await inSettings();
  await press(page, new RegExp(`^${a}, Gamepad`), PAD.A);
  await press(page, new RegExp(`^${b}, Gamepad`));
  await click(page, /^Use Button.1$/);
  expect([await shown(page, `${a}, Gamepad`), await shown(page, `${b}, Gamepad`)]).toEqual([
    'Button 0',
    'Button 1',
  ]);
  await pressPad(page, PAD.B, PAD.A);
  await click(page, /^Guest/);
  await start(page);
  await click(page, 'Pause');
  await button(page, 'Hide the preview').focus();
  await pressPad(page, PAD.A);
  await page.getByRole('button', { name: 'Hide the preview', pressed: true }).waitFor();
  await pressPad(page, PAD.B);
  await running(page);
});

test("no key is both Pause and a player's in a match, not even by a swap", async () => {
  const page = await inSettings();
  await press(page, /^2P Left/, 'Enter');
  await page.getByText('Enter would be both “Pause” and “2P Left”').waitFor();
  await page.keyboard.press('Escape');
  await press(page, /^Pause, Keyboard/, 'KeyS');
  await page.getByText('S would be both “Pause” and “1P Soft drop”').waitFor();
  await page.keyboard.press('KeyP');
  await press(page, /^Left, Keyboard/, 'KeyP');
  await page.getByText('← would be both “Pause” and “2P Left”').waitFor();
  await page.keyboard.press('Escape');
  await press(page, /^2P Left/, 'Enter');
  expect(await shown(page, '2P Left')).toBe('Enter');
});

test("an input method's Shift with no code is Right Shift, and no other such key is bound", async () => {
  const page = await inSettings();
  const send = (type, key) =>
    page.evaluate(([type, key]) => dispatchEvent(new KeyboardEvent(type, { key })), [type, key]);
  await press(page, /^Soft drop, Keyboard/);
  await send('keydown', 'Process');
  await send('keydown', 'Shift');
  await send('keyup', 'Shift');
  expect(await shown(page, 'Soft drop, Keyboard')).toBe('Right Shift');
  await click(page, 'Back');
  await enterAs(page, 'Guest');
  await start(page);
  for (const type of ['keydown', 'keyup']) {
    await send(type, 'Shift');
    await frames(page, 2);
  }
  expect(await inputsSoFar(page)).toBe('2:D 2:.');
});
