import { describe, expect, test } from 'vitest';
import { countFrames } from '../../src/input/inputs.ts';
import {
  button,
  centreOf,
  click,
  countDown,
  enterAs,
  frames,
  heading,
  inGame,
  inputsSoFar,
  lean,
  openGame,
  PAD,
  playOut,
  plugInPad,
  pressPad,
  rehearse,
  resume,
  running,
  start,
} from './game.ts';
import { DESKTOP, PHONE, useApp } from './support.ts';

const app = useApp();

describe('the keyboard', () => {
  test('a short tap counts for one frame, the newer direction wins, and blur releases and pauses', async () => {
    const page = await inGame(app);
    const { keyboard } = page;
    await keyboard.press('KeyZ');
    await frames(page, 2);
    await keyboard.down('ArrowLeft');
    await frames(page, 2);
    await keyboard.down('ArrowRight');
    await frames(page, 2);
    // The releases go to another window, so this page never hears of them.
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    await heading(page, 'Paused').waitFor();
    await frames(page, 30);
    await resume(page);
    await frames(page, 3);
    expect(await inputsSoFar(page)).toBe('1:B 1:. 2:L 2:R 3:.');
  });

  test.each(['Escape', 'Enter'])(
    '%s held down pauses, and its repeats do not resume',
    async (key) => {
      const page = await inGame(app);
      await page.keyboard.down(key);
      await heading(page, 'Paused').waitFor();
      await page.keyboard.down(key);
      await page.keyboard.up(key);
      await frames(page, 30);
      expect(await inputsSoFar(page)).toBe('');
    },
  );

  test('a bound Ctrl is a button like any other, and an unbound Alt still makes shortcuts', async () => {
    const page = await openGame(app);
    await click(page, 'Settings', /^Turn anticlockwise, Keyboard/);
    await page.getByRole('dialog').waitFor();
    await page.keyboard.press('ControlLeft');
    await click(page, 'Back');
    await enterAs(page, 'Guest');
    await start(page);
    for (const keys of ['ControlLeft+ArrowLeft', 'AltLeft+KeyX']) {
      await page.keyboard.press(keys);
      await frames(page, 1);
    }
    expect(await inputsSoFar(page)).toBe('1:LB 1:.');
  });

  test('an input method keeps the arrows and Escape while it composes a name', async () => {
    const page = await openGame(app);
    await click(page, 'Play', 'New profile');
    const field = page.getByRole('textbox');
    const isLeftAlone = (code, isComposing) =>
      field.evaluate(
        (input, key) =>
          input.dispatchEvent(
            new KeyboardEvent('keydown', { ...key, bubbles: true, cancelable: true }),
          ),
        { code, isComposing },
      );
    expect(await isLeftAlone('ArrowDown', true)).toBe(true);
    expect(await isLeftAlone('Escape', true)).toBe(true);
    expect(await isLeftAlone('ArrowDown', false)).toBe(false);
  });

  test('the control that a screen starts on is in view, however low the window', async () => {
    const page = await openGame(app, { viewport: { width: 500, height: 400 } });
    for (const screen of ['Who plays', 'Mode']) {
      await page.keyboard.press('Enter');
      await heading(page, screen).waitFor();
    }
    const { y, height } = await button(page, 'Start').and(page.locator(':focus')).boundingBox();
    expect(y + height).toBeLessThanOrEqual(400);
  });

  test('keys bind by position, show their local label, and can be changed for good', async () => {
    const page = await openGame(app, DESKTOP, () => {
      navigator.keyboard.getLayoutMap = async () =>
        new Map([
          ['KeyZ', 'y'],
          ['KeyQ', 'a'],
        ]);
    });
    await click(page, 'Settings');
    await button(page, 'Turn anticlockwise, Keyboard: Y').waitFor();
    await click(page, /^Left, Keyboard/);
    await page.getByRole('dialog').waitFor();
    await page.keyboard.press('KeyQ');
    await page.reload();
    await enterAs(page, 'Guest');
    await start(page);
    expect(await page.getByRole('region', { name: 'Keys' }).innerText()).toMatch(/^Left\s+A\s/);
    for (const key of ['KeyQ', 'ArrowLeft']) {
      await page.keyboard.press(key);
      await frames(page, 2);
    }
    expect(await inputsSoFar(page)).toBe('1:L 3:.');
  });

  test('arrow keys reach every control of every menu, and Escape goes back', async () => {
    const page = await openGame(app);
    await click(page, 'Play');
    await page.locator('input[type=file]').setInputFiles('fixtures/version-1/export.json');
    await page.getByText('Added 1 profile').waitFor();
    const unreachable = () =>
      page.evaluate(() => {
        const reached = new Set([document.activeElement]);
        for (const control of reached) {
          for (const code of ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight']) {
            control.focus();
            dispatchEvent(new KeyboardEvent('keydown', { code }));
            dispatchEvent(new KeyboardEvent('keyup', { code }));
            reached.add(document.activeElement);
          }
        }
        return [...document.querySelectorAll('button, a')]
          .filter((control) => !reached.has(control))
          .map((control) => control.outerHTML);
      });
    for (const step of [
      /^コンピュータ/,
      /^Grand Master/,
      'Records',
      'Tetris DX',
      'Back',
      'Settings',
    ]) {
      expect(await unreachable()).toEqual([]);
      await button(page, step).first().focus();
      await page.keyboard.press('Enter');
    }
    expect(await unreachable()).toEqual([]);
    for (const screen of [
      heading(page, 'Mode'),
      heading(page, 'Who plays'),
      button(page, 'Play'),
    ]) {
      await page.keyboard.press('Escape');
      await screen.waitFor();
    }
    expect(await unreachable()).toEqual([]);
    expect(await page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle)).toBe(
      'solid',
    );
  });
});

test('a gamepad names a profile, binds an axis, plays and pauses', async () => {
  const page = await openGame(app, DESKTOP, plugInPad);
  const { A, B, START, UP, DOWN } = PAD;
  const press = (...indices) => pressPad(page, ...indices);

  await press(A, DOWN, A, DOWN, A, A, ...Array(6).fill(DOWN), A);
  await heading(page, 'Mode').waitFor();
  expect(await page.locator('header bdi').textContent()).toBe('AA');

  await button(page, 'Settings').focus();
  await press(A);
  await button(page, /^Left, Gamepad/).focus();
  await press(A);
  await lean(page, 4, -1);
  await lean(page, 4, 0);
  await button(page, /^Left, Gamepad: Axis.4−$/).waitFor();
  await press(UP, B, UP, START);
  await running(page);
  await frames(page, 45);
  await lean(page, 4, -1);
  await press(B);
  await frames(page, 2);
  await press(START);
  await heading(page, 'Paused').waitFor();
  await lean(page, 4, 0);
  // The button that chooses Resume must not also turn the piece.
  await press(A);
  await countDown(page);
  await frames(page, 1);
  expect(await inputsSoFar(page)).toBe('1:LA 1:L 1:.');
});

test('touch moves and turns together, and sliding off or a cancelled touch releases', async () => {
  const page = await inGame(app, PHONE, undefined, /^Grand Master/);
  const session = await page.context().newCDPSession(page);
  const on = async (action, id) => ({
    ...(await centreOf(page.locator(`[data-action=${action}]`))),
    id,
  });
  const touch = async (type, event, ...touchPoints) => {
    await page.evaluate((event) => {
      window.arrived = new Promise((resolve) =>
        addEventListener(event, () => resolve(), { once: true }),
      );
    }, event);
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await page.evaluate(() => arrived);
    await frames(page, 1, 59.84);
  };
  await touch('touchStart', 'pointerdown', await on('left', 0));
  await touch('touchStart', 'pointerdown', await on('left', 0), await on('clockwise', 1));
  await touch('touchMove', 'pointermove', await on('right', 0), await on('clockwise', 1));
  await touch('touchMove', 'pointermove', await on('right', 0), await on('third', 1));
  await touch('touchMove', 'pointermove', { x: 180, y: 200, id: 0 }, await on('third', 1));
  await touch('touchCancel', 'pointercancel');
  await button(page, 'Pause').tap();
  await heading(page, 'Paused').waitFor();
  expect(await inputsSoFar(page)).toBe('1:L 1:LB 1:RB 1:RC 1:C 1:.');
});

test('Pause and Resume take a tap while another finger is down', async () => {
  const page = await inGame(app, PHONE);
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const thumb = { ...(await centreOf(page.locator('[data-action=left]'))), id: 0 };
  await touch('touchStart', thumb);
  const tap = async (name) => {
    const finger = { ...(await centreOf(button(page, name))), id: 1 };
    await touch('touchStart', thumb, finger);
    await touch('touchEnd', finger);
  };
  await tap('Pause');
  await heading(page, 'Paused').waitFor();
  await tap('Resume');
  await countDown(page);
  await frames(page, 2);
  await touch('touchEnd');
  expect(await inputsSoFar(page)).toBe('2:L');
});

test('releasing Cmd releases the keys that were let go under it, and no pad button', async () => {
  const page = await inGame(app, DESKTOP, plugInPad);
  await page.keyboard.down('ArrowLeft');
  await lean(page, 1, 1);
  await frames(page, 2);
  await page.keyboard.press('MetaLeft');
  await frames(page, 2);
  expect(await inputsSoFar(page)).toBe('2:LD 2:D');
});

test('the keyboard plays on where asking for gamepads throws', async () => {
  const page = await inGame(app, DESKTOP, () => {
    navigator.getGamepads = () => {
      throw new DOMException('Disallowed by permissions policy', 'SecurityError');
    };
  });
  await page.keyboard.press('KeyX');
  await frames(page, 3);
  expect(await inputsSoFar(page)).toBe('1:A 2:.');
});

test('a hat plays at once, and its directions and a trigger that rests at −1 can be bound', async () => {
  const page = await openGame(
    app,
    DESKTOP,
    `() => { (${plugInPad})(); pad.axes[6] = -1; pad.axes[9] = 9 / 7; }`,
  );
  const [REST, RIGHT, DOWN, DOWN_LEFT] = [9, -3, 1, 3].map((sevenths) => sevenths / 7);
  await click(page, 'Settings', /^Turn clockwise, Gamepad/);
  await lean(page, 6, -1, 1, -1);
  await button(page, /^Turn clockwise, Gamepad: Axis.6\+$/).waitFor();
  await click(page, /^Right, Gamepad/);
  await lean(page, 9, RIGHT, REST);
  await button(page, /^Right, Gamepad: Hat.→$/).waitFor();
  await click(page, 'Back');
  await enterAs(page, 'Guest');
  await start(page);
  for (const [axis, value] of [
    [9, RIGHT],
    [9, DOWN],
    [9, DOWN_LEFT],
    [9, REST],
    [6, 1],
    [6, -1],
  ]) {
    await lean(page, axis, value);
    await frames(page, 1);
  }
  expect(await inputsSoFar(page)).toBe('1:R 1:D 1:LD 1:. 1:A 1:.');
});

describe('the wake lock', () => {
  test('is held while a game runs, and at no other time', async () => {
    const page = await inGame(app, DESKTOP, () => {
      window.locks = 0;
      navigator.wakeLock.request = async (type) => {
        if (type === 'screen') window.locks++;
        return { release: async () => window.locks-- };
      };
    });
    const locks = () => page.evaluate(() => window.locks);
    expect(await locks()).toBe(1);
    await click(page, 'Pause');
    expect(await locks()).toBe(0);
    await resume(page);
    expect(await locks()).toBe(1);
    await playOut(page, rehearse({}, { lines: 0 }));
    expect(await locks()).toBe(0);
  });

  test('may be refused', async () => {
    const page = await inGame(app, DESKTOP, () => {
      navigator.wakeLock.request = () => Promise.reject(new DOMException('', 'NotAllowedError'));
    });
    await frames(page, 3);
    expect(await inputsSoFar(page)).toBe('3:.');
  });
});

test.each([30, 144])('ten seconds at %i Hz are 597 frames', async (hertz) => {
  const page = await inGame(app);
  await frames(page, hertz * 10, hertz);
  expect(countFrames(await inputsSoFar(page))).toBe(597);
});

test("a phone's back gesture pauses a game, and steps back through the menus", async () => {
  const page = await inGame(app, PHONE);
  const back = async (screen) => {
    await page.evaluate(() => history.back());
    await screen.waitFor();
  };
  await back(heading(page, 'Paused'));
  await click(page, 'Quit without counting');
  await heading(page, 'Mode').waitFor();
  await back(heading(page, 'Who plays'));
  await back(button(page, 'Play'));
});
