// A folder of replays that a command adds to. It is made only when there is something to save.

import * as fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { InputError } from '../engine/input-error.ts';
import { onFile, readUpTo, writeOutput } from './files.ts';

/** Complains now, and not after a long run, if nothing could be saved there. */
export function checkFolder(folder: string): void {
  if (folder === '') throw new InputError('--out must name a folder');
  let nearest = resolve(folder);
  while (!fs.existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
  onFile(folder, 'written', () => {
    if (!fs.statSync(nearest).isDirectory()) throw new InputError('is not a folder');
    fs.accessSync(nearest, fs.constants.W_OK);
  });
}

/** Saves as NAME.json, or as NAME-2.json and so on if a different file has that name. */
export function saveInFolder(folder: string, name: string, text: string): string {
  onFile(folder, 'written', () => fs.mkdirSync(folder, { recursive: true }));
  const bytes = Buffer.from(text);
  for (let copy = 1; ; copy++) {
    const path = join(folder, copy === 1 ? `${name}.json` : `${name}-${copy}.json`);
    const existing = fs.lstatSync(path, { throwIfNoEntry: false });
    if (!existing) writeOutput(path, bytes, []);
    else if (!existing.isFile() || !bytes.equals(readUpTo(path, bytes.length))) continue;
    return path;
  }
}
