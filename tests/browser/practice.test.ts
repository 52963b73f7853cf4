import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Button } from '../../src/engine/button.ts';
import { makeFumen } from '../../src/formats/fumen.ts';
import { makeLink, parseLink } from '../../src/formats/link.ts';
import { createGame, parseReplay } from '../../src/index.ts';
import { makeInputs, parseInputs } from '../../src/input/inputs.ts';
import { gameAt } from '../../src/input/play.ts';
import { resolveReplay } from '../../src/replay/replay.ts';
import { grouped, preciseTime } from '../../src/text/numbers.ts';
import { END_FRAMES, READY_FRAMES, VERDICT_FRAMES } from '../../src/web/game/play/session.ts';
import { DRILLS } from '../../src/web/game/practice/drills.ts';
import { lossesOf } from '../../src/web/game/review/losses.ts';
import {
  button,
  click,
  enterAs,
  frames,
  heading,
  hurry,
  inGame,
  openGame,
  openWithStored,
  PAD,
  playOut,
  plugInPad,
  pressPad,
  rehearse,
  replaySoFar,
  running,
  SEED,
  start,
  stored,
  storedSample,
  toResults,
  type,
} from './game.ts';
import { cursor, eventually, linkTo, newsAfter, openStill } from './lab-support.ts';
import { axeViolations, DESKTOP, downloaded, PHONE, useApp } from './support.ts';

const app = useApp();

const idle = (count) => Array(count).fill(0);
const text = (page) => page.getByRole('main').innerText();
const focused = (page) =>
  page.evaluate(
    () => document.activeElement.ariaLabel ?? document.activeElement.textContent.trim(),
  );
const lost = rehearse({}, { lines: 0 });

const resultReplay = async (page) =>
  parseReplay(readFileSync(await downloaded(page, () => click(page, 'Download replay'))));

/** The tab that a button opens. */
async function tabFrom(page, name) {
  const [tab] = await Promise.all([page.context().waitForEvent('page'), click(page, name)]);
  await tab.waitForLoadState();
  return tab;
}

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

test('splits stand against the best game, in play and on the result', async () => {
  const page = await inGame(app, DESKTOP, undefined, /^40 Lines/);
  const full = rehearse({ mode: '40lines' });
  await playOut(page, full);
  await toResults(page);
  await page.getByText('Your best').waitFor();
  const table = page.getByRole('table', { name: 'Splits' });
  const rows = () =>
    table
      .locator('tbody tr')
      .evaluateAll((found) =>
        found.map((row) => [...row.cells].map((cell) => cell.textContent.trim())),
      );
  const best = await rows();
  expect(best.map((row) => [row[0], row.length])).toEqual(
    [10, 20, 30, 40].map((lines) => [`${lines} lines`, 2]),
  );

  await click(page, /^Retry/);
  await running(page);
  const second = rehearse({ mode: '40lines' }, { lines: 10 });
  await type(page, [...idle(READY_FRAMES), ...second.masks.slice(0, -1)]);
  const first = ['10 lines', best[0][1], best[0][1], '±0.00'];
  await eventually(rows).toEqual([first, ['20 lines', '–', best[1][1], '']]);
  await playOut(page, { masks: second.masks.slice(-1) });
  await toResults(page);
  await eventually(async () => (await rows())[0]).toEqual(first);
  expect((await rows())[1][0]).toBe(`${second.view.lines} lines unfinished`);
});

test('the frames lost are found in a worker, and the worst piece opens in the lab', async () => {
  const page = await inGame(app);
  const masks = [...idle(100), ...lost.masks, ...lost.masks];
  await playOut(page, { masks });
  const replay = await resultReplay(page);
  const losses = [...lossesOf({ replay, from: 0, tap: 1 })];
  const worst = losses.reduce((a, b) => (b.lost > a.lost ? b : a));
  const number = losses.indexOf(worst) + 1;
  // With four cores, three workers share the pieces.
  await page.evaluate(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 4 }));
  await Promise.all([page.waitForEvent('worker'), click(page, 'Frames lost')]);
  await heading(page, 'The worst pieces').waitFor();
  const total = losses.reduce((sum, loss) => sum + loss.lost, 0);
  expect(await text(page)).toContain(preciseTime(total));
  expect(await page.getByRole('listitem').first().innerText()).toMatch(
    new RegExp(`^${worst.lost} frames\\s+Piece ${number}, ${worst.piece}`),
  );
  expect(await axeViolations(page)).toEqual([]);
  const lab = await tabFrom(page, `Fastest: piece ${number} in the lab`);
  const link = parseLink(lab.url());
  expect([link.at, gameAt(link.replay, 'last').frame]).toEqual([worst.from, worst.to - worst.lost]);

  await page.getByText('Presses (finesse)').click();
  const extra = [...lossesOf({ replay, from: 0, tap: 1, fewest: 'presses' })];
  const sum = extra.reduce((presses, loss) => presses + loss.lost, 0);
  const perfect = extra.filter((loss) => loss.lost === 0).length;
  await eventually(() => text(page)).toMatch(
    new RegExp(`Extra presses\\s+${sum}\\s[^]*${perfect} of ${extra.length}`, 'i'),
  );
});

test('Watch seeks and steps, opens its frame in the lab, and is practised from', async () => {
  const page = await inGame(app);
  await playOut(page, lost);
  expect(parseLink((await tabFrom(page, 'Open in the lab')).url()).replay.inputs).toBe(
    makeInputs(lost.masks),
  );
  const shows = (frame) => page.getByText(`Frame ${grouped(frame)} of`).waitFor();
  await click(page, 'Watch', 'Next piece', 'Next piece');
  await shows(lost.locks[0] + 4);
  const timeline = page.getByLabel('Timeline');
  await timeline.fill('100');
  await click(page, 'Step forward', 'Step forward', 'Step back');
  await frames(page, 10);
  await shows(101);
  await timeline.press('ArrowRight');
  const at = 101 + Math.ceil(lost.masks.length / 50);
  await shows(at);
  const lab = await tabFrom(page, 'Open in the lab');
  await eventually(() => cursor(lab)).toBe(at);
  await lab.close();

  await click(page, 'Practise from here');
  await running(page);
  await frames(page, 500);
  await page.keyboard.press('r');
  await running(page);
  await type(page, [...idle(READY_FRAMES), Button.Left]);
  expect((await replaySoFar(page)).inputs).toBe(
    makeInputs([...lost.masks.slice(0, at), Button.Left]),
  );
  await click(page, 'Leave the practice');
  await shows(at);
  await timeline.fill(String(lost.masks.length));
  await eventually(() => button(page, 'Practise from here').isDisabled()).toBe(true);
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

test('Back returns to the same tab and scroll position', async () => {
  const page = await openWithStored(app, storedSample(1), {
    viewport: { width: 800, height: 300 },
  });
  await click(page, 'Play');
  await page.locator('.profile').first().click();
  await click(page, /^Marathon/, 'Records', 'Grand Master');
  const watch = button(page, /^Watch Grand Master/).last();
  await watch.scrollIntoViewIfNeeded();
  const top = await page.evaluate(() => scrollY);
  expect(top).toBeGreaterThan(0);
  await watch.click();
  await page.getByLabel('Timeline').waitFor();
  await click(page, 'Back');
  await watch.waitFor();
  expect(await page.evaluate(() => scrollY)).toBe(top);
  expect(await focused(page)).toMatch(/^Watch Grand Master/);
});

test('a profile is renamed and deleted where it is chosen', async () => {
  const page = await openGame(app);
  await enterAs(page, 'Ada', true);
  await click(page, 'Back', 'Rename Ada');
  await page.getByLabel('Name', { exact: true }).fill('Bo');
  await click(page, 'Save', 'Delete Bo', 'Delete for good');
  await button(page, 'Delete Bo').waitFor({ state: 'detached' });
  expect(await stored(page)).toEqual({});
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
