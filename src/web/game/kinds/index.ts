// The one list of the kinds of game that the menus offer, and how a game is put into words.

import type { Cheer } from '../../../art/celebration.ts';
import type { GameKind } from '../../../engine/index.ts';
import type { RulesName } from '../../../engine/rule-set.ts';
import { withInputs } from '../../../input/play.ts';
import { newId, type Profile } from '../../../profiles/profile.ts';
import { type GameRecord, rankOf } from '../../../profiles/records.ts';
import type { SuspendedGame } from '../../../profiles/suspended.ts';
import type { Replay } from '../../../replay/replay.ts';
import { dx } from './dx/menus.tsx';
import type { Kind, Plan } from './kind.ts';
import { tgm } from './tgm/menus.tsx';
import { versus } from './versus/computer.tsx';
import { link } from './versus/link.tsx';

const KINDS: readonly Kind[] = Object.values({ dx, versus, link, tgm } satisfies Record<
  GameKind | 'link',
  Kind
>);

/** The headings of the mode screen. */
export const RULES_TITLES: Record<RulesName, string> = {
  dx: 'Tetris DX',
  tgm1: 'Tetris The Grand Master',
};

export const GAMES = KINDS.flatMap(({ games, rules }) => games.map((game) => ({ ...game, rules })));

export function kindOfGame(game: GameRecord['kind']): Kind {
  return KINDS.find(({ games }) => games.some(({ id }) => id === game)) as Kind;
}

export function kindOfReplay(replay: Replay): Kind {
  const kinds = KINDS.filter(
    ({ rules, modeNames }) => rules === replay.rules && replay.mode in modeNames,
  );
  return kinds.find((kind) => kind.owns?.(replay)) ?? kinds[0];
}

/** A game with this set-up, and pieces of its own. */
export function newGame({ replay: setup, opponent, pair }: Plan, profile: Profile): SuspendedGame {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const fresh = kindOfReplay(setup).startingNow?.(profile);
  const replay = { ...withInputs(setup), ...fresh, seed } as Replay;
  return {
    version: 1,
    id: newId(),
    profileId: profile.id,
    date: Date.now(),
    opponent,
    ...(pair && { pair }),
    replay,
  };
}

/** The celebration that a game has earned, if any, among its profile's games. */
export function cheerFor(game: GameRecord, games: readonly GameRecord[]): Cheer | undefined {
  // Anyone's first game is their best, so a record also needs some play behind it.
  return kindOfGame(game.kind).cheer(game, rankOf(game, games) === 1 && game.lines >= 10);
}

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
