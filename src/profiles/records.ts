// What is kept of a finished game, and how games are ranked.

import * as v from 'valibot';
import { DX_MODES, type DxMode } from '../engine/dx/state.ts';
import type { GameResult } from '../engine/game.ts';
import { GRADE_NAMES } from '../engine/tgm/grades.ts';
import { TGM_KICKS, TGM_MODES, type TgmKicks, type TgmMode } from '../engine/tgm/state.ts';
import {
  integer,
  isRecord,
  list,
  mustBe,
  object,
  oneOf,
  type Schema,
  text,
} from '../replay/schema.ts';
import { TIMING_KINDS, type TimingKind } from '../replay/timing-kind.ts';
import { boolean, uint16, uint32 } from '../replay/values.ts';

/** How many games of each table, and of the latest, keep their replays. */
export const TOP_GAMES = 5;
export const RECENT_GAMES = 10;

interface Common {
  id: string;
  /** When it ended, in milliseconds since 1970. */
  date: number;
  result: GameResult;
  startLevel: number;
  level: number;
  /** In DX, the score and lines that stop at their caps. */
  score: number;
  lines: number;
  /** Frames on the clock. */
  frames: number;
  pieces: number;
  /** Singles, doubles, triples and Tetrises. */
  clears: number[];
}

export interface SoloRecord extends Common {
  kind: DxMode;
  height: number;
  power: number;
  timing: TimingKind;
}

export interface VersusRecord extends Common {
  kind: 'versus';
  /** `easy`, `normal`, `hard` or `imitation`, and the name of the profile that was imitated. */
  opponent: OpponentKind;
  imitated: string | null;
  wins: number[];
  timing: TimingKind;
}

export interface TgmRecord extends Common {
  kind: 'tgm';
  mode: TgmMode;
  kicks: TgmKicks;
  grade: string;
  gates: boolean[];
  /** The frames that each completed section took, from the section of the start level on. */
  sections: number[];
}

export type GameRecord = SoloRecord | VersusRecord | TgmRecord;

export const OPPONENT_KINDS = ['easy', 'normal', 'hard', 'imitation'] as const;
export type OpponentKind = (typeof OPPONENT_KINDS)[number];

const idMessage = mustBe('an id of up to 40 small letters and digits');
export const id: Schema<string> = v.pipe(
  v.string(idMessage),
  v.regex(/^[a-z\d]{1,40}$/, idMessage),
);
/** The range of `Date`. */
export const date: Schema<number> = integer(0, 8_640_000_000_000_000);
export const storedName: Schema<string> = v.pipe(text(1000), v.regex(/\S/, 'must not be blank'));

const common = {
  id,
  date,
  result: oneOf(['topout', 'finished']),
  startLevel: uint16,
  level: uint16,
  score: integer(0, Number.MAX_SAFE_INTEGER),
  lines: uint32,
  frames: uint32,
  pieces: uint32,
  clears: list(uint32, 4, 4),
};
const solo = object({
  kind: oneOf(DX_MODES),
  ...common,
  height: integer(0, 5),
  power: uint16,
  timing: oneOf(TIMING_KINDS),
});
const versus = object({
  kind: oneOf(['versus']),
  ...common,
  opponent: oneOf(OPPONENT_KINDS),
  imitated: v.nullable(storedName),
  wins: list(integer(0, 3), 2, 2),
  timing: oneOf(TIMING_KINDS),
});
const tgm = object({
  kind: oneOf(['tgm']),
  ...common,
  mode: oneOf(TGM_MODES),
  kicks: oneOf(TGM_KICKS),
  grade: oneOf(GRADE_NAMES),
  gates: list(boolean, 3, 3),
  sections: list(uint32, 0, 10),
});

export const gameRecord: Schema<GameRecord> = v.lazy((input): Schema<GameRecord> => {
  const kind = isRecord(input) ? input.kind : undefined;
  if (kind === 'tgm') return tgm;
  return kind === 'versus' ? versus : solo;
});

/** Version 1 said only whether a DX game's timing was other than the usual one of that version. */
export const version1Record: Schema<GameRecord> = v.pipe(
  v.unknown(),
  v.transform((input) => {
    if (!isRecord(input) || typeof input.otherTiming !== 'boolean') return input;
    const { otherTiming, ...game } = input;
    return { ...game, timing: otherTiming ? 'measured' : 'earlier' };
  }),
  gameRecord,
);

/** Only Marathon, Ultra and 40 Lines count towards power. */
export function isSolo(game: GameRecord): game is SoloRecord {
  return game.kind !== 'versus' && game.kind !== 'tgm';
}

/** The table in which a game competes. A lost race or match competes in none. */
export function tableOf(game: GameRecord): string | undefined {
  if (game.kind === 'tgm') return `tgm ${game.mode} ${game.kicks}`;
  if (game.kind === 'marathon' || game.kind === 'ultra') return game.kind;
  if (game.result !== 'finished') return undefined;
  return game.kind === 'versus' ? `versus ${game.opponent}` : `40lines ${game.height}`;
}

/** What a table ranks by, the weightiest first. More is better. */
function merits(game: GameRecord): number[] {
  if (game.kind === 'tgm')
    return [GRADE_NAMES.indexOf(game.grade), game.level - game.startLevel, -game.frames];
  if (game.kind === 'versus') return [-game.wins[1], -game.frames];
  return game.kind === '40lines' ? [-game.frames] : [game.score];
}

function byMerit(a: GameRecord, b: GameRecord): number {
  const theirs = merits(b);
  return (
    merits(a)
      .map((merit, index) => theirs[index] - merit)
      .find((lead) => lead !== 0) ?? 0
  );
}

/** The best games of each table, best first. In a tie, the earlier game keeps its place. */
export function topGames(games: readonly GameRecord[]): Map<string, GameRecord[]> {
  const tables = new Map<string, GameRecord[]>();
  for (const game of games) {
    const table = tableOf(game);
    if (table)
      tables.set(table, [...(tables.get(table) ?? []), game].sort(byMerit).slice(0, TOP_GAMES));
  }
  return tables;
}

/** A game's place in its table, from 1, or 0 if it is not among the best. */
export function placeOf(game: GameRecord, games: readonly GameRecord[]): number {
  const best = topGames(games).get(tableOf(game) ?? '') ?? [];
  return best.findIndex(({ id }) => id === game.id) + 1;
}

/** The ids of the games whose replays are kept. */
export function gamesWithReplays(games: readonly GameRecord[]): Set<string> {
  const recent = (tgm: boolean): GameRecord[] =>
    games.filter(({ kind }) => (kind === 'tgm') === tgm).slice(-RECENT_GAMES);
  return new Set(
    [...topGames(games).values(), recent(false), recent(true)].flat().map(({ id }) => id),
  );
}
