import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listSources } from './sources.ts';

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
