// The ROM and the replays that ship in the package. For Node.

import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { RulesName } from '../src/engine/rule-set.ts';

/** The package finds itself by name, so this holds in `dist/` and in the source alike. */
export const PACKAGE_ROOT: string = dirname(
  createRequire(import.meta.url).resolve('tdx-lockstep/package.json'),
);

export const BUNDLED_ROM: string = join(PACKAGE_ROOT, 'fixtures/rom/tdx-lockstep.gbc');

export function bundledRom(): Uint8Array {
  return new Uint8Array(readFileSync(BUNDLED_ROM));
}

/** Each folder of bundled replays, with what stands before their names. */
const REPLAY_FOLDERS: Readonly<Record<RulesName, Record<string, string>>> = {
  dx: { 'fixtures/replays': '', 'fixtures/version-1/replays': 'version-1/' },
  tgm1: { 'fixtures/tgm': '' },
};

/** The replays that `tdx verify` runs when it is given none. */
export function bundledReplays(rules: RulesName = 'dx'): { name: string; path: string }[] {
  return Object.entries(REPLAY_FOLDERS[rules]).flatMap(([folder, prefix]) =>
    readdirSync(join(PACKAGE_ROOT, folder))
      .filter((name) => name.endsWith('.json'))
      .sort()
      .map((name) => ({ name: prefix + name, path: join(PACKAGE_ROOT, folder, name) })),
  );
}
