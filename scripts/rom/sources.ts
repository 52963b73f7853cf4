import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Every file under the directory, named with `/` and sorted by code unit, so that the list is the
 * same on every system. Hidden files are left out: editors and file browsers scatter them.
 */
export function listSources(directory: string): string[] {
  return readdirSync(directory, { withFileTypes: true })
    .filter((entry) => !entry.name.startsWith('.'))
    .flatMap((entry) =>
      entry.isDirectory()
        ? listSources(join(directory, entry.name)).map((name) => `${entry.name}/${name}`)
        : [entry.name],
    )
    .sort();
}
