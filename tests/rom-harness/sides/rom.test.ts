import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { lastValueFrom } from 'rxjs';
import { describe, expect, test } from 'vitest';
import { bundledRom } from '../../../rom-harness/bundled.ts';
import { bootWasmBoy } from '../../../rom-harness/emulators/choose.ts';
import { MemoryReader } from '../../../rom-harness/gameboy/snapshot.ts';
import { lockstep } from '../../../rom-harness/index.ts';
import { Random } from '../../../rom-harness/random.ts';
import { fieldsAt, readAddresses, withSetup } from '../../../rom-harness/sides/rom-block.ts';
import { RomSide } from '../../../rom-harness/sides/rom-side.ts';
import { hashRomSource } from '../../../scripts/rom/sources.ts';
import { pieceCells } from '../../../src/engine/dx/pieces.ts';
import { Button, parseInputs } from '../../../src/index.ts';
import { resolveReplay } from '../../../src/replay/replay.ts';
import { fixtureReplays, played } from '../../support.ts';

const AT = readAddresses(bundledRom());

test('the committed ROM was built from this source; if not, run `npm run build:rom`', () => {
  expect(JSON.parse(readFileSync('fixtures/rom/tdx-lockstep.json', 'utf8'))).toEqual({
    sourceSha256: hashRomSource('rom-harness/rom'),
    romSha256: createHash('sha256').update(bundledRom()).digest('hex'),
  });
});

describe('with the screen on', () => {
  const [{ replay: tallTetris }] = fixtureReplays('replays', 'timing-all-1');

  // The harness fails on a missed VBlank or a late write.
  test.each([
    ['Marathon', tallTetris],
    ['40 Lines, which it ends', { ...tallTetris, mode: '40lines' }],
    [
      "Ultra's last frames",
      {
        mode: 'ultra',
        start: { state: { ...played(tallTetris, '').save(), frame: 10_795 } },
        inputs: '9:.',
      },
    ],
  ])('it keeps up with a Tetris on a tall stack, every delay at 1, in %s', async (_, replay) => {
    expect(await lastValueFrom(lockstep(replay, { screen: true }))).toMatchObject({
      divergence: null,
      rom: { tetrises: 1, phase: 'over' },
    });
  });

  test.each([
    ['missedVBlanks', 'missed a VBlank'],
    ['lateWrites', 'after VBlank'],
  ])('the harness would notice %s', (counter, message) => {
    const side = new RomSide(tallTetris, { boot: bootWasmBoy, rom: bundledRom(), screen: true });
    side.emulator.cartridgeRam[AT[counter] - 0xa000] = 1;
    expect(() => side.step(0)).toThrow(message);
  });

  test('the pixels show the field, the piece, the preview and the counters', () => {
    const CELLS = {
      '2,26,30': 'I',
      '22,6,28': 'T',
      '29,3,5': 'Z',
      '5,25,5': 'S',
      '5,10,31': 'J',
      '31,15,1': 'L',
      '30,29,2': 'O',
      '17,18,21': 'X',
      '7,8,13': '=',
      '1,2,5': '.',
    };
    const start = {
      board: ['ITZSJLOX..', 'XXX....XXX'],
      pieces: 'ITZSJLO',
      score: 1_234_567,
      lines: 890_123,
    };
    const side = new RomSide(resolveReplay({ mode: 'ultra', level: 18, start }), {
      boot: bootWasmBoy,
      rom: bundledRom(),
      screen: true,
    });
    const { picture } = side.emulator;
    const pixel = (x, y) =>
      Array.from(
        picture.subarray((y * 160 + x) * 3, (y * 160 + x + 1) * 3),
        (channel) => channel >> 3,
      ).join();
    const cell = (column, row) => CELLS[pixel(column * 8 + 4, row * 8 + 4)];
    const tile = (column, row) =>
      Array.from({ length: 64 }, (_, index) =>
        pixel(column * 8 + (index & 7), row * 8 + (index >> 3)),
      ).join(' ');
    const glyphs = new Map();
    const previews = new Set();

    for (const buttons of parseInputs('1:A 20:L 25:D 1:B 20:R 25:D 40:D '.repeat(3))) {
      // The picture is one frame behind the state.
      const { board, piece, x, y, rotation, next, shownScore, cappedLines, level, clock } =
        side.snapshot;
      side.step(buttons);
      const expected = board.map((row) => [...row]);
      for (const [dx, dy] of piece ? pieceCells(piece, rotation) : [])
        expected[y + dy][x + dx] = piece;
      const shown = expected.slice(1).map((row, y) => row.map((_, x) => cell(x + 1, y)).join(''));
      expect(shown).toEqual(expected.slice(1).map((row) => row.join('')));

      const preview = [1, 2].flatMap((row) => [14, 15, 16, 17].map((column) => cell(column, row)));
      expect(preview.filter((letter) => letter === next)).toHaveLength(4);
      previews.add(next);

      // Each digit must always look the same, and unlike the other nine.
      for (const [column, row, digits, value] of [
        [13, 5, 7, shownScore],
        [15, 7, 5, cappedLines % 100_000],
        [18, 9, 2, level],
        [18, 11, 2, clock % 60],
      ]) {
        for (const [place, digit] of [...String(value).padStart(digits, '0')].entries()) {
          const pixels = tile(column + place, row);
          if (!glyphs.has(digit)) glyphs.set(digit, pixels);
          if (pixels !== glyphs.get(digit))
            expect.fail(`the ${digit} at ${column + place}, ${row} looks different`);
        }
      }
    }
    expect([previews.size, new Set(glyphs.values()).size]).toEqual([7, 10]);
  });
});

describe('booted as on a flash cart', () => {
  function boot(rom, fill) {
    const emulator = bootWasmBoy(rom);
    // WasmBoy keeps video and work RAM first, and OAM and high RAM at the end of a 16 KiB page.
    const { consoleMemory, cartridgeRam } = emulator;
    for (const ram of [
      cartridgeRam,
      consoleMemory.subarray(0, 0xc000),
      consoleMemory.subarray(0xde00, 0xdea0),
      consoleMemory.subarray(0xdf80, 0xdfff),
    ]) {
      ram.set(ram.map(fill));
    }
    const hold = (buttons, frames) => {
      emulator.setButtons(buttons);
      expect(emulator.runToWrite(0xbfff, frames)).toBe('timeout');
      return new MemoryReader(cartridgeRam, fieldsAt(AT));
    };
    return { hold, picture: emulator.picture };
  }
  const random = new Random(1);

  test.each([
    ['zeros', () => 0],
    ['ones', () => 0xff],
    ['noise', () => random.uint32()],
  ])('with RAM full of %s, it shows the title, and Start begins a game', (_, fill) => {
    const clean = boot(bundledRom(), () => 0);
    clean.hold(0, 20);
    const { hold, picture } = boot(bundledRom(), fill);
    expect(hold(0, 20).read().phase).toBe('$00');
    expect(Buffer.from(picture).equals(clean.picture)).toBe(true);
    expect(new Set(picture).size).toBeGreaterThan(8);

    hold(Button.Start, 3);
    hold(0, 20);
    const memory = hold(Button.Left, 3);
    expect(memory.read()).toMatchObject({
      phase: 'falling',
      mode: 'marathon',
      level: 0,
      score: 0,
      lines: 0,
      x: 2,
      board: Array(19).fill('..........'),
    });
    expect([memory.number(AT.missedVBlanks, 2), memory.number(AT.lateWrites, 2)]).toEqual([0, 0]);
  });

  test('with a set-up built in, Start begins that', () => {
    const { hold } = boot(
      withSetup(
        bundledRom(),
        resolveReplay({
          level: 7,
          timing: { entryDelay: 200 },
          handling: { dropWhileShifting: true },
          start: { pieces: 'O' },
        }),
        'play',
      ),
      () => 0xff,
    );
    hold(0, 20);
    hold(Button.Start, 3);
    const { level, next, timer, frame } = hold(0, 20).read();
    expect([level, next, timer + frame]).toEqual([7, 'O', 200]);
    expect(hold(Button.Left | Button.Down, 200).read().softDrop).toBeGreaterThan(0);
  });
});
