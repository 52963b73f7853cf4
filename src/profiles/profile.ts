// A profile is its list of games. Power and every total are worked out from that list, so they
// cannot drift from it, and two lists can be merged.

import * as v from 'valibot';
import type { Habits } from '../cpu/index.ts';
import { LINES_CAP } from '../engine/dx/counters.ts';
import { nextProfilePower } from '../engine/dx/power.ts';
import { DX } from '../engine/dx/rule-set.ts';
import type { DxProfile } from '../engine/dx/state.ts';
import type { CartridgeProfile } from '../formats/cartridge-save.ts';
import { integer, isRecord, mustBe, notNewerThan, object, type Schema } from '../replay/schema.ts';
import { uint16, uint32 } from '../replay/values.ts';
import { hexDigits } from '../text/numbers.ts';
import {
  date,
  type GameRecord,
  gameRecord,
  gamesUnder,
  id,
  isSolo,
  storedName,
  version1Record,
} from './records.ts';

const VERSION = 3;

export const GUEST_ID = 'guest';

export interface Profile {
  version: typeof VERSION;
  id: string;
  name: string;
  /** When it was last renamed, or 0. Of two copies, that with the later name gives it to both. */
  named: number;
  created: number;
  /** What it brought along from a cartridge's save. */
  origin: DxProfile & { lines: number };
  /** Oldest first. */
  games: GameRecord[];
}

const profileOf = (game: Schema<GameRecord>): Schema<Profile> =>
  object({
    version: v.pipe(
      v.picklist([1, 2, VERSION], mustBe('1, 2 or 3')),
      v.transform((): typeof VERSION => VERSION),
    ),
    id,
    name: storedName,
    named: integer(0, Number.MAX_SAFE_INTEGER),
    created: date,
    origin: object({ power: uint16, games: uint32, lines: integer(0, LINES_CAP) }),
    games: v.array(game, mustBe('a list')),
  });

/**
 * Versions 1 and 2 did not date their names. The copy with more games is taken to have the later
 * one, and any rename since is later than both.
 */
function withDatedName(input: unknown): unknown {
  if (!isRecord(input) || input.version === VERSION) return input;
  const { id, games } = input;
  return { ...input, named: id !== GUEST_ID && Array.isArray(games) ? games.length + 1 : 0 };
}

/** Reads a profile of any version as one of the present version. */
export const storedProfile: Schema<Profile> = notNewerThan(
  VERSION,
  v.pipe(
    v.unknown(),
    v.transform(withDatedName),
    v.lazy((input) =>
      profileOf(isRecord(input) && input.version === 1 ? version1Record : gameRecord),
    ),
  ),
);

export function newId(): string {
  return hexDigits(crypto.getRandomValues(new Uint8Array(12)));
}

export function emptyProfile(id: string, name: string, created: number): Profile {
  return {
    version: VERSION,
    id,
    name,
    named: 0,
    created,
    origin: { power: 0, games: 0, lines: 0 },
    games: [],
  };
}

/** The guest exists before anything is stored for it. */
export function emptyGuest(): Profile {
  return emptyProfile(GUEST_ID, 'Guest', 0);
}

/** Its id comes from its figures, so that importing one save twice adds nothing. */
export function profileFromCartridge({
  slot,
  guest,
  power,
  games,
  totalLines,
}: CartridgeProfile): Profile {
  const id = `save${slot}p${power}g${games}l${totalLines}`;
  const profile = emptyProfile(id, `Cartridge ${guest ? 'guest' : slot}`, Date.now() + slot);
  return { ...profile, origin: { power, games, lines: totalLines } };
}

/** The profile's power after each game that counts. */
export function powerHistory({ origin, games }: Profile): { date: number; power: number }[] {
  let { power } = origin;
  return games.filter(isSolo).map((game, index) => {
    power = nextProfilePower(power, origin.games + index, game.power);
    return { date: game.date, power };
  });
}

/** Power and games played, as the next game's set-up wants them. */
export function standing(profile: Profile): DxProfile {
  const history = powerHistory(profile);
  return {
    power: history.at(-1)?.power ?? profile.origin.power,
    games: profile.origin.games + history.length,
  };
}

/** With those that it brought from a cartridge. */
export function gamesPlayed({ origin, games }: Profile): number {
  return origin.games + games.length;
}

export interface Totals {
  lines: number;
  frames: number;
  pieces: number;
  /** The share of lines that came from singles, doubles, triples and Tetrises, each from 0 to 1. */
  shares: number[];
}

export function totalsOf(games: readonly GameRecord[]): Totals {
  const sum = (part: (game: GameRecord) => number): number =>
    games.reduce((total, game) => total + part(game), 0);
  const bySize = [1, 2, 3, 4].map((rows) => rows * sum(({ clears }) => clears[rows - 1]));
  const lines = bySize.reduce((total, part) => total + part);
  return {
    lines,
    frames: sum(({ frames }) => frames),
    pieces: sum(({ pieces }) => pieces),
    shares: bySize.map((part) => part / (lines || 1)),
  };
}

export function dxGames({ games }: Profile): GameRecord[] {
  return gamesUnder(DX, games);
}

/** What the imitating opponent copies, from the last 20 DX games. None until one is played. */
export function habitsOf(profile: Profile): Habits | undefined {
  const { frames, pieces, shares } = totalsOf(dxGames(profile).slice(-20));
  if (pieces === 0 || frames === 0) return undefined;
  return { piecesPerMinute: (pieces * 3600) / frames, tetrisShare: shares[3] };
}
