// The screens that there are, and what each of them can reach and remember.

import { type ComponentChildren, type Context, createContext } from 'preact';
import { useContext, useState } from 'preact/hooks';
import type { Cheer } from '../../art/celebration.ts';
import type { ActivePiece } from '../../engine/game.ts';
import type { AnyGame } from '../../engine/index.ts';
import type { Profile } from '../../profiles/profile.ts';
import type { GameRecord } from '../../profiles/records.ts';
import type { Library, ProfileStore } from '../../profiles/store.ts';
import type { SuspendedGame } from '../../profiles/suspended.ts';
import type { Replay } from '../../replay/replay.ts';
import type { Undo } from '../shared/browser.ts';
import type { Controller } from '../shared/input/controller.ts';
import type { Sound } from '../shared/sound/sound.ts';
import type { Plan } from './kinds/kind.ts';
import type { Ending } from './saving/saves.ts';

export type Route =
  | { screen: 'title' | 'profiles' | 'modes' }
  | { screen: 'settings' | 'records'; back: Route }
  | { screen: 'play'; game: SuspendedGame; resumed: boolean; release: Undo; practice?: Practice }
  | { screen: 'results'; ending: Ending; cheer?: Cheer }
  | { screen: 'stored'; record: GameRecord; replay?: Replay; back: Route }
  /** With the link of the lab that the page was opened by. */
  | { screen: 'practice'; link?: string }
  | { screen: 'drill'; practice: Practice; attempt?: Attempt }
  | { screen: 'practised'; practice: Practice; attempt: Attempt }
  /** `from` and `at` are points: numbers of inputs played. */
  | { screen: 'review'; replay: Replay; from: number; back: Route }
  | { screen: 'watch'; replay: Replay; at?: number; solves?: Practice; back: Route };

export type RouteTo<Screen> = Extract<Route, { screen: Screen }>;

export interface Practice {
  /** What is being practised, such as "Seed 7". */
  name: string;
  /** Its replay's inputs lead to the frame from which the player takes over. */
  plan: Plan;
  /** Where leaving it goes. */
  back: Route;
  drill?: Drill;
}

export interface Services {
  controller: Controller;
  sound: Sound;
  store: ProfileStore;
}

/** What every screen can reach. */
export interface Shell extends Services {
  library: Library;
  /** The chosen profile. */
  profile: Profile;
  /** The screen that is showing. */
  route: Route;
  /** The warnings about saving, and the message that `notify` was given. */
  notices: ComponentChildren;
  /** It does nothing once the screen that got it has been left. */
  go(route: Route): void;
  /** Reads the library again. */
  refresh(): Promise<void>;
  /** Puts a message at the top of the page until the screen changes. */
  notify(message: string, kind?: 'news' | 'problem'): void;
  showLandscape(index: number): void;
}

export const ShellContext: Context<Shell> = createContext(undefined as unknown as Shell);

export function useShell(): Shell {
  return useContext(ShellContext);
}

export interface DrillVerdict {
  passed: boolean;
  words: string;
}

export interface Drill {
  goal: string;
  hint: string;
  /** Drawn as an outline in the field. */
  target?: ActivePiece;
  /** The inputs that pass it, from where the player takes over. */
  solution: string;
  /** How far the player has got. */
  progress?(game: AnyGame): string;
  /** Asked after each frame, until it answers. */
  judge(game: AnyGame): DrillVerdict | undefined;
}

/** How one go at a practice ended. */
export interface Attempt {
  replay: Replay;
  record: GameRecord;
  verdict?: DrillVerdict;
}

// What a screen was like when it was left, so that Back finds it the same.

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

export function rememberScroll(route: Route): void {
  const focus = buttons().indexOf(document.activeElement as HTMLElement);
  memoryOf(route).set('scroll', [scrollY, focus]);
}

/** Scrolls to where this screen was left, or to its top. Gives the button that it was left by. */
export function restoreScroll(route: Route): HTMLElement | undefined {
  const [top = 0, focus = -1] = (memoryOf(route).get('scroll') ?? []) as number[];
  scrollTo(0, top);
  return buttons()[focus];
}
