import { readFileSync } from 'node:fs';
import { lastValueFrom } from 'rxjs';
import { describe, expect, test } from 'vitest';
import { lockstep } from '../../../rom-harness/index.ts';
import { InputError } from '../../../src/index.ts';
import { tdx } from '../../support.ts';

describe.each([1, 2])('a ROM with the block of version %i', (version) => {
  const path = `fixtures/version-${version}/test-rom.gbc`;
  const replay = `fixtures/version-${version}/no-timing.json`;
  const advice = new RegExp(`block of version ${version}.*write the ROM again with "tdx rom"$`);

  test.each([
    ['verify', []],
    ['fuzz', []],
    ['trace', [replay, '--side', 'rom']],
  ])('gets status 2 from %s, and the advice to write it again', (command, args) => {
    const { status, stdout, stderr } = tdx(command, ...args, '--rom', path);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(advice)]);
  });

  test('gets the same advice from the library', async () => {
    const rom = new Uint8Array(readFileSync(path));
    const error = await lastValueFrom(lockstep({}, { rom })).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(advice);
  });
});
