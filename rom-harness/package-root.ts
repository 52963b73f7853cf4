import { createRequire } from 'node:module';
import { dirname } from 'node:path';

/** The package finds itself by name, so this holds in `dist/` and in the source alike. */
export const PACKAGE_ROOT: string = dirname(
  createRequire(import.meta.url).resolve('tdx-lockstep/package.json'),
);
