import { type ComponentChildren, type Context, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Cheer } from '../../art/celebration.ts';
import type { Profile } from '../../profiles/profile.ts';
import type { GameRecord } from '../../profiles/records.ts';
import type { Library, ProfileStore } from '../../profiles/store.ts';
import type { SuspendedGame } from '../../profiles/suspended.ts';
import type { Replay } from '../../replay/replay.ts';
import type { Controller } from '../shared/input/controller.ts';
import type { Undo } from '../shared/listen.ts';
import type { Sound } from '../shared/sound/sound.ts';
import type { Plan } from './kinds/kind.ts';
import type { Attempt, Drill } from './practice/drill.ts';
import type { Ending } from './saving/ending.ts';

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
  /** `from` and `at` are places: numbers of inputs played. */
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
