// A throwaway copy of the product with one fault in it, or none.

import { execFile } from 'node:child_process';
import { cpSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { bundle, COMMAND } from '../bundle.ts';
import { compileRom } from '../rom/compile.ts';
import { type Fault, type FaultSide, faultyText, plant, SOURCES } from './fault.ts';

/** What is used here of `fuzz --json` and `verify --json`. */
export interface Report {
  ok: boolean;
  frames: number;
  divergences: { replay: string; frame: number; fields: { name: string }[] }[];
  failures: { message: string }[];
}

/** Runs `tdx` with these arguments and `--json`. Rejects if it gives no verdict. */
export type Tdx = (...args: string[]) => Promise<Report>;

async function copyEngine(folder: string, fault?: Fault): Promise<string> {
  for (const name of ['dist/wasmboy', 'package.json']) {
    cpSync(name, join(folder, name), { recursive: true });
  }
  for (const name of ['node_modules', 'fixtures']) {
    symlinkSync(resolve(name), join(folder, name), 'junction');
  }
  const load = (path: string): string | undefined =>
    fault && path === resolve(SOURCES.engine, fault.file)
      ? faultyText(fault, SOURCES.engine)
      : undefined;
  await bundle(join(folder, 'dist'), COMMAND, [{ name: 'fault', load }]);
  return folder;
}

function buildRom(folder: string, fault?: Fault): string {
  const [source, rom] = [join(folder, 'rom'), join(folder, 'rom.gbc')];
  cpSync(SOURCES.ROM, source, { recursive: true });
  if (fault) plant(fault, source);
  writeFileSync(rom, compileRom(source));
  return rom;
}

/** Copies these sides into the folder, plants the fault, and gives the command that uses them. */
export async function buildCopy(
  folder: string,
  sides: readonly FaultSide[],
  fault?: Fault,
): Promise<Tdx> {
  const root = sides.includes('engine') ? await copyEngine(folder, fault) : '.';
  const rom = sides.includes('ROM') ? ['--rom', buildRom(folder, fault)] : [];
  const main = join(root, 'dist/src/cli/main.js');
  return (...args) =>
    new Promise((resolve, reject) => {
      const all = [main, ...args, ...rom, '--json'];
      execFile(process.execPath, all, { maxBuffer: 2 ** 26 }, (error, stdout) => {
        if (error && (error.code !== 1 || stdout === '')) reject(error);
        else resolve(JSON.parse(stdout));
      });
    });
}
