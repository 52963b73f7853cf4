// What a screen was like when it was left, so that Back finds it the same.

import { useState } from 'preact/hooks';
import { type Route, useShell } from './context.ts';

/** Going back is going to the same route object again. */
const memories = new WeakMap<Route, Map<string, unknown>>();

function memoryOf(route: Route): Map<string, unknown> {
  const memory = memories.get(route) ?? new Map();
  memories.set(route, memory);
  return memory;
}

/** Like `useState`, but the value lasts for as long as a way back to this screen does. */
export function useRemembered<Value>(
  key: string,
  initial: () => Value,
): [Value, (value: Value) => void] {
  const memory = memoryOf(useShell().route);
  if (!memory.has(key)) memory.set(key, initial());
  const [value, setValue] = useState(memory.get(key) as Value);
  return [
    value,
    (next) => {
      memory.set(key, next);
      setValue(next);
    },
  ];
}

const buttons = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>('main button')];

export function rememberPlace(route: Route): void {
  const focus = buttons().indexOf(document.activeElement as HTMLElement);
  memoryOf(route).set('place', [scrollY, focus]);
}

/** Scrolls to where this screen was left, or to its top. Gives the button that it was left by. */
export function returnToPlace(route: Route): HTMLElement | undefined {
  const [top = 0, focus = -1] = (memoryOf(route).get('place') ?? []) as number[];
  scrollTo(0, top);
  return buttons()[focus];
}
