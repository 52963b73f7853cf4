import { expect, onTestFinished, test } from 'vitest';
import { makeLink } from '../../src/formats/link.ts';
import { gameAt } from '../../src/input/play.ts';
import { parseReplay } from '../../src/replay/replay.ts';
import { grouped, preciseTime } from '../../src/text/numbers.ts';
import { storedRecords } from './game.ts';
import { eventually } from './lab-support.ts';
import { openFirefox, openWebKit } from './other-browsers.ts';
import { serve } from './support.ts';

const HOLD_LEFT = { type: 'keyDown', value: '\ue012' };

/** Presses the button whose words begin so, and tells whether there is one. It runs in the page. */
function press(words) {
  const buttons = [...document.querySelectorAll('button')];
  const found = buttons.find(({ textContent }) => textContent.startsWith(words));
  found?.click();
  return found !== undefined;
}

test.each([
  ['Firefox', openFirefox],
  ['WebKit', openWebKit],
])('%s plays a game, keeps its record, and matches it with the ROM', async (_, open) => {
  const site = await serve();
  onTestFinished(site.stop);
  const command = await open(new URL(site.url));
  const goto = (url) => command('url', { url });
  const evaluate = (script, ...args) =>
    command('execute/sync', { script: `return (${script})(...arguments)`, args });
  const shows = (words) =>
    eventually(() => evaluate(() => document.body.textContent)).toContain(words);
  const click = async (...buttons) => {
    for (const words of buttons) await eventually(() => evaluate(press, words)).toBe(true);
  };

  await goto(site.url);
  await click('Play', 'Guest', '9');
  await command('actions', { actions: [{ type: 'key', id: 'keys', actions: [HOLD_LEFT] }] });
  // The display's clock runs fast, so that the game soon tops out.
  await evaluate(() => {
    const request = window.requestAnimationFrame.bind(window);
    window.requestAnimationFrame = (callback) => request((now) => callback(now * 5));
  });
  await click('Start');
  await shows('Your best');
  const records = Object.entries(await evaluate(storedRecords));
  const replay = parseReplay(records.find(([key]) => key.startsWith('replay:'))[1]);
  const { frame, phase } = gameAt(replay, 'last');
  expect([replay.inputs, phase]).toEqual([`${frame}:L`, 'over']);

  await goto(site.url);
  await click('Play', 'Guest', 'Records', 'Result');
  await shows(preciseTime(frame));

  await goto(`${site.url}lab/${makeLink({ replay, at: 0 })}`);
  await shows(`Every field equal for ${grouped(frame)} frames`);
});
