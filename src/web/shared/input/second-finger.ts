import { listen, together, type Undo } from '../listen.ts';

/**
 * Browsers make no click of a tap while another finger is down. This does, for the buttons that
 * match. They must lie where two fingers cannot zoom, or a pinch would press them.
 */
export function clickWithSecondFinger(selector: string): Undo {
  let isCrowded = false;
  return together(
    listen('touchstart', ({ touches }) => {
      isCrowded = touches.length > 1;
    }),
    listen('touchend', (event) => {
      if (!isCrowded) return;
      for (const { target, clientX, clientY } of Array.from(event.changedTouches)) {
        const button = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>(selector);
        if (!button?.contains(target as Node)) continue;
        // So that a browser which does make the click makes no second one.
        if (event.cancelable) event.preventDefault();
        button.click();
      }
    }),
  );
}
