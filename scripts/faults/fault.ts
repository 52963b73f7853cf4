import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export type FaultSide = 'engine' | 'ROM';

/** Where each side's faults are planted, in a copy. */
export const SOURCES: Readonly<Record<FaultSide, string>> = {
  engine: 'src/engine/dx',
  ROM: 'rom-harness/rom',
};

export type Edit = readonly [text: string, replacement: string];

export interface Fault {
  side: FaultSide;
  name: string;
  /** Within the side's folder. */
  file: string;
  edits: readonly Edit[];
}

/** Faults by file, and then by name. */
export type FaultTable = Record<string, Record<string, Edit | readonly Edit[]>>;

export function listFaults(side: FaultSide, table: FaultTable): Fault[] {
  return Object.entries(table).flatMap(([file, faults]) =>
    Object.entries(faults).map(([name, edits]) => ({
      ...{ side, name, file },
      edits: (typeof edits[0] === 'string' ? [edits] : edits) as Edit[],
    })),
  );
}

/** The file's text with the fault in it. Throws if the code has moved from under the fault. */
export function faultyText({ side, name, file, edits }: Fault, folder: string): string {
  const source = readFileSync(join(folder, file), 'utf8');
  return edits.reduce((code, [text, replacement]) => {
    const parts = code.split(text);
    if (parts.length === 2) return parts.join(replacement);
    throw new Error(
      `The ${side} fault "${name}" needs ${JSON.stringify(text)} once in ${file}, ` +
        `and it is there ${parts.length - 1} times.`,
    );
  }, source);
}

export function plant(fault: Fault, folder: string): void {
  writeFileSync(join(folder, fault.file), faultyText(fault, folder));
}
