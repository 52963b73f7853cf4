import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { compileRom } from './rom/compile.ts';
import { hashRomSource } from './rom/sources.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const SOURCE_DIR = join(ROOT, 'rom-harness/rom');

interface Output {
  /** From the repository's root. */
  readonly path: string;
  readonly bytes: Buffer;
}

function buildOutputs(): Output[] {
  const rom = Buffer.from(compileRom(SOURCE_DIR));
  const hashes = {
    sourceSha256: hashRomSource(SOURCE_DIR),
    romSha256: createHash('sha256').update(rom).digest('hex'),
  };
  const json = Buffer.from(`${JSON.stringify(hashes, null, 2)}\n`);
  return [
    { path: 'fixtures/rom/tdx-lockstep.gbc', bytes: rom },
    { path: 'fixtures/rom/tdx-lockstep.json', bytes: json },
  ];
}

function write({ path, bytes }: Output): void {
  const file = join(ROOT, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, bytes);
  console.log(`Wrote ${path}`);
}

function check({ path, bytes }: Output): void {
  const file = join(ROOT, path);
  if (existsSync(file) && readFileSync(file).equals(bytes)) {
    console.log(`${path} matches the source`);
  } else {
    console.error(`${path} differs from a fresh build. Run: npm run build:rom`);
    process.exitCode = 1;
  }
}

try {
  const { values } = parseArgs({ options: { check: { type: 'boolean' } } });
  buildOutputs().forEach(values.check ? check : write);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
}
