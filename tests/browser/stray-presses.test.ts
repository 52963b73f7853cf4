import { describe, expect, test } from 'vitest';
import { makeInputs } from '../../src/index.ts';
import {
  MASH_MILLISECONDS,
  REPEAT_MILLISECONDS,
} from '../../src/web/shared/input/stray-presses.ts';
import {
  button,
  centreOf,
  click,
  countDown,
  enterAs,
  frames,
  heading,
  hurry,
  inGame,
  inputsSoFar,
  openGame,
  PAD,
  playOut,
  plugInPad,
  pressPad,
  rehearse,
  running,
  start,
  stored,
  type,
  wait,
} from './game.ts';
import { axeViolations, DESKTOP, PHONE, useApp } from './support.ts';

const app = useApp();
const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 560 } };
const TABLET = { ...PHONE, viewport: { width: 820, height: 1180 } };
const OPENING = rehearse({}, { limit: 900 });

/** The heading of the open dialog, or else of the screen. */
const showing = (page) =>
  page.evaluate(
    () => (document.querySelector('dialog[open] h2') ?? document.querySelector('h1')).textContent,
  );

/** Plays until so many pieces have locked, and gives the inputs. */
async function lockPieces(page, pieces) {
  const masks = OPENING.masks.slice(0, OPENING.locks[pieces - 1]);
  await type(page, masks);
  return makeInputs(masks);
}

async function bindRetry(page, control) {
  const isKey = typeof control === 'string';
  await click(page, 'Settings', isKey ? /^Retry, Keyboard/ : /^Retry, Gamepad/);
  await press(page, control);
  await click(page, 'Back');
}

async function press(page, ...controls) {
  for (const control of controls) {
    await (typeof control === 'string' ? page.keyboard.press(control) : pressPad(page, control));
  }
}

describe('a new dialog or screen', () => {
  test('ignores the rest of a burst of clicks, wherever they land', async () => {
    const page = await openGame(app, { viewport: { width: 1440, height: 790 } });
    await enterAs(page, 'Ada', true);
    await click(page, 'Records');
    await hurry(page);
    await click(page, 'Delete profile');
    const { x, y } = await centreOf(button(page, 'Delete for good'));
    for (let clicks = 0; clicks < 3; clicks++) {
      await wait(page, REPEAT_MILLISECONDS - 1);
      await page.mouse.click(x, y);
    }
    expect(Object.keys(await stored(page))).toHaveLength(1);
    expect(await page.locator(':focus').textContent()).toBe('Keep');
    await wait(page, REPEAT_MILLISECONDS);
    await page.mouse.click(x, y);
    await heading(page, 'Who plays').waitFor();
    expect(await stored(page)).toEqual({});
  });

  test('ignores a click that began too early, however long it is held', async () => {
    const page = await openGame(app);
    await hurry(page);
    await click(page, 'Play');
    const { x, y } = await centreOf(button(page, /^Guest/));
    await page.mouse.move(x, y);
    await page.mouse.down();
    await wait(page, REPEAT_MILLISECONDS);
    await page.mouse.up();
    expect(await showing(page)).toBe('Who plays');
  });

  test('ignores the second tap on Resume', async () => {
    const page = await inGame(app, TABLET);
    const inputs = await lockPieces(page, 2);
    await click(page, 'Pause', 'Suspend and leave');
    await heading(page, 'Mode').waitFor();
    await page.reload();
    await hurry(page);
    await button(page, /^Resume/).tap();
    const { x, y } = await centreOf(button(page, 'Quit without counting'));
    await page.touchscreen.tap(x, y);
    await wait(page, REPEAT_MILLISECONDS);
    expect(await showing(page)).toBe('Paused');
    expect(await inputsSoFar(page)).toBe(inputs);
  });

  test.each([
    ['key', 'Enter', 'ArrowDown'],
    ['key', 'Space', 'ArrowDown'],
    ['pad button', PAD.A, PAD.DOWN],
  ])('ignores a second press of the %s %s, but no other control', async (_, choose, down) => {
    const page = await openGame(app, DESKTOP, plugInPad);
    await hurry(page);
    await press(page, choose, choose);
    expect(await showing(page)).toBe('Who plays');
    await press(page, down, choose, choose);
    expect(await showing(page)).toBe('New profile');
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  test('answers again by itself, on the real clock', async () => {
    const page = await app.open();
    await click(page, 'Play', /^Guest/, 'Back', 'Back', 'Settings');
    expect(await showing(page)).toBe('Settings');
  });

  test('lets the touch buttons play at once after Resume', async () => {
    const page = await inGame(app, PHONE);
    await click(page, 'Pause');
    await hurry(page);
    await button(page, 'Resume').tap();
    await countDown(page);
    await page.locator('[data-action=right]').tap();
    await frames(page, 1);
    await click(page, 'Pause');
    await wait(page, REPEAT_MILLISECONDS);
    expect(await inputsSoFar(page)).toBe('1:R');
  });
});

describe('a game with progress', () => {
  async function expectKept(page, question, inputs) {
    expect(await showing(page)).toBe(question);
    await page.keyboard.press('Enter');
    expect(await showing(page)).toBe('Paused');
    expect(await inputsSoFar(page)).toBe(inputs);
    expect(Object.values(await stored(page))[0].replay.inputs).toBe(inputs);
  }

  test('survives a tap where ▶ was, and goes when that is confirmed', async () => {
    const page = await inGame(app, SMALL_PHONE);
    const { x, y } = await centreOf(page.locator('[data-action=right]'));
    const inputs = await lockPieces(page, 1);
    await button(page, 'Pause').tap();
    await heading(page, 'Paused').waitFor();
    await page.touchscreen.tap(x, y);
    await heading(page, 'Quit').waitFor();
    await page.touchscreen.tap(x, y);
    expect(await axeViolations(page)).toEqual([]);
    await click(page, 'Keep it');
    expect(await inputsSoFar(page)).toBe(inputs);
    await click(page, 'Quit without counting', 'Discard and quit');
    await heading(page, 'Mode').waitFor();
    expect(await stored(page)).toEqual({});
  });

  test.each([
    ['Enter, ↓, Enter', 1, ['Enter', 'ArrowDown', 'Enter']],
    ['R while paused', 1, ['Escape', 'KeyR']],
    ['R after its opening', 10, ['KeyR']],
    ["a stick's click after its opening", 10, [PAD.STICK]],
  ])('survives %s', async (_, pieces, controls) => {
    const page = await inGame(app, DESKTOP, plugInPad);
    const inputs = await lockPieces(page, pieces);
    await press(page, ...controls);
    await expectKept(page, 'Retry', inputs);
  });

  test('is retried by a second R, but not by a bounce of the first', async () => {
    const page = await inGame(app);
    await lockPieces(page, 10);
    await hurry(page);
    await press(page, 'KeyR', 'KeyR');
    expect(Object.keys(await stored(page))).toHaveLength(1);
    await wait(page, REPEAT_MILLISECONDS);
    await press(page, 'KeyR');
    await running(page);
    expect(await stored(page)).toEqual({});
  });

  test.each(['ArrowDown', PAD.DOWN])(
    'is safe in menus when Retry is bound to %s',
    async (control) => {
      const page = await openGame(app, DESKTOP, plugInPad);
      await bindRetry(page, control);
      await enterAs(page, 'Guest');
      await start(page);
      await frames(page, 1200);
      await click(page, 'Pause');
      await press(page, control);
      expect([await showing(page), await page.locator(':focus').textContent()]).toEqual([
        'Paused',
        'Retry',
      ]);
      expect(await inputsSoFar(page)).toBe('1200:.');
    },
  );
});

describe('a result', () => {
  const MASHED = ['KeyX', 'Enter', 'Space', 'KeyR', 'Escape', 'ArrowDown', PAD.A, PAD.B, PAD.STICK];

  async function mash(page) {
    for (const control of MASHED) {
      await wait(page, MASH_MILLISECONDS - 1);
      await press(page, control);
    }
    const { x, y } = await centreOf(page.getByRole('button').last());
    await page.mouse.click(x, y);
  }

  test('stays while buttons are mashed, from the top-out through the celebration', async () => {
    const page = await inGame(app, DESKTOP, plugInPad, '9');
    await type(page, rehearse({ level: 9 }, { lines: 12 }).masks);
    await hurry(page);
    await mash(page);
    await playOut(page, { masks: [] });
    await mash(page);
    expect(await showing(page)).toBe('NEW RECORD!');
    await wait(page, MASH_MILLISECONDS);
    await press(page, 'KeyZ');
    await mash(page);
    expect(await showing(page)).toBe('Result');
    await wait(page, MASH_MILLISECONDS);
    await press(page, 'Enter');
    await running(page);
  });

  test.each(['Space', 'Enter'])('stays when %s is held from before it', async (key) => {
    const page = await inGame(app);
    await type(page, rehearse({}, { lines: 0 }).masks);
    await page.keyboard.down(key);
    await playOut(page, { masks: [] });
    await page.keyboard.down(key);
    await page.keyboard.up(key);
    await click(page, 'Watch');
    await heading(page, 'Marathon Replay').waitFor();
  });

  test('is still there after Records, and a replay watched from them', async () => {
    const page = await inGame(app);
    await playOut(page, rehearse({}, { lines: 0 }));
    await page.getByText('Your best').waitFor();
    const result = await page.getByRole('main').innerText();
    await click(page, 'Records', /^Watch/, 'Back', 'Back');
    await page.getByText('Your best').waitFor();
    expect(await page.getByRole('main').innerText()).toBe(result);
  });
});
