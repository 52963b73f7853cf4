// Menus are ordinary DOM. This lets arrow keys and a gamepad move through them as a thumb expects.

import type { MenuDirection } from './bindings.ts';
import type { Controller } from './controller.ts';

const STEPS: Record<MenuDirection, readonly [x: number, y: number]> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};

/** The innermost open dialog, or else the page. */
function scope(): Element {
  return [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
}

/** The gap between two spans on one axis, or 0 where they overlap. */
const gap = (a0: number, a1: number, b0: number, b1: number): number =>
  Math.max(0, b0 - a1, a0 - b1);

/** More than any distance within a column. */
const OTHER_COLUMN = 10_000;

/** Whether two controls are in the two halves of a menu, and those stand side by side. */
function areAcross(a: Element, b: Element): boolean {
  const [one, other] = [a, b].map((control) =>
    control.closest('.halves > *')?.getBoundingClientRect(),
  );
  return !!one && !!other && gap(one.left, one.right, other.left, other.right) > 0;
}

function moveFocus([dx, dy]: readonly [number, number]): void {
  const controls = [
    ...scope().querySelectorAll<HTMLElement>('button:enabled, a[href], input'),
  ].filter((control) => control.offsetParent !== null && control.tabIndex >= 0);
  const current = document.activeElement as HTMLElement;
  if (!controls.includes(current)) {
    controls[0]?.focus();
    return;
  }
  const from = current.getBoundingClientRect();
  const distance = (control: HTMLElement): number => {
    const to = control.getBoundingClientRect();
    const gapX = gap(from.left, from.right, to.left, to.right);
    const gapY = gap(from.top, from.bottom, to.top, to.bottom);
    const detour = areAcross(current, control) ? OTHER_COLUMN : 0;
    if (dx !== 0) {
      const beside = dx > 0 ? to.left >= from.right - 1 : to.right <= from.left + 1;
      if (beside && gapY === 0) return gapX;
      return beside && detour > 0 ? detour + gapX + gapY : Infinity;
    }
    // In its column, the nearest row wins however far aside it lies, so that no control can be passed over.
    const beyond = dy > 0 ? to.top >= from.bottom - 1 : to.bottom <= from.top + 1;
    return beyond ? detour + gapY + gapX / 100 + Math.abs(to.left - from.left) / 10_000 : Infinity;
  };
  const [nearest] = controls
    .map((control) => ({ control, away: distance(control) }))
    .filter(({ away }) => away < Infinity)
    .sort((a, b) => a.away - b.away);
  // Past the last control there may still be text to read.
  if (nearest) nearest.control.focus({ focusVisible: true });
  else window.scrollBy(0, dy * 160);
}

/** Presses the button that leaves this screen or dialog, if there is one. */
export function goBack(): void {
  scope().querySelector<HTMLElement>('[data-back]')?.click();
}

export function navigateMenus(controller: Controller, onMove: () => void): void {
  controller.onPress(({ device, command }) => {
    if (!command || command === 'native') return false;
    // A browser shows its focus ring for keys, and does not know about pads.
    document.documentElement.classList.toggle('with-pad', device === 'pad');
    if (command === 'back') goBack();
    else if (command === 'choose') (document.activeElement as HTMLElement | null)?.click();
    else {
      moveFocus(STEPS[command]);
      onMove();
    }
    return true;
  });
}
