import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../support.ts';

/** A file that goes when the test ends. */
export function fileOf(name, data) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, data);
  return path;
}
