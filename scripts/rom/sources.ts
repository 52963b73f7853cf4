// The ROM's source files, and their hash.

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, join } from 'node:path';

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

/** SHA-256 over the source's names and contents. It tells a stale ROM without needing SDCC. */
export function hashRomSource(sourceDir: string): string {
  const hash = createHash('sha256');
  for (const name of listSources(sourceDir)) {
    const contents = readFileSync(join(sourceDir, name));
    // The length keeps one file's end from passing for the next one's name.
    hash.update(`${name}\0${contents.length}\0`).update(contents);
  }
  return hash.digest('hex');
}
