// What each control means, in a game and in a menu.

/**
 * What a control can mean. Turns are named by their sense, because the two games disagree about
 * which of A and B is clockwise, and a finger should not have to know.
 */
export const ACTIONS = [
  'left',
  'right',
  'down',
  'up',
  'clockwise',
  'anticlockwise',
  'third',
  'pause',
  'preview',
  'retry',
  'takeBack',
] as const;
export type Action = (typeof ACTIONS)[number];

export const ACTION_NAMES: Record<Action, string> = {
  left: 'Left',
  right: 'Right',
  down: 'Soft drop',
  up: 'Up, in menus',
  clockwise: 'Turn clockwise',
  anticlockwise: 'Turn anticlockwise',
  third: 'Second anticlockwise (C in TGM)',
  pause: 'Pause',
  preview: 'Hide the preview',
  retry: 'Retry',
  takeBack: 'Take back, in practice',
};

/** Whether it leaves the game as it stands, for another go. */
export function playsAgain(action: Action | undefined): boolean {
  return action === 'retry' || action === 'takeBack';
}

export type Bindings<Meaning extends string = Action> = Record<Meaning, string[]>;

/** Of one action, on one device. */
export const MAX_INPUTS = 8;

/** By `KeyboardEvent.code`, which is a key's position: Z, X and C are neighbours on any layout. */
export const DEFAULT_KEYS: Bindings = {
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  down: ['ArrowDown'],
  up: [],
  clockwise: ['KeyX', 'ArrowUp'],
  anticlockwise: ['KeyZ'],
  third: ['KeyC'],
  pause: ['Enter', 'Escape'],
  preview: ['ShiftRight'],
  retry: ['KeyR'],
  takeBack: ['Backspace'],
};

/**
 * `b3` is a button, and `a0-` one half of an axis. Some pads send their d-pad as axes 6 and 7, and
 * some as a hat.
 */
export const DEFAULT_PAD: Bindings = {
  left: ['b14', 'a0-', 'a6-', 'HatLeft'],
  right: ['b15', 'a0+', 'a6+', 'HatRight'],
  down: ['b13', 'a1+', 'a7+', 'HatDown'],
  up: ['b12', 'a1-', 'a7-', 'HatUp'],
  clockwise: ['b1', 'b3'],
  anticlockwise: ['b0'],
  third: ['b2'],
  pause: ['b9'],
  preview: ['b8'],
  retry: ['b11'],
  takeBack: ['b4'],
};

export function actionOf<Meaning extends string>(
  bindings: Bindings<Meaning>,
  input: string,
): Meaning | undefined {
  return (Object.keys(bindings) as Meaning[]).find((action) => bindings[action].includes(input));
}

/**
 * Binds an input in place of the action's others, or beside them. An input has one meaning, so the
 * action that had it loses it. If that was its last, it gets the replaced ones in exchange.
 *
 * @returns `undefined` if an action would be left with nothing.
 */
export function rebind<Meaning extends string>(
  bindings: Bindings<Meaning>,
  action: Meaning,
  input: string,
  way: 'replace' | 'add',
): Bindings<Meaning> | undefined {
  const without = (each: Meaning): string[] => bindings[each].filter((bound) => bound !== input);
  const [kept, replaced] = way === 'add' ? [without(action), []] : [[], without(action)];
  const changed = { ...bindings, [action]: [...kept, input] };
  const owner = actionOf(bindings, input);
  if (!owner || owner === action) return changed;
  const left = without(owner).length > 0 ? without(owner) : replaced;
  return left.length > 0 ? { ...changed, [owner]: left } : undefined;
}

// What a control means in a menu. Choosing and going back are fixed, so no binding can break them.

const DIRECTIONS = ['left', 'right', 'up', 'down'] as const;
export type MenuDirection = (typeof DIRECTIONS)[number];

/** `native` is a key that the browser itself acts on. */
export type MenuCommand = MenuDirection | 'choose' | 'back' | 'native';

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
