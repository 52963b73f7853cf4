export type PieceLetter = 'I' | 'T' | 'Z' | 'S' | 'J' | 'L' | 'O';

/** Of every rule set's saved states. Users store them, so a change of meaning needs a new one. */
export const SAVED_STATE_VERSION = 2;

export type GameResult = 'topout' | 'finished';

/** A piece in the field. `x` and `y` are the top left corner of its box; y grows downwards. */
export interface ActivePiece {
  piece: PieceLetter;
  x: number;
  y: number;
  rotation: number;
}

/** A starting position, under any rule set. */
export interface Start {
  /** Rows of ten cells, top first, standing on the floor. */
  board: readonly string[];
  /** Piece letters that are dealt before the randomizer's. */
  pieces: string;
  active?: ActivePiece;
  score: number;
  lines: number;
}

/** A state's active piece as users see it: a letter and a position, and only in `falling`. */
export function activePiece(
  state: { phase: string; piece: number; x: number; y: number; rotation: number },
  pieceLetters: string,
): ActivePiece | null {
  const { phase, piece, x, y, rotation } = state;
  return phase === 'falling' ? { piece: pieceLetters[piece] as PieceLetter, x, y, rotation } : null;
}

export const NO_ACTIVE_PIECE = { piece: null, x: null, y: null, rotation: null } as const;

/** The part of a trace line that every rule set has. */
export interface GameView<Phase extends string = string> {
  frame: number;
  phase: Phase;
  level: number;
  /** The active piece. These four are `null` outside `falling`. */
  piece: PieceLetter | null;
  x: number | null;
  y: number | null;
  rotation: number | null;
  /** The preview. */
  next: PieceLetter;
  /** Locked cells, hidden row first: `.`, a piece letter, `X` for another block, `=` for floor. */
  board: string[];
  score: number;
  lines: number;
  result: GameResult | null;
}

/** A game under some rule set: pure, deterministic, and driven by one button mask a frame. */
export interface Game<View extends GameView = GameView, Saved = unknown> {
  /** 0 before any input, and n after the nth. */
  readonly frame: number;
  readonly phase: View['phase'];
  /** These are as in `view()`, and cheap to read. In versus they are the first player's. */
  readonly level: number;
  readonly score: number;
  readonly lines: number;
  readonly next: PieceLetter;
  /** `null` outside `falling`. */
  readonly active: ActivePiece | null;
  /**
   * One character of the trace's `board`.
   *
   * @throws {InputError} For a place outside the field.
   */
  cell(x: number, y: number): string;
  /**
   * Plays one frame, and allocates nothing. Once the game is over it does nothing.
   *
   * @param opponentButtons The other side's, in versus.
   * @throws {InputError} If a mask is given and is no number. No frame is then played.
   */
  step(buttons?: number, opponentButtons?: number): void;
  /** One trace line. */
  view(): View;
  /** The whole state as plain data, which `start.state` takes back. */
  save(): Saved;
  /** A copy that plays on by itself. */
  clone(): Game<View, Saved>;
  /**
   * Makes this game a copy of another, set-up included, and allocates nothing.
   *
   * @throws {InputError} Unless both are solo DX, both versus or both TGM.
   */
  copyFrom(other: Game<View, Saved>): void;
}
