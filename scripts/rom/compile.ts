import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { CODE, checkLayout, VARIABLES } from './layout.ts';
import { listSources } from './sources.ts';
import { tilesToAssembly } from './tiles.ts';
import { makeOnce, runTool } from './toolchain.ts';

/** Linked first, because it declares the order of the areas. */
const BOOT = 'system/boot.s';

const C_FLAGS = ['-msm83', '--std-sdcc11', '--opt-code-speed', '--Werror', '-I.'];

const HEADER_FLAGS = [
  '-Z', // A Game Boy header, with its checksums
  '-yC', // Game Boy Color only
  '-yj', // Not for Japan alone
  ...['-yn', 'TDXLOCKSTEP'],
  ...['-yt', '0x03'], // MBC1 with RAM and a battery
  ...['-yo', '2'], // 16 KiB banks of ROM
  ...['-ya', '1'], // 8 KiB banks of RAM
];

/** Builds the ROM from a source tree, which it leaves untouched. */
export function compileRom(sourceDir: string): Uint8Array {
  const workDir = mkdtempSync(join(tmpdir(), 'tdx-rom-'));
  try {
    // Working on a copy keeps every path relative, and so out of the result.
    cpSync(sourceDir, workDir, { recursive: true, dereference: true });
    const names = [BOOT, ...listSources(workDir).filter((name) => name !== BOOT)];
    const read = (name: string): string => readFileSync(join(workDir, name), 'utf8');
    const headers = names.filter((name) => name.endsWith('.h')).map(read);
    const objects: string[] = [];
    for (const name of names.filter((name) => /\.(c|s|tiles)$/.test(name))) {
      const [source, object] = [read(name), `${name}.rel`];
      const make = (): void => makeObject(name, source, object, workDir);
      makeOnce(join(workDir, object), `${[name, source, headers]}`, make);
      objects.push(object);
    }
    return link(objects, workDir);
  } finally {
    rmSync(workDir, { recursive: true, force: true });
  }
}

function makeObject(name: string, source: string, object: string, workDir: string): void {
  const assembly = `${name}.asm`;
  switch (extname(name)) {
    case '.c':
      runTool('sdcc', [...C_FLAGS, '-c', name, '-o', object], workDir);
      return;
    case '.s':
      // The C preprocessor lets assembly share the C headers' constants. Comments go first,
      // because it would take an apostrophe in one for an unfinished literal.
      writeFileSync(join(workDir, name), source.replace(/;.*/g, ''));
      runTool('sdcpp', ['-P', '-I.', name, '-o', assembly], workDir);
      break;
    default:
      writeFileSync(join(workDir, assembly), tilesToAssembly(name, source));
  }
  runTool('sdasgb', ['-g', '-o', object, assembly], workDir);
}

function link(objects: readonly string[], workDir: string): Uint8Array {
  const locations = ['--code-loc', `${CODE.start}`, '--data-loc', `${VARIABLES.start}`];
  runTool('sdcc', ['-msm83', '--no-std-crt0', ...locations, '-o', 'rom.ihx', ...objects], workDir);
  checkLayout(readFileSync(join(workDir, 'rom.noi'), 'utf8'));
  runTool('makebin', [...HEADER_FLAGS, 'rom.ihx', 'rom.gbc'], workDir);
  return new Uint8Array(readFileSync(join(workDir, 'rom.gbc')));
}
