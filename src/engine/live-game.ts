import type { Teller } from './events.ts';
import type { ActivePiece, Game, GameView, PieceLetter } from './game.ts';
import { InputError } from './input-error.ts';
import { COLUMNS, type KickPlan, type RuleSet, type Turn } from './rule-set.ts';

/** What one player's state has under every rule set. The piece stays as it was when it locked. */
export interface PlayerState extends Teller {
  readonly phase: string;
  readonly level: number;
  readonly lines: number;
  readonly piece: number;
  readonly x: number;
  readonly y: number;
  readonly rotation: number;
  readonly next: number;
  readonly held: number;
}

interface WholeState<State, Phase> {
  /** 32 bits, perhaps held signed. */
  readonly frame: number;
  readonly phase: Phase;
  copyFrom(other: State): void;
}

/** A game as the rest of this program sees it. The library's users see only `Game`. */
export abstract class LiveGame<
  State extends WholeState<State, View['phase']>,
  View extends GameView,
  Saved,
> implements Game<View, Saved>
{
  /** Only declared, so that it never holds `undefined` and V8 need not check it. */
  declare readonly state: State;

  constructor(state: State) {
    this.state = state;
  }

  abstract get ruleSet(): RuleSet;
  /** In versus, the first player's. */
  abstract get side(): PlayerState;
  abstract get score(): number;
  abstract step(buttons: number, opponentButtons?: number): void;
  abstract view(): View;
  abstract save(): Saved;
  abstract clone(): LiveGame<State, View, Saved>;
  /** What the falling piece would try, if this turn did not fit in place. */
  abstract kickPlan(turn: Turn): KickPlan;
  protected abstract letterAt(x: number, y: number): string;

  get frame(): number {
    return this.state.frame >>> 0;
  }

  get phase(): View['phase'] {
    return this.state.phase;
  }

  get level(): number {
    return this.side.level;
  }

  get lines(): number {
    return this.side.lines;
  }

  get next(): PieceLetter {
    return this.ruleSet.pieceLetters[this.side.next] as PieceLetter;
  }

  get active(): ActivePiece | null {
    return this.phase === 'falling' ? this.lastPiece : null;
  }

  /** The falling piece, or else the one that fell last, where it stopped. */
  get lastPiece(): ActivePiece {
    const { piece, x, y, rotation } = this.side;
    return { piece: this.ruleSet.pieceLetters[piece] as PieceLetter, x, y, rotation };
  }

  cell(x: number, y: number): string {
    const { rows } = this.ruleSet;
    if (x >>> 0 === x && x < COLUMNS && y >>> 0 === y && y < rows) return this.letterAt(x, y);
    throw new InputError(`cell takes x from 0 to ${COLUMNS - 1} and y from 0 to ${rows - 1}`);
  }

  copyFrom(other: Game<View, Saved>): void {
    if (other?.constructor !== this.constructor) {
      throw new InputError('copyFrom takes a game of the same kind: solo DX, versus or TGM');
    }
    this.state.copyFrom((other as this).state);
  }

  /** The turn that these buttons would ask of the falling piece on the next frame, or 0. */
  askedTurn(buttons: number): Turn | 0 {
    return this.phase === 'falling' ? this.ruleSet.turnOf(buttons & ~this.side.held) : 0;
  }
}
