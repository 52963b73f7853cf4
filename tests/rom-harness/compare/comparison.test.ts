import fc from 'fast-check';
import { from, lastValueFrom, take, tap, toArray } from 'rxjs';
import { describe, expect, test } from 'vitest';
import { bundledRom } from '../../../rom-harness/bundled.ts';
import { compareGame, compareSides } from '../../../rom-harness/compare/check.ts';
import { Scorecard } from '../../../rom-harness/compare/scorecard.ts';
import { bootWasmBoy } from '../../../rom-harness/emulators/choose.ts';
import { MemoryReader } from '../../../rom-harness/gameboy/snapshot.ts';
import { formatDivergence, lockstep } from '../../../rom-harness/index.ts';
import { romCounterpart } from '../../../rom-harness/sides/counterparts.ts';
import { fieldsAt, readAddresses } from '../../../rom-harness/sides/rom-block.ts';
import { RomSide } from '../../../rom-harness/sides/rom-side.ts';
import { EngineSide } from '../../../rom-harness/sides/side.ts';
import { InputError, parseInputs } from '../../../src/index.ts';
import { resolveReplay } from '../../../src/replay/replay.ts';
import { inputs, soloSetups } from '../../arbitraries.ts';
import { fixtureReplays, played, SEEDED } from '../../support.ts';

const romSide = (setup) =>
  new RomSide(setup, { boot: bootWasmBoy, rom: bundledRom(), screen: false });
const AT = readAddresses(bundledRom());

test('the bundled replays match on over 100,000 frames, and reach every mechanic', async () => {
  const rom = romCounterpart({ rom: bundledRom() });
  const scorecard = new Scorecard(rom, [{ rules: 'dx' }]);
  for (const { name, replay } of fixtureReplays('replays')) {
    const { tally, problem } = await compareGame(replay, rom);
    expect(problem, name).toBeUndefined();
    scorecard.add(tally);
  }
  expect(scorecard.verdicts.unreached).toEqual([]);
  expect(scorecard.tally.frames).toBeGreaterThan(100_000);
});

test('the ROM takes any set-up, and any saved state', () => {
  const property = fc.asyncProperty(soloSetups, inputs, inputs, async (setup, before, after) => {
    const state = played(setup, before).save();
    for (const replay of [
      { ...setup, inputs: before },
      { start: { state }, inputs: after },
    ]) {
      const { divergence, rom } = await lastValueFrom(lockstep(replay));
      expect(divergence).toBe(null);
      expect(rom.frame).toBe(played(replay).frame);
    }
  });
  return fc.assert(property, { ...SEEDED, numRuns: 30 });
});

describe('one wrong bit in the ROM shows as its field', () => {
  // The published addresses are written out here, so that the reader cannot vouch for itself.
  const FALLING = {
    mode: [0xac0a],
    singles: [0xac10, 2],
    doubles: [0xac12, 2],
    triples: [0xac14, 2],
    tetrises: [0xac16, 2],
    lines: [0xac24, 2],
    score: [0xac26, 4],
    x: [0xaf80],
    y: [0xaf81],
    rotation: [0xaf82],
    pieceCount: [0xaf83],
    next: [0xaf84],
    piece: [0xaf85],
    shownScore: [0xaf89, 4],
    cappedLines: [0xaf8d, 3],
    clock: [0xaf93, 2],
    level: [0xaf97],
    softDrop: [0xafb2, 2],
    phase: [0xac0f],
    board: [0xad02 + 16 * 18, 10],
    frame: [AT.frame, 4],
    dealt: [AT.dealt, 2],
    state: [AT.state, 4],
    ...Object.fromEntries(
      [
        'timer',
        'held',
        'direction',
        'armed',
        'das',
        'fall',
        'rest',
        'dropped',
        'lastPiece',
        'rerollCount',
      ].map((name) => [name, [AT[name]]]),
    ),
  };
  const OVER = { result: [0xac0f], power: [AT.power, 2], profilePower: [AT.profilePower, 2] };
  const states = {
    falling: played({}, '9:L').save(),
    over: played({ level: 20 }, '2000:.').save(),
  };

  test('the table has every field', () => {
    const { snapshot } = new EngineSide(resolveReplay({}));
    expect(Object.keys({ ...FALLING, ...OVER }).sort()).toEqual(Object.keys(snapshot).sort());
  });

  test.each([...Object.entries(FALLING), ...Object.entries(OVER)])(
    '%s',
    async (name, [address, bytes = 1]) => {
      const setup = resolveReplay({
        start: { state: name in OVER ? states.over : states.falling },
      });
      const { cartridgeRam } = romSide(setup).emulator;
      const reader = new MemoryReader(cartridgeRam, fieldsAt(AT));
      for (let bit = 0; bit < bytes * 8; bit++) {
        const flip = () => {
          cartridgeRam[address - 0xa000 + (bit >> 3)] ^= 1 << (bit & 7);
        };
        flip();
        const { divergence } = await lastValueFrom(
          compareSides(from([]), new EngineSide(setup), { snapshot: reader.read() }),
        );
        expect(divergence?.fields.map((field) => field.name)).toContain(name);
        expect(formatDivergence(divergence)).toContain(name);
        flip();
      }
    },
  );
});

test('a report has the frame, the last inputs, the three values and both boards', async () => {
  const setup = { level: 9, seed: 1, inputs: '70:. 1:A 4:. 20:R' };
  const engine = new EngineSide(resolveReplay({ ...setup, timing: { dasRepeat: 4 } }));
  const { divergence } = await lastValueFrom(
    compareSides(from(parseInputs(setup.inputs)), engine, romSide(resolveReplay(setup))),
  );
  expect(divergence).toMatchObject({
    frame: 85,
    lastInputs: '45:. 1:A 4:. 10:R',
    fields: [{ name: 'das', engine: 4, rom: 3, previous: 1 }],
  });
  const report = formatDivergence(divergence);
  expect(report).toMatch(
    /frame 85.*\nLast inputs: 45:\. 1:A 4:\. 10:R\n\nfield +engine +rom +previous\ndas +4 +3 +1\n/,
  );
  expect(report).toContain('  7  ......zz..  ......zz..');
});

describe('the stream', () => {
  const ENDLESS = { timing: { gravity: Array(21).fill(255) }, inputs: '50000000:.' };

  test('begins with frame 0 and ends with the game', async () => {
    const frames = await lastValueFrom(
      lockstep({ start: { board: Array(18).fill('....X.....') }, inputs: '9:A' }).pipe(toArray()),
    );
    expect(frames.map(({ buttons, rom }) => [rom.frame, buttons])).toEqual([
      [0, null],
      [1, 16],
      [2, 16],
      [3, 16],
      [4, 16],
    ]);
  });

  test('stops when it is unsubscribed, from inside or from a timer', async () => {
    expect((await lastValueFrom(lockstep(ENDLESS).pipe(take(3)))).rom.frame).toBe(2);

    let frames = 0;
    const subscription = lockstep({ ...ENDLESS, timing: { ...ENDLESS.timing, lockDelay: 255 } })
      .pipe(tap(() => frames++))
      .subscribe();
    await expect.poll(() => frames, { interval: 1, timeout: 60_000 }).toBeGreaterThan(1);
    expect(subscription.closed).toBe(false);
    subscription.unsubscribe();
    const atCancel = frames;
    await new Promise((resolve) => setTimeout(resolve, 50));
    expect(frames).toBe(atCancel);
  });

  test.each([
    [{ level: 99 }],
    [{ rules: 'tgm1' }],
    [{ mode: 'versus' }],
    [{}, { rom: new Uint8Array(99) }],
  ])('fails with an InputError for case %#', async (...args) => {
    await expect(lastValueFrom(lockstep(...args))).rejects.toBeInstanceOf(InputError);
  });
});
