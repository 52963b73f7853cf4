import { describe, expect, test } from 'vitest';
import { Button } from '../../src/engine/button.ts';
import { makeFumen } from '../../src/formats/fumen.ts';
import { makeLink } from '../../src/formats/link.ts';
import { createGame } from '../../src/index.ts';
import { makeInputs, parseInputs } from '../../src/input/inputs.ts';
import { resolveReplay } from '../../src/replay/replay.ts';
import { END_FRAMES, READY_FRAMES, VERDICT_FRAMES } from '../../src/web/game/play/session.ts';
import { DRILLS } from '../../src/web/game/practice/drills.ts';
import {
  button,
  click,
  enterAs,
  focused,
  frames,
  heading,
  hurry,
  idle,
  inGame,
  openGame,
  PAD,
  playOut,
  plugInPad,
  pressPad,
  rehearse,
  replaySoFar,
  resultReplay,
  running,
  SEED,
  start,
  stored,
  tabFrom,
  text,
  type,
} from './game.ts';
import { cursor, eventually, linkTo, newsAfter, openStill } from './lab-support.ts';
import { axeViolations, DESKTOP, PHONE, useApp } from './support.ts';

const app = useApp();

const lost = rehearse({}, { lines: 0 });

async function inPractice(options = DESKTOP, ...choices) {
  const page = await openGame(app, options);
  await enterAs(page, 'Guest');
  await click(page, ...choices, 'Practice');
  await heading(page, 'Practice').waitFor();
  return page;
}

/** Plays one DX button mask a frame on the pad's default controls. */
function playOnPad(page, masks) {
  const { Left, Right, Down, A, B } = Button;
  return page.evaluate(
    ([masks, controls]) => {
      for (const mask of [...masks, 0]) {
        for (const [index, bit] of Object.entries(controls))
          pad.buttons[index].pressed = (mask & bit) !== 0;
        refreshBy((1000 * 70224) / 4194304);
      }
    },
    [masks, { 14: Left, 15: Right, 13: Down, 1: A, 0: B }],
  );
}

const PAD_CONTROLS = { ...PAD, LEFT: 14, RIGHT: 15 };
const KEYS = {
  A: 'Enter',
  STICK: 'r',
  UP: 'ArrowUp',
  DOWN: 'ArrowDown',
  LEFT: 'ArrowLeft',
  RIGHT: 'ArrowRight',
};
const DEVICES = {
  keys: { press: (page, control) => page.keyboard.press(KEYS[control]), play: type },
  pad: { press: (page, control) => pressPad(page, PAD_CONTROLS[control]), play: playOnPad },
};

describe.each(Object.keys(DEVICES))('by %s', (device) => {
  const { press, play } = DEVICES[device];
  async function choose(page, way, name) {
    for (let step = 0; step < 8 && (await focused(page)) !== name; step++) await press(page, way);
    expect(await focused(page)).toBe(name);
    await press(page, 'A');
  }

  test('a drill is failed, retried with one press and passed, and nothing is stored', async () => {
    const page = await openGame(app, DESKTOP, plugInPad);
    await enterAs(page, 'Guest');
    await choose(page, 'DOWN', 'Practice');
    await heading(page, 'Practice').waitFor();
    await press(page, 'A');
    await page.getByText('Climb 8 rows').waitFor();
    await press(page, 'A');
    await running(page);
    expect(await text(page)).toContain('Practice, not counted');
    await play(page, idle(300));
    await page.getByText('The piece locked before it reached the outline.').waitFor();

    await press(page, 'STICK');
    await running(page);
    const solution = parseInputs(DRILLS[0].drills[0].drill.solution);
    await play(page, [...idle(READY_FRAMES), ...solution, ...idle(VERDICT_FRAMES + 1)]);
    await page.getByText('8 rows in 4.0 seconds.').waitFor();
    await choose(page, 'DOWN', 'Next drill');
    await page.getByText('Climb the wall: J').waitFor();
    expect(await stored(page)).toEqual({});
  });

  test('a game is played again with the same pieces, and only the first one counts', async () => {
    const page = await inGame(app, DESKTOP, plugInPad);
    await playOut(page, lost);
    await page.getByText('Your best').waitFor();
    expect(await text(page)).toContain(`Seed ${SEED}`);
    const [first, kept] = [await resultReplay(page), await stored(page)];
    // A fresh game would now get other pieces.
    await page.evaluate(() => {
      crypto.getRandomValues = (array) => array.map(() => 1 + Math.random() * 200);
    });

    await button(page, /^Retry/).focus();
    await choose(page, 'DOWN', 'Practise the same pieces');
    await running(page);
    await play(page, [...idle(READY_FRAMES), ...lost.masks, ...idle(END_FRAMES + 1)]);
    await heading(page, 'Result').waitFor();
    expect(await text(page)).toContain('Practice never counts towards power or records.');
    expect(await resultReplay(page)).toEqual(first);
    expect(await stored(page)).toEqual(kept);

    await press(page, 'STICK');
    await running(page);
    expect((await replaySoFar(page)).seed).toBe(SEED);
  });
});

test('a drill at 20G shows its solution, and is passed by it', async () => {
  const { name, drill } = DRILLS[2].drills[1];
  const page = await inPractice();
  await click(page, name, 'Show the solution');
  await button(page, 'Try it').waitFor();
  await frames(page, 40);
  await eventually(() => page.locator('.faces .lit').allInnerTexts()).toEqual(['B']);
  await click(page, 'Try it');
  await running(page);
  await type(page, [...parseInputs(drill.solution), ...idle(VERDICT_FRAMES + 1)], 'tgm1');
  await page.getByText('Only initial rotation gets the piece there.').waitFor();
});

test('mashing at the end of a drill presses nothing on its result', async () => {
  const page = await inPractice();
  await click(page, 'Infinity: Level 9', /^Start/);
  await running(page);
  await hurry(page);
  await frames(page, 300);
  await page.getByText('The piece locked after 0.5 seconds.').waitFor();
  for (const key of ['Enter', 'Space', 'Escape']) await page.keyboard.press(key);
  expect(await text(page)).toContain('The piece locked after');
});

test('R starts a drill again at once, and leaves no control ignored', async () => {
  const page = await inPractice();
  await click(page, 'Infinity: Level 9', /^Start/);
  await running(page);
  await hurry(page);
  await frames(page, 300);
  await page.getByText('The piece locked after').waitFor();
  await page.keyboard.press('r');
  await running(page);
  await page.keyboard.press('Escape');
  await heading(page, 'Paused').waitFor();
});

describe('taking a piece back', () => {
  const upTo = (lock) => lost.masks.slice(0, lost.locks.at(lock));

  test.each([
    ['a key', DESKTOP, (page) => page.keyboard.press('Backspace')],
    ['a pad', DESKTOP, (page) => pressPad(page, PAD.SHOULDER)],
    ['a finger', PHONE, (page) => button(page, 'Take back').tap()],
  ])('by %s goes back one piece a press, and play goes on', async (_, device, takeBack) => {
    const page = await inGame(app, device, plugInPad);
    await playOut(page, lost);
    await click(page, 'Practise the same pieces');
    await running(page);
    await type(page, [...idle(READY_FRAMES), ...upTo(3), ...idle(20)]);
    for (let press = 0; press < 2; press++) await takeBack(page);
    await running(page);
    await type(page, [...idle(READY_FRAMES), Button.Left]);
    expect((await replaySoFar(page)).inputs).toBe(makeInputs([...upTo(1), Button.Left]));
    await click(page, 'Retry');
    expect((await replaySoFar(page)).inputs).toBe('');
  });

  test('undoes a top-out from its result, and does nothing in a game that counts', async () => {
    const page = await inGame(app);
    const cut = lost.masks.indexOf(0, lost.locks[1]) + 1;
    await type(page, lost.masks.slice(0, cut));
    await page.keyboard.press('Backspace');
    await playOut(page, { masks: lost.masks.slice(cut) });
    expect((await resultReplay(page)).inputs).toBe(makeInputs(lost.masks));
    await click(page, 'Practise the same pieces');
    await running(page);
    await type(page, [...idle(READY_FRAMES), ...lost.masks, ...idle(END_FRAMES + 1)]);
    await heading(page, 'Result').waitFor();
    await page.keyboard.press('Backspace');
    await running(page);
    // The last piece that locked left no room for the next.
    expect((await replaySoFar(page)).inputs).toBe(makeInputs(upTo(-2)));
  });
});

test('a typed seed is checked, and played in the chosen mode', async () => {
  const page = await inPractice(DESKTOP, /^Ultra/, '3');
  for (const bad of ['4294967296', '-1', '1e3']) {
    await page.getByLabel('Seed').fill(bad);
    await click(page, 'Play this seed');
    expect(await page.getByRole('alert').innerText()).toContain('from 0 to 4294967295');
  }
  await page.getByLabel('Seed').fill('Seed 4,294,967,295 ');
  await page.keyboard.press('Enter');
  await running(page);
  await frames(page, 2000);
  expect(await replaySoFar(page)).toMatchObject({ mode: 'ultra', level: 3, seed: 4294967295 });
  expect(await button(page, 'Suspend and leave').count()).toBe(0);
  await click(page, 'Leave the practice');
  await heading(page, 'Practice').waitFor();
  expect(await stored(page)).toEqual({});
});

test('a fumen is played on its floor at the chosen level, and a wrong text is refused', async () => {
  const page = await inPractice(DESKTOP, '9');
  const field = page.getByLabel('A fumen, or a link of the lab');
  await field.fill('hello');
  await click(page, 'Play it');
  expect(await page.getByRole('alert').innerText()).toContain('is not a replay');
  const board = ['XXXXXXXXX.'];
  const floor = { mode: '40lines', height: 2 };
  await field.fill(makeFumen('dx', createGame({ ...floor, start: { board } }).view(), 'IT'));
  await click(page, 'Play it');
  await running(page);
  expect(await replaySoFar(page)).toMatchObject({
    ...floor,
    level: 9,
    start: { board, pieces: 'IT' },
  });
});

test('the buttons and timers show once switched on, and after a reload', async () => {
  const page = await inGame(app);
  const display = page.getByRole('region', { name: 'Buttons' });
  expect(await display.count()).toBe(0);
  await click(page, 'Pause', 'Settings', 'Shown');
  await page.reload();
  await enterAs(page, 'Guest');
  await start(page);
  await page.keyboard.down('ArrowLeft');
  await frames(page, 5);
  await eventually(() => display.textContent()).toMatch(/Shift 4\/9Lock 0\/56/);
  expect(await display.locator('.lit').allInnerTexts()).toEqual(['←']);
});

test("the lab's frame plays in the game, and its link says where it opens", async () => {
  const lab = await openStill(app, linkTo({ rules: 'tgm1', seed: 5, inputs: '200:. 50:L' }, 210));
  await eventually(() => cursor(lab)).toBe(210);
  expect(await newsAfter(lab, () => click(lab, 'Copy link'))).toContain(
    'opens only on this computer',
  );
  const page = await tabFrom(lab, 'Practise');
  await running(page);
  expect(await replaySoFar(page)).toMatchObject({ rules: 'tgm1', seed: 5, inputs: '200:. 10:L' });
});

test('a link that is cut off, or whose game is over, says so', async () => {
  const replay = resolveReplay({ seed: SEED, inputs: makeInputs(lost.masks) });
  const link = makeLink({ replay, at: lost.masks.length });
  for (const [hash, problem] of [
    [link.slice(0, -20), 'cut off'],
    [link, 'The game is over at that frame'],
  ]) {
    const page = await app.open(hash);
    expect(await page.getByRole('alert').innerText()).toContain(problem);
  }
});

test('on a phone the practice screens fit, and are accessible', async () => {
  const page = await inPractice(PHONE);
  const look = async () => {
    expect(await axeViolations(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
      PHONE.viewport.width,
    );
  };
  await look();
  await click(page, 'Shown', 'Initial rotation: I');
  await heading(page, 'Drill').waitFor();
  await look();
  await click(page, 'Show the solution');
  await button(page, 'Try it').waitFor();
  await look();
  await click(page, 'Try it');
  await running(page);
  await look();
});

test('a screen whose script cannot be fetched says so, and leads back', async () => {
  const page = await openGame(app);
  await enterAs(page, 'Guest');
  await page.route('**/*.js', (request) => request.abort());
  await click(page, 'Practice');
  await page.getByText('could not be loaded').waitFor();
  await click(page, 'Back');
  await heading(page, 'Mode').waitFor();
});
