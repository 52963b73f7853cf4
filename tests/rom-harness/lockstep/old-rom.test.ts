import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lastValueFrom } from 'rxjs';
import { describe, expect, test } from 'vitest';
import { lockstep } from '../../../rom-harness/index.ts';
import { InputError, makeReplay } from '../../../src/index.ts';
import { played, scratchFolder, tdx } from '../../support.ts';

const OLD_ROM = 'fixtures/version-1/test-rom.gbc';
const NO_WAITS = { firstFall: 0, gravityMargin: 0 };
const ADVICE = /version 1 block.*write the ROM again with "tdx rom"/;

function verify(replay) {
  const path = join(scratchFolder(), 'game.json');
  writeFileSync(path, makeReplay(replay));
  return tdx('verify', path, '--rom', OLD_ROM, '--json');
}

const lastFrame = (replay) =>
  lastValueFrom(lockstep(replay, { rom: new Uint8Array(readFileSync(OLD_ROM)) }));

describe('a ROM with the version 1 block', () => {
  test('verifies a replay in which firstFall and gravityMargin are 0', async () => {
    const replay = { level: 9, timing: NO_WAITS, inputs: '20:L 400:. 1:A 40:D' };
    expect(await lastFrame(replay)).toMatchObject({ divergence: null, rom: { frame: 461 } });
    const { status, stdout } = verify(replay);
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({ ok: true, frames: 462 });
  });

  const falling = played({ timing: NO_WAITS }, '9:.').save();

  test.each([
    ['the default timing', {}],
    ['a firstFall', { timing: { ...NO_WAITS, firstFall: 1 } }],
    ['a gravityMargin', { timing: { ...NO_WAITS, gravityMargin: 1 } }],
    ['a saved state in its wait', { start: { state: { ...falling, timer: 1 } } }],
  ])('refuses %s, and advises writing the ROM again', async (_, replay) => {
    const error = await lastFrame(replay).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(ADVICE);
    const { status, stdout, stderr } = verify(replay);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(ADVICE)]);
  });
});
