/**
 * One field's value. Bytes of the ROM that encode nothing valid read as hexadecimal text, such as
 * `"$0A"`, and so never equal anything of the engine's.
 */
export type Value = number | string | boolean | null;

/** One side's whole state on one frame: the State table of docs/dx-rules.md. */
export interface Snapshot {
  frame: number;
  /** Whole seconds. */
  clock: Value;
  mode: Value;
  phase: Value;
  result: Value;
  timer: number;
  /** As in a trace, with `?` for a tile that is no cell. */
  board: readonly string[];
  level: Value;
  score: number;
  shownScore: Value;
  lines: number;
  cappedLines: Value;
  softDrop: number;
  singles: number;
  doubles: number;
  triples: number;
  tetrises: number;
  /** These four are `null` outside `falling`. */
  piece: Value;
  x: Value;
  y: Value;
  rotation: Value;
  next: Value;
  dealt: number;
  /** Button letters, as in a replay. */
  held: Value;
  /** `left`, `none` or `right`. */
  direction: Value;
  armed: Value;
  das: number;
  fall: number;
  rest: number;
  /** The randomizer's generator. */
  state: number;
  pieceCount: number;
  lastPiece: Value;
  rerollCount: number;
  /** These two are `null` outside `over`. */
  power: Value;
  profilePower: Value;
}

/** One of the two implementations, in a game. */
export interface Side {
  /** The state after the last step. A snapshot never changes once it is handed out. */
  readonly snapshot: Snapshot;
  step(buttons: number): void;
}

export function directionName(direction: number): string {
  if (direction === 0) return 'none';
  return direction < 0 ? 'left' : 'right';
}
