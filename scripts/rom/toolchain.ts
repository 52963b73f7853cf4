import { spawnSync } from 'node:child_process';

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
