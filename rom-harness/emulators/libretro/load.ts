import { copyFileSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { InputError } from '../../../src/engine/input-error.ts';
import { printable } from '../../../src/text/messages.ts';
import { Core } from './core.ts';
import { withTemporaryPath } from './native.ts';

/** Linux would map such a library all the same, and end the process at its first missing page. */
function isCutOff(file: Buffer): boolean {
  const isElf64 = file.length >= 0x40 && file.toString('latin1', 0, 6) === '\x7fELF\x02\x01';
  // The table of sections comes last.
  return isElf64 && file.readBigUInt64LE(0x28) > file.length;
}

export function loadCore(path: string): Core {
  try {
    if (isCutOff(readFileSync(path))) throw new InputError('is cut off; fetch the core again');
    return new Core(path);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const reason = printable((error as Error).message.replace(`${path}: `, ''));
    throw new InputError(`cannot be used as a libretro core (${reason})`);
  }
}

/** A copy of the file gets global variables of its own, and so is a second machine. */
export function loadCopy(path: string): Core {
  return withTemporaryPath(basename(path), (copy) => {
    copyFileSync(path, copy);
    return loadCore(copy);
  });
}
