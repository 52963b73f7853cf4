import { strToU8, zipSync } from 'fflate';
import { expect } from 'vitest';
import { InputError } from '../../src/engine/input-error.ts';

export const KEY = 'LogKey:#Up|Down|Left|Right|Start|Select|B|A|Power|';

export const log = (rows, key = KEY) => ['[Input]', key, ...rows, '[/Input]', ''].join('\r\n');

export function movie(header, inputLog = log(['|.........|'])) {
  return zipSync({ 'Header.txt': strToU8(header), 'Input Log.txt': strToU8(inputLog) });
}

/** The message with which a reader refuses its input. */
export function complaint(read) {
  try {
    read();
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return error.message;
  }
  throw new Error('the input was accepted');
}
