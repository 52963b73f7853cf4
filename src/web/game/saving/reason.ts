import { InputError } from '../../../engine/input-error.ts';

/** Why something failed, for the user. */
export function reasonFor(error: unknown): string {
  if (error instanceof InputError) return error.message;
  if (error instanceof DOMException && error.name === 'QuotaExceededError')
    return "this browser's storage is full";
  return `the browser reports ${String(error).replace(/\.$/, '')}`;
}
