// Cores that the harness does not know, made from the two that it does.

import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { CORE_KINDS, findCore } from '../../rom-harness/emulators/libretro/kinds.ts';
import { scratchFolder } from '../support.ts';

/** A copy of a real core, with one of its strings changed. */
export function alteredCore(kind, from, to) {
  const text = readFileSync(findCore(kind), 'latin1');
  expect(text.includes(from)).toBe(true);
  const path = join(scratchFolder(), 'core.so');
  writeFileSync(path, text.replaceAll(from, to), 'latin1');
  return path;
}

/** The core of test-core.c, which takes its quirks from the environment. */
export function buildTestCore(folder, inner = CORE_KINDS[0]) {
  const path = join(folder, 'quirky.so');
  const flags = ['-std=gnu11', '-shared', '-fPIC', `-DINNER_CORE="${findCore(inner)}"`];
  execFileSync('cc', [...flags, '-o', path, 'tests/system/test-core.c', '-ldl']);
  return path;
}

/** The test core, with these quirks until the test ends. */
export function quirkyCore(quirks, inner) {
  const path = buildTestCore(scratchFolder(), inner);
  vi.stubEnv('QUIRKS', quirks);
  onTestFinished(() => vi.unstubAllEnvs());
  return path;
}
