// Ways into a game, and its replay's way out.

import type { Contents } from '../../../profiles/contents.ts';
import type { Profile } from '../../../profiles/profile.ts';
import type { SuspendedGame } from '../../../profiles/suspended.ts';
import { makeReplay, type Replay } from '../../../replay/replay.ts';
import { download } from '../../shared/browser.ts';
import { choices } from '../kinds/choices.ts';
import { fileName, kindOfReplay, newGame } from '../kinds/index.ts';
import type { Plan } from '../kinds/kind.ts';
import { claimGame, reasonFor, unlessStalled } from '../saving/storage.ts';
import type { Shell } from '../shell.ts';

export async function begin({ go }: Shell, plan: Plan, profile: Profile): Promise<void> {
  const game = newGame(plan, profile);
  const release = await claimGame(game.id);
  if (release) go({ screen: 'play', game, resumed: false, release });
}

/** A match has its players' names in it, for when a profile has been deleted. */
function withPresentNames(game: SuspendedGame, { profiles }: Contents): SuspendedGame {
  if (!game.pair) return game;
  const nameOf = (id: string): string | undefined => profiles.find((each) => each.id === id)?.name;
  const { firstName, second } = game.pair;
  const pair = {
    firstName: nameOf(game.profileId) ?? firstName,
    second: second && { ...second, name: nameOf(second.profileId) ?? second.name },
  };
  return { ...game, pair };
}

export function retry(shell: Shell, game: SuspendedGame): Promise<void> {
  const owner = shell.library.profiles.find(({ id }) => id === game.profileId);
  return begin(shell, withPresentNames(game, shell.library), owner ?? shell.profile);
}

export async function resume({ store, go, notify, refresh }: Shell, id: string): Promise<void> {
  const release = await claimGame(id);
  if (!release) return notify('That game is open in another tab.');
  try {
    // Read only now: the tab that had it may have played on since the menu was drawn.
    const library = await unlessStalled(store.load());
    if (!library) return release();
    const game = library.suspended.find((each) => each.id === id);
    if (game) {
      choices.change({ profileId: game.profileId });
      return go({ screen: 'play', game: withPresentNames(game, library), resumed: true, release });
    }
    notify('That game has ended in another tab.');
    await refresh();
  } catch (error) {
    notify(`The game cannot be read: ${reasonFor(error)}.`);
  }
  release();
}

export function downloadReplay(replay: Replay, date: number): void {
  const { filePrefix = '' } = kindOfReplay(replay);
  download(fileName(filePrefix + replay.mode, date), makeReplay(replay));
}
