import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { DEFAULT_TIMING, TIMING_V1, TIMING_V2 } from '../../../src/engine/dx/timing.ts';
import { emptyGuest } from '../../../src/profiles/profile.ts';
import { storedSuspension } from '../../../src/profiles/suspended.ts';
import { resolveReplay, withHead } from '../../../src/replay/replay.ts';
import { check } from '../../../src/replay/schema.ts';
import { Session } from '../../../src/web/game/play/session.ts';
import { DEFAULT_SHARED_KEYS } from '../../../src/web/shared/input/two-players.ts';

const KEY = 'tdx-lockstep settings';
const sample = (version, name) =>
  JSON.parse(readFileSync(`fixtures/version-${version}/${name}.json`, 'utf8'));
const OLD = JSON.parse(sample(1, 'stored').localStorage[KEY]);

/** What older settings gain as they are read. */
const upgraded = (stored) => ({
  ...stored,
  version: 2,
  sharedKeys: DEFAULT_SHARED_KEYS,
  firstPadSeat: 0,
  keys: { ...stored.keys, takeBack: ['Backspace'] },
  pad: { ...stored.pad, takeBack: ['b4'] },
});

afterEach(() => vi.unstubAllGlobals());

/** The page's modules, loaded in a browser that has these settings. */
async function pageWith(stored) {
  const items = new Map([[KEY, JSON.stringify(stored)]]);
  const events = new EventTarget();
  vi.stubGlobal('addEventListener', events.addEventListener.bind(events));
  vi.stubGlobal('matchMedia', () => new EventTarget());
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
  });
  vi.resetModules();
  return {
    ...(await import('../../../src/web/shared/settings.ts')),
    ...(await import('../../../src/web/game/kinds/choices.ts')),
    ...(await import('../../../src/web/game/kinds/index.ts')),
    saved: () => JSON.parse(items.get(KEY)),
    storeInAnotherTab(value) {
      items.set(KEY, JSON.stringify(value));
      events.dispatchEvent(new Event('storage'));
    },
  };
}

test.each([1, 2])(
  'the stored and the exported settings of version %i open whole',
  async (version) => {
    const stored = JSON.parse(sample(version, 'stored').localStorage[KEY]);
    const { settings } = await pageWith(stored);
    expect([settings.problem, settings.current]).toEqual([undefined, upgraded(stored)]);
    expect(settings.parse(sample(version, 'export').settings)).toEqual(settings.current);
  },
);

const { firstFall: _, gravityMargin: __, ...SEVEN_KEYS } = { ...TIMING_V1, dasDelay: 5 };

test.each([
  [1, { dasDelay: 5 }, TIMING_V1],
  [1, SEVEN_KEYS, TIMING_V1],
  [2, { dasDelay: 5 }, TIMING_V2],
  [2, SEVEN_KEYS, { ...TIMING_V1, firstFall: 32, gravityMargin: 4 }],
])(
  "a measured timing takes version %i's value for a missing key: case %#",
  async (version, timing, others) => {
    const stored = { ...OLD, version, measured: { rom: 'mine', timing } };
    const whole = { ...others, dasDelay: 5 };
    const { settings, choices, kindOfGame, newGame, saved } = await pageWith(stored);
    const plan = kindOfGame(choices.current.game).plan(choices.current, []);
    expect(newGame(plan, emptyGuest()).replay.timing).toEqual(whole);
    // As an import reads an export's settings.
    expect(settings.parse(stored).measured.timing).toEqual(whole);
    expect(saved()).toEqual(stored);
    settings.change({ volume: 1 });
    expect(saved()).toEqual({
      ...upgraded(OLD),
      volume: 1,
      measured: { rom: 'mine', timing: whole },
    });
  },
);

test.each(['marathon', 'versus'])(
  'a retry of an old %s game has the timing now in use',
  async (mode) => {
    const { settings, newGame } = await pageWith(OLD);
    const retried = () =>
      newGame({ replay: resolveReplay({ version: 1, mode }), opponent: null }, emptyGuest()).replay
        .timing;
    expect(retried()).toEqual(DEFAULT_TIMING);
    const timing = { ...DEFAULT_TIMING, firstFall: 7 };
    settings.change({ measured: { rom: 'mine', timing } });
    expect(retried()).toEqual(timing);
  },
);

test("a change that was refused outlasts another tab's, and is stored with the next", async () => {
  const { settings, saved, storeInAnotherTab } = await pageWith(OLD);
  vi.spyOn(localStorage, 'setItem').mockImplementationOnce(() => {
    throw new DOMException('full', 'QuotaExceededError');
  });
  settings.change({ volume: 1 });
  storeInAnotherTab({ ...OLD, music: 0 });
  expect(settings.problem).toContain('refuses');
  expect(settings.current).toMatchObject({ volume: 1, music: 0 });
  settings.change({ flash: false });
  expect(settings.problem).toBe(undefined);
  expect(saved()).toEqual({ ...upgraded(OLD), volume: 1, music: 0, flash: false });
});

test('older controls gain the one for taking back unless it is in use, and lose an empty code', async () => {
  const { settings } = await pageWith({
    ...OLD,
    keys: { ...OLD.keys, down: [''], retry: ['Backspace'] },
  });
  expect(settings.current).toMatchObject({
    keys: { down: ['ShiftRight'], retry: ['Backspace'], takeBack: [] },
    pad: { takeBack: ['b4'] },
  });
});

test.each(['marathon', 'versus'])(
  'a new %s game has the handling now in use, keeps it when suspended, and is marked',
  async (mode) => {
    const handling = { dropAnew: false, kicks: { I0A: null } };
    const measured = { rom: 'mine', observed: true, timing: {}, handling };
    const { settings, newGame } = await pageWith({ ...OLD, version: 2, measured });
    const replay = resolveReplay({ mode, handling: { dropLock: 'step' } });
    const retried = () => {
      const fresh = newGame({ replay, opponent: null }, emptyGuest());
      const stored = structuredClone({ ...fresh, replay: withHead(fresh.replay) });
      const game = check(storedSuspension, stored, 'the game');
      const { game: played, observer } = new Session(game.replay, 'easy');
      const { timing } = observer.summary();
      return [played.side.config.handling, timing];
    };
    expect(retried()).toEqual([handling, 'measured']);
    settings.change({ measured: null });
    expect(retried()).toEqual([undefined, 'published']);
  },
);
