/**
 * Caches the app for use offline. A new version waits until every tab is closed, or until the user
 * asks for it, so an update never interrupts a game.
 *
 * @param root The app's folder, as seen from this page.
 * @param onUpdate Gets a function that switches to a waiting version and reloads this tab alone.
 */
export async function workOffline(
  root = './',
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
