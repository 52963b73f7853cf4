import { type ComponentChildren, type Context, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Profile } from '../../profiles/profile.ts';
import type { Library, ProfileStore } from '../../profiles/store.ts';
import type { SuspendedGame } from '../../profiles/suspended.ts';
import type { Replay } from '../../replay/replay.ts';
import type { Controller } from '../shared/input/controller.ts';
import type { Undo } from '../shared/listen.ts';
import type { Sound } from '../shared/sound/sound.ts';
import type { Ending } from './saving/ending.ts';

export type Route =
  | { screen: 'title' | 'profiles' | 'modes' }
  | { screen: 'settings' | 'records'; back: Route }
  | { screen: 'play'; game: SuspendedGame; resumed: boolean; release: Undo }
  | { screen: 'results'; ending: Ending; cheer?: string }
  | { screen: 'watch'; replay: Replay; back: Route };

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
