// The ROM and the replays that ship in the package. For Node.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from './package-root.ts';

export const BUNDLED_ROM: string = join(PACKAGE_ROOT, 'fixtures/rom/tdx-lockstep.gbc');

export function bundledRom(): Uint8Array {
  return new Uint8Array(readFileSync(BUNDLED_ROM));
}

/** Each folder of bundled replays, with what stands before their names. */
const REPLAY_FOLDERS = { 'fixtures/replays': '', 'fixtures/version-1/replays': 'version-1/' };

/** The replays that `tdx verify` runs when it is given none. */
export function bundledReplays(): { name: string; path: string }[] {
  return Object.entries(REPLAY_FOLDERS).flatMap(([folder, prefix]) =>
    readdirSync(join(PACKAGE_ROOT, folder))
      .filter((name) => name.endsWith('.json'))
      .sort()
      .map((name) => ({ name: prefix + name, path: join(PACKAGE_ROOT, folder, name) })),
  );
}
