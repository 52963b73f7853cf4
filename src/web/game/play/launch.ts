// Ways into a game, and its replay's way out.

import type { SuspendedGame } from '../../../profiles/suspended.ts';
import { makeReplay, type Replay } from '../../../replay/replay.ts';
import { download } from '../../shared/files.ts';
import { choices, newGame } from '../choices.ts';
import { reasonFor, type Shell } from '../context.ts';
import { fileName } from '../names.ts';
import { claimGame } from './game-lock.ts';

export async function begin({ go }: Shell, game: SuspendedGame): Promise<void> {
  const release = await claimGame(game.id);
  if (release) go({ screen: 'play', game, resumed: false, release });
}

export function retry(shell: Shell, { replay, opponent, profileId }: SuspendedGame): Promise<void> {
  const profile = shell.library.profiles.find(({ id }) => id === profileId) ?? shell.profile;
  return begin(shell, newGame(replay, opponent, profile));
}

export async function resume({ store, go, notify, refresh }: Shell, id: string): Promise<void> {
  const release = await claimGame(id);
  if (!release) return notify('That game is open in another tab.');
  try {
    // Read only now: the tab that had it may have played on since the menu was drawn.
    const game = (await store.load()).suspended.find((each) => each.id === id);
    if (game) {
      choices.change({ profileId: game.profileId });
      return go({ screen: 'play', game, resumed: true, release });
    }
    notify('That game has ended in another tab.');
    await refresh();
  } catch (error) {
    notify(`The game cannot be read: ${reasonFor(error)}.`);
  }
  release();
}

export function downloadReplay(replay: Replay, date: number): void {
  download(
    fileName(replay.rules === 'dx' ? replay.mode : `tgm-${replay.mode}`, date),
    makeReplay(replay),
  );
}

/** Browsers may erase an unvisited site's data unless asked to keep it. */
export function askToKeepStorage(): void {
  navigator.storage?.persist?.().catch(() => {});
}
