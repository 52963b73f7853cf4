// The code that ships, from dist/, with the types of its source. tsx would compile the source in
// another way, and a static import of dist/ would make type checking depend on a build.

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

export const DIST: string = join(import.meta.dirname, '../../dist');

export const { createGame }: typeof import('../../src/index.ts') = await import(
  pathToFileURL(join(DIST, 'src/index.js')).href
);
