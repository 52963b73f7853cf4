import type { Undo } from './listen.ts';

/**
 * Keeps the screen lit, as a gamepad's presses do not, until the undo or until the page is hidden.
 * A browser may refuse, as on a low battery, and offers it only at a secure address.
 */
export function keepScreenAwake(): Undo {
  const lock = navigator.wakeLock?.request('screen').catch(() => undefined);
  return () => void lock?.then((sentinel) => sentinel?.release());
}
