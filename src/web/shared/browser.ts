// What both pages ask of the browser: its events, files, a lit screen and working offline.

import { InputError } from '../../engine/input-error.ts';
import { printable } from '../../text/messages.ts';

export type Undo = () => void;

/** Listens on the window, where the document's events arrive too. */
export function listen<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
  options?: EventListenerOptions,
): Undo {
  window.addEventListener(type, listener, options);
  return () => window.removeEventListener(type, listener, options);
}

/** Calls back when the user looks away: the window loses focus, or the page is hidden or left. */
export function onLeave(listener: () => void): Undo {
  const onVisibility = (): void => {
    if (document.hidden) listener();
  };
  document.addEventListener('visibilitychange', onVisibility);
  return together(listen('blur', listener), listen('pagehide', listener), () =>
    document.removeEventListener('visibilitychange', onVisibility),
  );
}

export function together(...undos: Undo[]): Undo {
  return () => {
    for (const undo of undos) undo();
  };
}

/** Any other file is plain bytes, so that no browser adds an ending of its own. */
const FILE_TYPES: Record<string, string> = {
  json: 'application/json',
  png: 'image/png',
  svg: 'image/svg+xml',
  gif: 'image/gif',
};

/** Hands the user a file. */
export function download(name: string, data: string | Uint8Array | Blob): void {
  const type = FILE_TYPES[name.replace(/.*\./, '')] ?? 'application/octet-stream';
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([data as BlobPart], { type }));
  link.download = name;
  link.click();
  // Some browsers begin to read the data only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A chosen file's bytes. One over the limit is refused before any of it is read. */
export async function readFile(file: File, mebibytes = 64): Promise<Uint8Array> {
  if (file.size > mebibytes * 2 ** 20) {
    throw new InputError(`${printable(file.name)}: is over the limit of ${mebibytes} MiB`);
  }
  return new Uint8Array(await file.arrayBuffer());
}

/**
 * Keeps the screen lit, as a gamepad's presses do not, until the undo or until the page is hidden.
 * A browser may refuse, as on a low battery, and offers it only at a secure address.
 */
export function keepScreenAwake(): Undo {
  const lock = navigator.wakeLock?.request('screen').catch(() => undefined);
  return () => void lock?.then((sentinel) => sentinel?.release());
}

/**
 * Caches the app for use offline. A new version waits until every tab is closed, or until the user
 * asks for it, so an update never interrupts a game.
 *
 * @param root The app's folder, as seen from this page.
 * @param onUpdate Gets a function that switches to a waiting version and reloads this tab alone.
 */
export async function workOffline(
  root: string,
  onUpdate?: (apply: () => void) => void,
): Promise<void> {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  const { serviceWorker } = navigator;
  // A browser may refuse, as in a private window. The app then simply needs the network.
  const registration = await serviceWorker.register(`${root}sw.js`).catch(() => undefined);
  if (!registration) return;

  const offer = (): void => {
    if (!registration.waiting || !serviceWorker.controller) return;
    onUpdate?.(() => {
      if (!registration.waiting) return location.reload();
      serviceWorker.addEventListener('controllerchange', () => location.reload());
      registration.waiting.postMessage({ type: 'SKIP_WAITING' });
    });
  };
  const follow = (): void => registration.installing?.addEventListener('statechange', offer);
  registration.addEventListener('updatefound', follow);
  follow();
  offer();
}
