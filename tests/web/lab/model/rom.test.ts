import { effect } from '@preact/signals';
import { expect, test } from 'vitest';
import { bundledRom } from '../../../../rom-harness/bundled.ts';
import { bootWasmBoy, wasmBoyCore } from '../../../../rom-harness/emulators/choose.ts';
import { RomSide } from '../../../../rom-harness/sides/rom-side.ts';
import { EngineSide } from '../../../../rom-harness/sides/side.ts';
import {
  DEFAULT_HANDLING,
  HANDLING_KEYS,
  wholeHandling,
} from '../../../../src/engine/dx/handling.ts';
import { DEFAULT_TIMING } from '../../../../src/engine/dx/timing.ts';
import { Button, parseInputs } from '../../../../src/index.ts';
import { resolveReplay } from '../../../../src/replay/replay.ts';
import { CartridgeSession } from '../../../../src/web/lab/model/cartridge-session.ts';
import {
  nearestChange,
  oppositeChange,
  withEngineChange,
} from '../../../../src/web/lab/model/engine-change.ts';
import {
  addressesOf,
  differingCells,
  pairedRows,
} from '../../../../src/web/lab/model/state-rows.ts';
import { benchOf, benchWithRom, caughtUp, computerPlayed, tick } from '../support.ts';

/** The ROM's snapshots and pictures in one unbroken run. */
function unbroken(replay, screen = false) {
  const side = new RomSide(replay, { boot: bootWasmBoy, rom: bundledRom(), screen });
  return [...parseInputs(replay.inputs), 0].map((buttons) => {
    const { snapshot } = side;
    side.step(buttons);
    return { snapshot, picture: screen && Buffer.from(side.emulator.picture) };
  });
}

/** With no margin, gravity has no part in the first-fall wait, and shows only when a piece falls. */
const slowerFall = (options) =>
  withEngineChange(resolveReplay({ ...options, timing: { gravityMargin: 0, ...options.timing } }), {
    key: 'gravity',
    level: 0,
    value: 53,
  });

test('any path to a frame gives the state and the picture of an unbroken run', async () => {
  const start = { board: ['XXX....XXX'], pieces: 'IOT' };
  const replay = resolveReplay({ start, inputs: '5:. 45:D 50:L 1:A 40:D 59:RB' });
  const frames = unbroken(replay, true);
  const bench = benchWithRom(replay);
  await caughtUp(bench);
  expect(bench.marks.map(({ kind }) => kind)).toContain('clear');
  for (const at of [200, 199, 0, 16, 15, 17, 18, 130, 64, 63, 80, 95, 200]) {
    bench.seek(at);
    expect(bench.cursor.rom.snapshot).toEqual(frames[at].snapshot);
    expect(frames[at].picture.equals(bench.cursor.rom.picture), `the picture of frame ${at}`).toBe(
      true,
    );
  }
  expect(bench.cursor.romTimeline.divergence).toBeUndefined();
});

test("the ROM's picture shows the cursor's own frame, not the one before", () => {
  const bench = benchWithRom({
    start: { active: { piece: 'O', x: 3, y: 5, rotation: 0 } },
    inputs: '1:. 1:L',
  });
  const isYellow = (at, column) => {
    bench.seek(at);
    return bench.cursor.rom.picture[((5 * 8 + 4) * 160 + (column + 1) * 8 + 4) * 3] > 200;
  };
  expect([isYellow(1, 3), isYellow(1, 5), isYellow(2, 3), isYellow(2, 5)]).toEqual([
    false,
    true,
    true,
    false,
  ]);
});

test('live, both sides show each input on its own frame, as in an unbroken run', () => {
  const start = { board: ['XXX....XXX'], pieces: 'IOT' };
  const replay = resolveReplay({ start, inputs: '5:. 45:D 50:L 1:A 40:D 59:RB' });
  const frames = unbroken(replay, true);
  const bench = benchWithRom({ start });
  bench.takeOver('live');
  for (const [index, buttons] of [...parseInputs(replay.inputs)].entries()) {
    tick(bench, 1, () => buttons);
    const { snapshot, picture } = frames[index + 1];
    expect([bench.cursor.game.view().frame, bench.cursor.rom.snapshot]).toEqual([
      index + 1,
      snapshot,
    ]);
    expect(picture.equals(bench.cursor.rom.picture), `the picture of frame ${index + 1}`).toBe(
      true,
    );
  }
  expect(bench.marks.map(({ kind }) => kind)).toContain('clear');
  expect([bench.cursor.romTimeline.reached, bench.cursor.romTimeline.divergence]).toEqual([
    200,
    undefined,
  ]);
});

test('a far seek moves the engine at once, and the ROM follows with progress', async () => {
  const replay = computerPlayed({ seed: 1 }, 4000);
  const bench = benchWithRom(replay);
  const progress = [];
  effect(() => void progress.push(bench.cursor.romTimeline.reached));
  bench.seek(4000);
  expect([bench.cursor.game.view().frame, bench.cursor.rom]).toEqual([4000, undefined]);
  await caughtUp(bench);
  expect(bench.cursor.rom.snapshot).toEqual(unbroken(replay)[4000].snapshot);
  expect(progress.some((reached) => reached > 1 && reached < 4000)).toBe(true);
});

test('after an edit, and after its undo, the ROM has played the inputs that are there', async () => {
  const bench = benchWithRom({ inputs: '300:.' });
  await caughtUp(bench);
  for (const [edit, x] of [
    [() => bench.setButtons(32, Button.Left), 2],
    [() => bench.undo(), 3],
  ]) {
    edit();
    await caughtUp(bench);
    bench.seek(300);
    expect([bench.cursor.rom.snapshot.x, bench.cursor.romTimeline.divergence]).toEqual([
      x,
      undefined,
    ]);
  }
});

// The first piece spawns on frame 4, and falls 52 frames later.
test.each([
  ['live', slowerFall({}), (bench) => bench.takeOver('live')],
  ['in a replay', slowerFall({ inputs: '200:.' }), (bench) => bench.play()],
])('a changed timing pauses on its frame, %s', (_, replay, begin) => {
  const bench = benchWithRom(replay);
  bench.speed.value = 8;
  begin(bench);
  tick(bench, 20);
  const { frame, fields, engine, rom } = bench.cursor.romTimeline.divergence;
  expect([bench.motion, bench.at, frame]).toEqual(['paused', 56, 56]);
  expect(fields.map(({ name }) => name)).toEqual(['y', 'fall']);
  expect(bench.marks.at(-1)).toEqual({ at: 56, kind: 'divergence' });
  expect(differingCells(engine, rom).join(' ')).toBe('3,1 4,1 5,1 6,1 3,2 4,2 5,2 6,2');
});

// The first piece spawns on frame 4, and lands 16 rows lower.
test.each([
  ['firstFall', 0, 57, 4, 'timer'],
  ['firstFall', 9, 33, 4, 'timer'],
  ['gravityMargin', 0, 5, 4, 'timer'],
  ['gravityMargin', 9, 23, 4, 'timer'],
  ['lockDelay', 0, 57, 4 + 56 + 15 * 52 + 56, 'phase'],
  ['lockDelay', 9, 33, 4 + 32 + 15 * 10 + 32, 'phase'],
  ['entryDelay', 0, 5, 0, 'timer'],
])(
  'the nearest change of %s at level %i is to %i, and diverges',
  async (key, level, value, frame, name) => {
    const replay = resolveReplay({ level, start: { pieces: 'O' }, inputs: '900:.' });
    const change = nearestChange(replay.timing, { key }, level);
    const bench = benchWithRom(withEngineChange(replay, change));
    await caughtUp(bench);
    const { divergence } = bench.cursor.romTimeline;
    expect([change.value, divergence.frame, divergence.fields[0].name]).toEqual([
      value,
      frame,
      name,
    ]);
  },
);

test.each([
  ['firstFall', 0],
  ['gravityMargin', 0],
  ['lockDelay', 32],
  ['gravity', DEFAULT_TIMING.gravity],
])("asked for a %s of 0, the engine's side has %j", (key, value) => {
  const bench = benchOf({ meta: { engineOnly: { key, value: 0 } } });
  expect(bench.cursor.game.save().timing[key]).toEqual(value);
});

test.each(HANDLING_KEYS)('%s can be changed on the engine’s side alone, and back', (key) => {
  const change = oppositeChange(DEFAULT_HANDLING, key);
  const { timeline } = benchOf({ meta: { engineOnly: change } });
  expect(timeline.setup.handling).toBeUndefined();
  const { handling, ...state } = timeline.end.save();
  expect(handling).toEqual({ [key]: change.value });

  const engineOnly = oppositeChange(wholeHandling(handling), key);
  const back = benchOf({ start: { state: { ...state, handling } }, meta: { engineOnly } });
  expect(back.timeline.end.save().handling).toBeUndefined();
});

test('both sides play a handling, and a change of it on one side diverges', async () => {
  const game = { handling: { dropPoints: 'lock', dropAnew: false }, inputs: '120:D' };
  const divergenceOf = async (meta) => {
    const bench = benchWithRom({ ...game, meta });
    await caughtUp(bench);
    bench.seek(25);
    expect(bench.cursor.rom.snapshot.dropped).toBe(10);
    return bench.cursor.romTimeline.divergence?.frame;
  };
  expect(await divergenceOf({})).toBeUndefined();
  expect(await divergenceOf({ engineOnly: { key: 'dropPoints', value: 'row' } })).toBe(6);
});

test('an engine’s change that is no value of its key is passed over', () => {
  const { timeline } = benchOf({ meta: { engineOnly: { key: 'dropLock', value: 3 } } });
  expect(timeline.engineSetup).toEqual(timeline.setup);
});

test('the computer stops on the frame of a divergence too', () => {
  // It holds Down, which here is no faster than gravity.
  const bench = benchWithRom(slowerFall({ timing: { softDrop: 255 } }));
  bench.takeOver('computer');
  tick(bench, 80);
  expect([bench.motion, bench.at, bench.cursor.rom.snapshot.frame]).toEqual(['paused', 56, 56]);
});

test('past a divergence the ROM keeps to its own game, and mending the timing ends it', async () => {
  const replay = slowerFall({ inputs: '700:.' });
  const bench = benchWithRom(replay);
  await caughtUp(bench);
  bench.seek(680);
  expect(bench.cursor.rom.snapshot).toEqual(unbroken(replay)[680].snapshot);
  expect(bench.cursor.rom.snapshot.y).not.toBe(bench.cursor.game.view().y);
  bench.editSetup((edited) => withEngineChange(edited, undefined));
  await caughtUp(bench);
  expect([bench.cursor.romTimeline.reached, bench.cursor.romTimeline.divergence]).toEqual([
    700,
    undefined,
  ]);
});

test('a ROM that stops is reported, and the engine plays on', async () => {
  const boot = (rom) => Object.assign(bootWasmBoy(rom), { runToWrite: () => 'crashed' });
  const bench = benchWithRom({ inputs: '50:.' }, boot);
  await caughtUp(bench);
  bench.play();
  tick(bench, 50);
  expect(bench.cursor.romTimeline.failure).toContain('crashed on frame 0');
  expect(bench.at).toBe(50);
});

test('the table has a row and an address for every compared field', () => {
  const { snapshot } = new EngineSide(resolveReplay({}));
  const rows = pairedRows(snapshot, snapshot, addressesOf(bundledRom()), []);
  expect(rows.map(({ name }) => name).sort()).toEqual(Object.keys(snapshot).sort());
  expect(rows.filter(({ address }) => !/^\$A[\dA-F]{3}$/.test(address))).toEqual([]);
  expect(rows.find(({ name }) => name === 'x').address).toBe('$AF80');
});

test("beside a cartridge, the engine's picture is held back to the frame that the ROM's shows", () => {
  const session = new CartridgeSession(wasmBoyCore(), bundledRom(), {});
  const play = (inputs) => [...parseInputs(inputs)].map((buttons) => session.step(buttons));
  play('20:.');
  expect(session.status).toContain('Play through the menus');
  play('2:S 20:.');
  expect(session.status).toContain('Attached');
  const before = Buffer.from(session.watch.machine.emulator.picture);
  const look = () => [
    session.watch.rom.x,
    session.pictured.x,
    before.equals(session.watch.machine.emulator.picture),
  ];
  play('1:L');
  expect(look()).toEqual([2, 3, true]);
  play('1:.');
  expect(look()).toEqual([2, 2, false]);
});
