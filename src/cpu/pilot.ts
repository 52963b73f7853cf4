import { Chooser } from './choice.ts';
import { type Move, MoveSearch } from './moves.ts';
import { copyState, type Playing, type Rules } from './rules.ts';

export interface Player {
  /** Call once before each step. It reads the live state and never changes it. */
  buttons(): number;
}

/** Presses this many frames apart come to ten in any second, and no player's come closer. */
export const QUICKEST_GAP = 6;

/** A search gets at least this many frames, and in each about this many steps of the engine. */
export const SEARCH_FRAMES = 3;
const FRAME_BUDGET = 2000;

/** Yields the buttons of one frame at a time. */
export type Routine<Result = void> = Generator<number, Result, void>;

/**
 * What the players of both rule sets share. Each piece is played by one routine, which is dropped
 * and begun again whenever the game is not as the last frame's buttons should have left it.
 */
export abstract class Pilot<State extends Playing> implements Player {
  protected readonly game: State;
  protected readonly search: MoveSearch<State>;
  protected readonly chooser: Chooser<State>;
  /** Frames since the last press. A new player cannot know, so it assumes the worst. */
  protected sincePress = 1;

  readonly #rules: Rules<State>;
  readonly #expected: State;
  #routine: Routine | null = null;

  constructor(rules: Rules<State>, game: State) {
    this.game = game;
    this.search = new MoveSearch(rules, game);
    this.chooser = new Chooser(rules, this.search);
    this.#rules = rules;
    this.#expected = rules.scratch(game, game.field.slice());
  }

  /** Plays the present piece, or else the coming one. It takes at least one frame. */
  protected abstract playPiece(): Routine;

  buttons(): number {
    const { game } = this;
    if (game.phase === 'over') return 0;
    let frame = this.#isAsExpected() ? this.#routine?.next() : undefined;
    if (!frame || frame.done) {
      this.#routine = this.playPiece();
      frame = this.#routine.next();
    }
    const buttons = frame.value ?? 0;
    this.sincePress = buttons & ~game.held ? 1 : this.sincePress + 1;
    copyState(game, this.#expected);
    this.#rules.step(this.#expected, buttons);
    return buttons;
  }

  #isAsExpected(): boolean {
    const { game } = this;
    const expected = this.#expected;
    for (let cell = 0; cell < game.field.length; cell++) {
      if (game.field[cell] !== expected.field[cell]) return false;
    }
    return (
      game.frame === expected.frame &&
      game.phase === expected.phase &&
      game.held === expected.held &&
      game.piece === expected.piece &&
      game.x === expected.x &&
      game.y === expected.y &&
      game.rotation === expected.rotation
    );
  }

  /** Frames until the piece can first be moved, from `falling` or the phase before it. */
  protected framesToSpawn(): number {
    return this.game.phase === 'falling' ? 0 : this.game.timer;
  }

  /** Searches for so many frames, and holds these buttons meanwhile. */
  protected *think(frames: number, buttonsAt: (frame: number) => number): Routine {
    for (let frame = 0; frame < frames; frame++) {
      this.search.advance(FRAME_BUDGET);
      yield buttonsAt(frame);
    }
  }

  /** Plays the moves from the search's start up to this one. */
  protected *follow(move: Move<State>): Routine {
    if (move.before) yield* this.follow(move.before);
    for (let frame = 0; frame < move.frames; frame++) {
      yield frame < move.firstFrames ? move.first : move.later;
    }
  }

  protected *holdUntilLock(buttons: number): Routine {
    while (this.game.phase === 'falling') yield buttons;
  }
}
