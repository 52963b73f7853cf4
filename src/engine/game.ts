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
  /**
   * Plays one frame, and allocates nothing. Once the game is over it does nothing.
   *
   * @param opponentButtons The other side's, in versus.
   */
  step(buttons: number, opponentButtons?: number): void;
  /** One trace line. */
  view(): View;
  /** The whole state as plain data, which `start.state` takes back. */
  save(): Saved;
  /** A copy that plays on by itself. */
  clone(): Game<View, Saved>;
}

/** What a rule set does with its own kind of state. */
export interface Rules<State, View, Saved> {
  step(state: State, buttons: number, opponentButtons: number): void;
  view(state: State): View;
  save(state: State): Saved;
}

interface GameState<State, Phase> {
  /** 32 bits, perhaps held signed. */
  readonly frame: number;
  readonly phase: Phase;
  clone(): State;
}

/** A state behind the `Game` interface. */
export class RunningGame<
  State extends GameState<State, View['phase']>,
  View extends GameView,
  Saved,
> implements Game<View, Saved>
{
  readonly #rules: Rules<State, View, Saved>;
  readonly #state: State;

  constructor(rules: Rules<State, View, Saved>, state: State) {
    this.#rules = rules;
    this.#state = state;
  }

  get frame(): number {
    return this.#state.frame >>> 0;
  }

  get phase(): View['phase'] {
    return this.#state.phase;
  }

  step(buttons: number, opponentButtons = 0): void {
    this.#rules.step(this.#state, buttons, opponentButtons);
  }

  view(): View {
    return this.#rules.view(this.#state);
  }

  save(): Saved {
    return this.#rules.save(this.#state);
  }

  clone(): RunningGame<State, View, Saved> {
    return new RunningGame(this.#rules, this.#state.clone());
  }
}
