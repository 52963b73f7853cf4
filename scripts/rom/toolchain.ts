import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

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

/** By the flags and the preprocessed source. Tests build many ROMs that differ in a file or two. */
const objects = new Map<string, Buffer>();

/** Compiles a C file to this object file. */
export function compileC(
  flags: readonly string[],
  name: string,
  object: string,
  cwd: string,
): void {
  runTool('sdcc', [...flags, '-E', name, '-o', `${name}.i`], cwd);
  const key = `${flags} ${readFileSync(join(cwd, `${name}.i`), 'utf8')}`;
  const known = objects.get(key);
  if (known) writeFileSync(join(cwd, object), known);
  else {
    runTool('sdcc', [...flags, '-c', name, '-o', object], cwd);
    objects.set(key, readFileSync(join(cwd, object)));
  }
}
