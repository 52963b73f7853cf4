// What is kept of a finished game, and how games are ranked.

import * as v from 'valibot';
import { DX } from '../engine/dx/rule-set.ts';
import { DX_MODES } from '../engine/dx/state.ts';
import type { RuleSet } from '../engine/rule-set.ts';
import { EVERY_TGM_MODE, TGM_KICKS, TGM_MODE_IDS } from '../engine/tgm/modes.ts';
import { TGM } from '../engine/tgm/rule-set.ts';
import { GRADE_NAMES } from '../engine/tgm/scoring.ts';
import {
  anyObject,
  type Checked,
  integer,
  isRecord,
  list,
  mustBe,
  object,
  oneOf,
  type Schema,
  text,
} from '../replay/schema.ts';
import { boolean, uint16, uint32 } from '../replay/values.ts';
import { TIMING_KINDS } from '../replay/versions.ts';

/** How many games of each table, and of each rule set's latest, keep their replays. */
export const TOP_GAMES = 5;
export const RECENT_GAMES = 10;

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
  /** When it ended, in milliseconds since 1970. */
  date,
  result: oneOf(['topout', 'finished']),
  startLevel: uint16,
  level: uint16,
  /** In DX, the score and lines that stop at their caps. */
  score: integer(0, Number.MAX_SAFE_INTEGER),
  lines: uint32,
  /** Frames on the clock. */
  frames: uint32,
  pieces: uint32,
  /** Singles, doubles, triples and Tetrises. */
  clears: list(uint32, 4, 4),
};
const timing = oneOf(TIMING_KINDS);
const wins = list(integer(0, 3), 2, 2);

const soloRecord = object({
  kind: oneOf(DX_MODES),
  ...common,
  height: integer(0, Math.max(...DX.modes.map(({ topHeight = 0 }) => topHeight))),
  power: uint16,
  timing,
});

const versusRecord = object({
  kind: oneOf(['versus']),
  ...common,
  opponent: oneOf(OPPONENT_KINDS),
  /** The name of the profile that was imitated. */
  imitated: v.nullable(storedName),
  wins,
  timing,
});

/** One player's side of a match between two people. `result`, the counters and `wins[0]` are that player's. */
const linkRecord = object({
  kind: oneOf(['link']),
  ...common,
  /** 0 for the player of the replay's `inputs`, and 1 for its opponent. */
  side: integer(0, 1),
  /** The name of the other player's profile, if one was used. */
  against: v.nullable(storedName),
  wins,
  timing,
});

const tgmRecord = object({
  kind: oneOf(['tgm']),
  ...common,
  mode: oneOf(TGM_MODE_IDS),
  kicks: oneOf(TGM_KICKS),
  grade: oneOf(GRADE_NAMES),
  gates: list(boolean, 3, 3),
  /** The frames that each completed section took, from the section of the start level on. */
  sections: list(uint32, 0, Math.ceil(EVERY_TGM_MODE.lastLevel / TGM.levelsPerStage)),
});

export type SoloRecord = Checked<typeof soloRecord>;
export type VersusRecord = Checked<typeof versusRecord>;
export type LinkRecord = Checked<typeof linkRecord>;
export type TgmRecord = Checked<typeof tgmRecord>;
export type GameRecord = SoloRecord | VersusRecord | LinkRecord | TgmRecord;

/** What is particular to one kind of game. */
interface RecordKind<Game> {
  rules: RuleSet;
  schema: Schema<Game>;
  countsTowardsPower: boolean;
  /** Whether only a game that was won competes. */
  mustFinish: boolean;
  /** The choices that give a game a table apart from others of its kind. */
  division(game: Game): (string | number)[];
  /** What a table ranks by, the weightiest first. More is better. */
  merits(game: Game): number[];
}

const forScore: RecordKind<SoloRecord> = {
  rules: DX,
  schema: soloRecord,
  countsTowardsPower: true,
  mustFinish: false,
  division: () => [],
  merits: ({ score }) => [score],
};

const forWins: Omit<RecordKind<VersusRecord | LinkRecord>, 'schema' | 'division'> = {
  rules: DX,
  countsTowardsPower: false,
  mustFinish: true,
  merits: (game) => [-game.wins[1], -game.frames],
};

const KINDS: { [Game in GameRecord as Game['kind']]: RecordKind<Game> } = {
  marathon: forScore,
  ultra: forScore,
  '40lines': {
    ...forScore,
    mustFinish: true,
    division: ({ height }) => [height],
    merits: ({ frames }) => [-frames],
  },
  versus: { ...forWins, schema: versusRecord, division: ({ opponent }) => [opponent] },
  link: { ...forWins, schema: linkRecord, division: () => [] },
  tgm: {
    rules: TGM,
    schema: tgmRecord,
    countsTowardsPower: false,
    mustFinish: false,
    division: ({ mode, kicks }) => [mode, kicks],
    merits: ({ grade, level, startLevel, frames }) => [
      GRADE_NAMES.indexOf(grade),
      level - startLevel,
      -frames,
    ],
  },
};

const kindOf = ({ kind }: Pick<GameRecord, 'kind'>): RecordKind<GameRecord> => KINDS[kind];

export const recordKind: Schema<GameRecord['kind']> = oneOf(
  Object.keys(KINDS) as GameRecord['kind'][],
);
const withKind = v.pipe(anyObject(), v.looseObject({ kind: recordKind }, 'is missing'));

export const gameRecord: Schema<GameRecord> = v.pipe(
  withKind as Schema<unknown>,
  v.lazy((game) => kindOf(game as GameRecord).schema),
);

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

/** Whether a game counts towards power. */
export function isSolo(game: GameRecord): game is SoloRecord {
  return kindOf(game).countsTowardsPower;
}

export function gamesUnder(rules: RuleSet, games: readonly GameRecord[]): GameRecord[] {
  return games.filter((game) => kindOf(game).rules === rules);
}

/** The table in which a game competes. A lost race or match competes in none. */
function tableOf(game: GameRecord): string | undefined {
  const { mustFinish, division } = kindOf(game);
  if (mustFinish && game.result !== 'finished') return undefined;
  return [game.kind, ...division(game)].join(' ');
}

function byMerit(a: GameRecord, b: GameRecord): number {
  const { merits } = kindOf(a);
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

/** A game's rank in its table, from 1, or 0 if it is not among the best. */
export function rankOf(game: GameRecord, games: readonly GameRecord[]): number {
  const best = topGames(games).get(tableOf(game) ?? '') ?? [];
  return best.findIndex(({ id }) => id === game.id) + 1;
}

/** The best other games of the table that a game is played for, best first. */
export function rivalsOf(game: GameRecord, games: readonly GameRecord[]): GameRecord[] {
  const others = games.filter(({ id }) => id !== game.id);
  return topGames(others).get(tableOf({ ...game, result: 'finished' }) ?? '') ?? [];
}

/** The ids of the games whose replays are kept. */
export function gamesWithReplays(games: readonly GameRecord[]): Set<string> {
  const ruleSets = new Set(games.map((game) => kindOf(game).rules));
  const recent = [...ruleSets].map((rules) => gamesUnder(rules, games).slice(-RECENT_GAMES));
  return new Set([...topGames(games).values(), ...recent].flat().map(({ id }) => id));
}
