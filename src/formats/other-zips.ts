// Zips that are not themselves a BizHawk movie: a download with a movie in it, and lsnes's movies.

import { InputError } from '../engine/input-error.ts';
import { describe } from '../text/messages.ts';
import { startsWith } from './bytes.ts';
import { isZip, listZip, type ZipEntry } from './zip.ts';

/** macOS packs a file's attributes beside it, under its name with "._" before it. */
function moviesIn(bytes: Uint8Array): ZipEntry[] {
  return listZip(bytes).filter(({ name }) => /^(?!\._).*\.(bk2|vbm|lsmv)$/.test(name));
}

export function holdsMovie(bytes: Uint8Array): boolean {
  return isZip(bytes) && moviesIn(bytes).length > 0;
}

/** For a zip that `holdsMovie`. */
export function onlyMovieIn(bytes: Uint8Array): ZipEntry {
  const all = moviesIn(bytes);
  const readable = all.filter(({ name }) => !name.endsWith('.lsmv'));
  const [movie = all[0], other] = readable;
  if (!other) return movie;
  throw new InputError(
    `holds ${readable.length} movies, such as ${describe(movie.path)} and ${describe(other.path)}; unpack it, and give one`,
  );
}

/** lsnes writes a zip, or a binary form with this signature. */
export function isLsnesMovie(bytes: Uint8Array): boolean {
  if (!isZip(bytes)) return startsWith(bytes, 'lsmv\x1a');
  const id = listZip(bytes).find(({ path }) => path === 'systemid');
  return id !== undefined && startsWith(id.read(2 ** 20), 'lsnes');
}
