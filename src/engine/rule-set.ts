// What the rest of the program may ask of a rule set, so that it never asks which one it has.

import type { ActivePiece, PieceLetter } from './game.ts';

/** The values of a replay's `rules`. */
export type RulesName = 'dx' | 'tgm1';

/** Every rule set's field is this wide. */
export const COLUMNS = 10;

export type Cell = [x: number, y: number];

/** Quarter turns clockwise. */
export const CLOCKWISE = 1;
export const ANTICLOCKWISE = 3;
export type Turn = typeof CLOCKWISE | typeof ANTICLOCKWISE;

export interface Kick {
  readonly dx: number;
  readonly dy: number;
  readonly isAboutAlternate?: boolean;
}

/** The rules that can leave a turn with fewer kicks. */
export type KickStop = 'noKick' | 'centreColumn' | 'iNeverKicks' | 'iInMidAir' | 'floorKickSpent';

/** What a turn tries when it does not fit in place. Plans are constants, so a step allocates none. */
export interface KickPlan {
  readonly kicks: readonly Kick[];
  readonly stoppedBy?: KickStop;
}

export type Hue = 'red' | 'orange' | 'yellow' | 'green' | 'cyan' | 'blue' | 'purple';

/** How well a rule is known. `GRADES` in explain/evidence.ts says what each means. */
export type EvidenceGrade = 'code' | 'wiki' | 'clone' | 'assumed';

/** Points in the field, counted in cells from its top left corner. */
export interface Centres {
  ordinary: Cell;
  alternate: Cell;
}

export interface Mode {
  readonly id: string;
  readonly name: string;
  readonly players: 1 | 2;
  /** The highest `height`, in a mode that can start on a solid floor. */
  readonly topHeight?: number;
}

export interface RuleSet {
  readonly id: RulesName;
  /** Short, for labels and messages. */
  readonly name: string;
  readonly framesPerSecond: number;
  /** Each value of a replay's `mode`, the default first. */
  readonly modes: readonly Mode[];
  /** Each value of a replay's `kicks`, the default first. It is empty where there is no choice. */
  readonly kicks: readonly string[];
  /** The description under one of those. It may differ in its spawn, its colours and what it shows. */
  withKicks?(kicks: string): RuleSet;
  /** The highest level at which a game can start. */
  readonly topStartLevel: number;
  /** How many levels pass before the scenery changes. */
  readonly levelsPerStage: number;

  /** With the hidden one, row 0. The chart of kicks needs 13, and a fumen holds 23. */
  readonly rows: number;
  /** In how many rows above row 1 the active piece is drawn. */
  readonly rowsShownAbove: number;
  /** The highest row in which a set-up may put a piece's box. */
  readonly topY: number;
  /** Whether a piece in play is stopped there too. */
  readonly hasCeiling: boolean;

  /** A piece's id is its place in this string. */
  readonly pieceLetters: string;
  readonly colours: Readonly<Record<PieceLetter, Hue>>;
  /** The four cells of a piece within its box, in reading order. */
  shape(piece: PieceLetter, rotation: number): Cell[];
  spawn(piece: PieceLetter): ActivePiece;

  /** The mask of the buttons that the rules read. */
  readonly buttons: number;
  /** The turn that these newly pressed buttons ask for, or 0. */
  turnOf(pressed: number): Turn | 0;
  /** The points that a piece turns about, where the rotation is defined by them. */
  centres?(piece: ActivePiece): Centres;

  /** Gives a function that deals this seed's pieces, one id a call. */
  dealer(seed: number): () => number;
}
