import { expect, test } from 'vitest';
import { bundledRom } from '../../../rom-harness/bundled.ts';
import { CartridgeWatch } from '../../../rom-harness/cartridge/watch.ts';
import { PublishedReader } from '../../../rom-harness/sides/cartridge-machine.ts';
import { withSetup } from '../../../rom-harness/sides/rom-block.ts';
import { DEFAULT_TIMING } from '../../../src/engine/dx/timing.ts';
import { parseInputs } from '../../../src/index.ts';
import { resolveReplay } from '../../../src/replay/replay.ts';
import { powerOn } from './support.ts';

const TIMING = { ...DEFAULT_TIMING, softDrop: 1, entryDelay: 6, dasDelay: 8, lineClearDelay: 3 };

/** Starts the set-up's game, and gives each change of event. */
function watched(setup, inputs, timing = TIMING) {
  const rom = withSetup(bundledRom(), resolveReplay({ timing: TIMING, ...setup }), 'play');
  const watch = new CartridgeWatch(powerOn(rom), { timing });
  const events = Array.from(parseInputs(`10:. 1:S ${inputs}`), (buttons) => {
    const event = watch.step(buttons);
    return event.reason ?? (event.kind === 'between' ? 'matched' : event.kind);
  });
  return { ...watch.summary, events: events.filter((each, at) => each !== events[at - 1]) };
}

const DROPS = ' 20:D 7:.'.repeat(3);
const WELL = { board: Array(4).fill('XXXXX.XXXX'), pieces: 'IOO', lines: 36 };

test('it attaches at the first spawn, with auto-shift as charged as it is in the ROM', () => {
  expect(watched({}, `2:. 20:L 1:A ${DROPS}`).events).toEqual(['menus', 'attached', 'matched']);
});

test('it follows a game to its end', () => {
  const { events, games } = watched({ mode: '40lines', start: WELL }, '8:. 1:A 30:D');
  expect(events).toEqual(['menus', 'attached', 'matched', 'over', 'menus']);
  expect(games).toBe(1);
});

test('after a divergence it starts again at the next spawn', () => {
  const { events, kinds } = watched({}, `8:. 20:L ${DROPS}`, { ...TIMING, dasDelay: 9 });
  expect(events).toEqual([
    'menus',
    'attached',
    'matched',
    'diverged',
    'divergence',
    'attached',
    'matched',
  ]);
  expect(kinds).toMatchObject([
    {
      kind: 'a shift',
      count: 1,
      first: { fields: [{ name: 'x', engine: 2, rom: 1, previous: 2 }] },
    },
  ]);
});

test('frames between pieces count once the next spawn has matched', () => {
  // The first spawn is 7 frames after Start, the lock 17 frames later, and the next spawn 6 after that.
  const counts = (frames) => {
    const { frames: compared, uncompared } = watched(
      { start: { pieces: 'O' } },
      `7:. 17:D ${frames}:.`,
    );
    return [compared, uncompared];
  };
  expect([counts(5), counts(6)]).toEqual([
    [16, 6],
    [23, 0],
  ]);
});

test('the mechanics of a lock count once the next spawn has matched', () => {
  const reached = (frames) => watched({ start: { pieces: 'O' } }, `7:. 17:D ${frames}:.`).tally;
  expect(reached(5).mechanics).not.toHaveProperty('lock');
  expect(reached(6).mechanics).toMatchObject({ lock: 1, 'entry delay': 5, spawn: 1 });
  expect(reached(6).blind).not.toHaveProperty('lock');
});

test('a piece that did not spawn afresh is waited out', () => {
  const start = { active: { piece: 'T', x: 3, y: 0, rotation: 2 } };
  const { events, uncomparedReasons } = watched({ start }, `60:. ${DROPS}`);
  expect(events).toEqual(['menus', 'unknown', 'attached', 'matched']);
  expect(Object.keys(uncomparedReasons)[0]).toMatch(/did not spawn afresh/);
});

test.each([
  ['a frame late', 7],
  ['a frame early', 5],
])('a top-out that comes %s is a divergence', (_, entryDelay) => {
  const start = { board: Array(16).fill('XXXXXXXXX.'), pieces: 'OO' };
  const { kinds } = watched({ start, timing: { ...TIMING, entryDelay } }, '8:. 20:D');
  expect(kinds.map(({ kind }) => kind)).toEqual(['when the game ends']);
});

test('a game that goes on where the engine has ended it is a divergence', () => {
  const rom = withSetup(bundledRom(), resolveReplay({ timing: TIMING, start: WELL }), 'play');
  const watch = new CartridgeWatch(powerOn(rom), { timing: TIMING });
  // A Marathon that says that it is 40 Lines.
  const read = watch.machine.memory.read.bind(watch.machine.memory);
  watch.machine.memory.read = () => ({ ...read(), mode: '40lines' });
  for (const buttons of parseInputs('10:. 1:S 8:. 1:A 40:D')) watch.step(buttons);
  expect(watch.summary.kinds.map(({ kind }) => kind)).toEqual(['when the game ends']);
});

test('a pause is no divergence', () => {
  const { events } = watched({}, `12:. 1:S 70:L 1:S ${DROPS}`);
  expect(events).toEqual(['menus', 'attached', 'matched', 'pause', 'attached', 'matched']);
});

test("the retail game's encodings are read", () => {
  const ram = new Uint8Array(0x2000);
  ram[0xc0f] = 4;
  ram.set([0xb0, 0xb5, 0xfb, 0x80, 0x13], 0xd02);
  const { phase, board } = new PublishedReader(ram).read();
  expect([phase, board[0]]).toEqual(['entry', 'II.OXXXXXX']);
});
