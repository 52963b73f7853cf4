// How games and their results are put into words.

import type { GameRecord } from '../../profiles/records.ts';
import type { Replay } from '../../replay/replay.ts';
import { GAMES, kindOfGame, kindOfReplay } from './kinds/index.ts';

/** In the menu's order. */
export const GAME_NAMES: Record<string, string> = Object.fromEntries(
  GAMES.map(({ id, name }) => [id, name]),
);

export function replayName(replay: Replay): string {
  return kindOfReplay(replay).modeNames[replay.mode];
}

/** The mode, with whatever sets its table apart. */
export function recordName(game: GameRecord): string {
  return GAME_NAMES[game.kind] + kindOfGame(game.kind).variant(game);
}

/** The one figure that a game is judged by. */
export function headline(game: GameRecord): string {
  return kindOfGame(game.kind).headline(game);
}

/** Keeps a name that reads from right to left from reordering the text around it. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;

export function dateText(date: number): string {
  return new Date(date).toLocaleDateString(undefined, { dateStyle: 'medium' });
}

export function dateAndTimeText(date: number): string {
  return new Date(date).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

/** A name for a downloaded file, which sorts by time. */
export function fileName(kind: string, date: number): string {
  const local = new Date(date - new Date(date).getTimezoneOffset() * 60_000);
  return `tdx-${kind}-${local.toJSON()?.slice(0, 19).replace(/[T:]/g, '-')}.json`;
}
