// What the movies of every emulator have in common.

import { InputError } from '../engine/input-error.ts';
import { type Replay, resolveReplay } from '../replay/replay.ts';
import { startsWith } from './bytes.ts';
import { isZip, listZip } from './zip.ts';

export const MOVIES_READ = "only BizHawk's .bk2 and Visual Boy Advance's .vbm movies are read";

export interface MovieOptions {
  /** The cartridge's battery RAM comes from another file, so the movie may start from it. */
  hasSave?: boolean;
}

/** Refuses a movie whose first frame needs something that is not at hand. */
export function checkStart(origin: 'a save state' | 'saved RAM', { hasSave }: MovieOptions): void {
  if (origin === 'saved RAM' && hasSave) return;
  const advice = origin === 'saved RAM' ? '; "tdx verify --cartridge" plays it with --sav' : '';
  throw new InputError(`starts from ${origin}, not from power-on${advice}`);
}

/** A movie from elsewhere: its inputs under the default set-up, and the credits that it gives. */
export function foreignReplay(inputs: string, credits: Record<string, string>): Replay {
  const given = Object.entries(credits).filter(([, value]) => value !== '');
  const meta = given.length > 0 ? { movie: Object.fromEntries(given) } : undefined;
  return resolveReplay({ inputs, meta });
}

/** lsnes writes a zip, or a binary form with this signature. Neither is read, but both are named. */
export function isLsnesMovie(bytes: Uint8Array): boolean {
  if (!isZip(bytes)) return startsWith(bytes, 'lsmv\x1a');
  const id = listZip(bytes).find(({ path }) => path === 'systemid');
  return id !== undefined && startsWith(id.read(), 'lsnes');
}
