// What a control means in a menu. Choosing and going back are fixed, so no binding can break them.

import type { Action } from './bindings.ts';

const DIRECTIONS = ['left', 'right', 'up', 'down'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** `native` is a key that the browser itself acts on. */
export type MenuCommand = Direction | 'choose' | 'back' | 'native';

export const BACK_CONTROLS = { keys: 'Escape', pad: 'b1' } as const;

// biome-ignore format: a table
const FIXED: Record<string, MenuCommand> = {
  ArrowLeft: 'left', ArrowRight: 'right', ArrowUp: 'up', ArrowDown: 'down',
  Enter: 'native', NumpadEnter: 'native', Space: 'native', Tab: 'native',
  [BACK_CONTROLS.keys]: 'back', [BACK_CONTROLS.pad]: 'back', b0: 'choose',
};

// biome-ignore format: a table
const USUAL_PAD: Record<string, MenuCommand> = {
  b14: 'left', b15: 'right', b12: 'up', b13: 'down', b9: 'choose',
  HatLeft: 'left', HatRight: 'right', HatUp: 'up', HatDown: 'down',
};

export function keyCommand(code: string): MenuCommand | undefined {
  return FIXED[code];
}

/** An unusual d-pad works in menus once it is bound. */
export function padCommand(input: string, action: Action | undefined): MenuCommand | undefined {
  return FIXED[input] ?? DIRECTIONS.find((direction) => direction === action) ?? USUAL_PAD[input];
}
