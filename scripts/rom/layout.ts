/** Where the linker puts things. It checks no limits itself, and lets areas overlap in silence. */
interface Region {
  readonly name: string;
  readonly start: number;
  /** The first address past it. */
  readonly end: number;
  readonly areas: readonly string[];
}

/** After the block, and within bank 0, so that the other banks can be switched freely. */
export const CODE: Region = {
  name: 'code and constant data',
  start: 0x0800,
  end: 0x4000,
  areas: ['CODE', 'HOME'],
};

/** After the canvas, and 1 KiB short of the stack's top. */
export const VARIABLES: Region = {
  name: 'variables',
  start: 0xc800,
  end: 0xcc00,
  areas: ['DATA'],
};

/** These need start-up code that the ROM does without. */
const UNSUPPORTED_AREAS = ['INITIALIZED', 'INITIALIZER', 'GSINIT', 'GSFINAL'];

/** Throws unless all fits. `noi` is the text of the linker's symbol file. */
export function checkLayout(noi: string): void {
  const symbols = new Map<string | undefined, number>();
  for (const [, name, value] of noi.matchAll(/^DEF (\S+) (0x[0-9A-F]+)/gim)) {
    symbols.set(name, Number(value));
  }
  const startOf = (area: string): number => symbols.get(`s__${area}`) ?? Number.NaN;
  const lengthOf = (area: string): number => symbols.get(`l__${area}`) ?? 0;

  for (const { name, start, end, areas } of [CODE, VARIABLES]) {
    const used = areas.filter((area) => lengthOf(area) > 0);
    if (used.length === 0 || !used.every((area) => startOf(area) >= start)) {
      throw new Error(`The linker did not put the ROM's ${name} where it was asked to.`);
    }
    const excess = Math.max(...used.map((area) => startOf(area) + lengthOf(area))) - end;
    if (excess > 0) throw new Error(`The ROM's ${name} outgrow their area by ${excess} bytes.`);
  }

  if (UNSUPPORTED_AREAS.some((area) => lengthOf(area) > 0)) {
    throw new Error('A variable in the ROM has an initialiser. Assign it in code instead.');
  }
}
