import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';

export type Tool = 'sdcc' | 'sdcpp' | 'sdasgb' | 'makebin';

/** Runs one of SDCC's programs. They are silent when all is well, so a warning fails the build. */
export function runTool(tool: Tool, args: readonly string[], cwd: string): void {
  const { error, status, stdout, stderr } = spawnSync(tool, args, { cwd, encoding: 'utf8' });
  if (error && 'code' in error && error.code === 'ENOENT') {
    throw new Error(`Building the ROM needs SDCC 4.2, but ${tool} is not on the PATH.`);
  }
  if (error) throw error;

  const messages = `${stdout}${stderr}`.trim();
  if (status !== 0 || messages !== '') {
    throw new Error(`${tool} failed:\n${messages}`);
  }
}

const objects = new Map<string, Buffer>();

/**
 * Has `make` write an object file, unless it has done so from the same source. Tests build many
 * ROMs that differ in a file or two.
 */
export function makeOnce(path: string, source: string, make: () => void): void {
  const known = objects.get(source);
  if (known) writeFileSync(path, known);
  else {
    make();
    objects.set(source, readFileSync(path));
  }
}
