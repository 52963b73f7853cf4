// The one list of the kinds of game that the menus offer.

import type { GameKind } from '../../../engine/index.ts';
import type { RulesName } from '../../../engine/rule-set.ts';
import { newId, type Profile } from '../../../profiles/profile.ts';
import { type GameRecord, placeOf } from '../../../profiles/records.ts';
import type { SuspendedGame } from '../../../profiles/suspended.ts';
import type { Replay } from '../../../replay/replay.ts';
import { dx } from './dx.tsx';
import type { Kind, Plan } from './kind.ts';
import { tgm } from './tgm.tsx';
import { versus } from './versus.tsx';

const KINDS: readonly Kind[] = Object.values({ dx, versus, tgm } satisfies Record<GameKind, Kind>);

/** The headings of the mode screen. */
export const RULES_TITLES: Record<RulesName, string> = {
  dx: 'Tetris DX',
  tgm1: 'Tetris The Grand Master',
};

export const GAMES = KINDS.flatMap(({ games, rules }) => games.map((game) => ({ ...game, rules })));

export function kindOfGame(game: GameRecord['kind']): Kind {
  return KINDS.find(({ games }) => games.some(({ id }) => id === game)) as Kind;
}

export function kindOfReplay({ rules, mode }: Replay): Kind {
  return KINDS.find((kind) => kind.rules === rules && mode in kind.modeNames) as Kind;
}

/** A game with this set-up, and pieces of its own. */
export function newGame({ replay: setup, opponent }: Plan, profile: Profile): SuspendedGame {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const fresh = kindOfReplay(setup).startingNow?.(profile);
  const replay = { ...setup, ...fresh, seed, inputs: '' } as Replay;
  return { version: 1, id: newId(), profileId: profile.id, date: Date.now(), opponent, replay };
}

/** The words of the celebration that a game has earned, if any, among its profile's games. */
export function cheerFor(game: GameRecord, games: readonly GameRecord[]): string | undefined {
  // Anyone's first game is their best, so a record also needs some play behind it.
  return kindOfGame(game.kind).cheer(game, placeOf(game, games) === 1 && game.lines >= 10);
}
