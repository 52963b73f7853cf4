// The engine following a side that deals its own pieces. It takes that side's state at a spawn, and
// from there shows only what the two must agree on.

import type { ActivePiece } from '../../src/engine/game.ts';
import { EMPTY_ROW, isFull } from '../../src/engine/geometry.ts';
import type { SoloGame } from '../../src/engine/index.ts';
import type { FrameState, Leader, Side } from '../sides/side.ts';
import { differingFields, sameItems } from './comparison.ts';
import { FIRST_FRAME, ROWS_GO } from './mechanic.ts';
import { MechanicsWatch } from './mechanics.ts';
import { count, type Tally } from './tally.ts';

/** What the leader has to show on a frame, if anything. */
type Due = Partial<FrameState> | undefined;

export interface Spawn {
  frame: number;
  level: number;
  board: readonly string[];
  active: ActivePiece | null;
}

function withoutFullRows(board: readonly string[]): string[] {
  return [...board.filter(isFull).fill(EMPTY_ROW), ...board.filter((row) => !isFull(row))];
}

export class PieceByPiece<Game extends SoloGame = SoloGame> implements Side<FrameState> {
  snapshot: FrameState;
  /** The mechanics that this snapshot shows. */
  reached: string[] = [];
  /** Whether this snapshot settles the frames since the last one that did. */
  decides = false;
  /** Where the engine last took the leader's state. */
  spawn?: Spawn;
  /** The engine's game, while it follows. */
  game: Game | undefined;
  readonly #leader: Leader<Game>;
  readonly #tally: Tally;
  #watch!: MechanicsWatch;
  /** Mechanics of frames on which nothing was due. */
  #unconfirmed: string[] = [];
  /** A wait of the leader's own, and the engine's length for it. */
  #wait: { name: string; since: number; engine: number } | undefined;
  /** The board that has to show by the end of that wait, after a lock that made full rows. */
  #cleared: string[] | undefined;
  #end = { frames: 0, shown: false };

  constructor(leader: Leader<Game>, tally: Tally) {
    [this.#leader, this.#tally] = [leader, tally];
    const { opening, snapshot } = leader;
    let due: Due;
    if (opening?.active) {
      this.#follow(opening);
      [due, this.reached] = [leader.viewOf(opening), [FIRST_FRAME]];
    } else {
      if (opening) this.#beginWait('before the first piece', opening);
      due = this.#awaitSpawn();
      this.reached = this.#unconfirmed.splice(0);
    }
    this.snapshot = { ...due, frame: snapshot.frame };
  }

  /** The leader has taken the buttons, and hands them on as it acted on them. */
  step(): void {
    const { move, snapshot } = this.#leader;
    if (move === 'brokeOff' && this.game?.phase !== 'over') this.letGo();
    const due =
      move === 'dropped' ? undefined : this.game ? this.#play(this.game) : this.#awaitSpawn();
    this.snapshot = { ...due, frame: snapshot.frame };
    this.decides = due !== undefined;
    this.reached = due ? this.#unconfirmed.splice(0) : [];
  }

  /** Waits for the leader's next spawn. */
  letGo(): void {
    this.game = undefined;
    this.#unconfirmed = [];
  }

  #follow(game: Game): void {
    count(this.#tally.pieces, 'compared');
    [this.game, this.#watch] = [game, new MechanicsWatch(game)];
    this.#end = { frames: 0, shown: false };
  }

  #step(game: Game): void {
    this.#leader.play(game);
    this.#unconfirmed.push(...this.#watch.see());
  }

  #play(game: Game): Due {
    const leader = this.#leader;
    this.#step(game);
    if (game.phase === 'falling') return leader.viewOf(game);
    if (leader.longestWait === undefined) return this.#lock(game);
    if (game.phase === 'over') return this.#ending(game, leader.longestWait);
    // Between pieces it only has to be between pieces too. The next spawn will tell the rest.
    const { phase } = leader.snapshot;
    return phase === 'falling' || phase === 'over' ? leader.viewOf(game) : undefined;
  }

  #beginWait(name: string, from: Game): void {
    const game = from.clone();
    while (!game.active && game.phase !== 'over') game.step(0);
    this.#wait = { name, since: this.#leader.snapshot.frame, engine: game.frame - from.frame };
  }

  /** Before a wait of the leader's own, the engine goes no further. */
  #lock(game: Game): Due {
    const [{ board }, seen] = [game.view(), this.#leader.snapshot.board as readonly string[]];
    const [clears, cleared] = [board.some(isFull), withoutFullRows(board)];
    this.game = undefined;
    this.#beginWait(`from a ${clears ? 'clear' : 'lock'} to a spawn`, game);
    this.#cleared = clears ? cleared : undefined;
    const noPiece = { piece: null, x: null, y: null, rotation: null };
    if (sameItems(cleared, seen)) {
      const spawns = this.#leader.move === 'spawned';
      return { ...(!spawns && noPiece), board: cleared, ...this.#awaitSpawn() };
    }
    // A game may flash or wipe its full rows as it likes, and raise the level at any time.
    return { ...noPiece, board: board.map((row, y) => (isFull(row) ? (seen?.[y] ?? row) : row)) };
  }

  #awaitSpawn(): Due {
    const [board, { move, snapshot }] = [this.#cleared, this.#leader];
    const spawns = move === 'spawned';
    const isCleared = sameItems(board, snapshot.board);
    if (!board || !(isCleared || spawns)) return spawns ? this.#takeSpawn() : undefined;
    this.#cleared = undefined;
    this.#unconfirmed.push(ROWS_GO);
    return { board, ...(isCleared && spawns && this.#takeSpawn()) };
  }

  #takeSpawn(): Due {
    const [wait, { frame, board }] = [this.#wait, this.#leader.snapshot];
    if (wait) {
      count(this.#tally.waits, JSON.stringify([wait.name, wait.engine, frame - wait.since]));
    }
    this.#wait = undefined;
    const game = this.#leader.gameAtSpawn();
    if (!game) {
      count(this.#tally.pieces, 'skipped');
      return undefined;
    }
    this.#follow(game);
    if (game.active) return undefined;
    this.#step(game);
    this.spawn = { frame, level: game.level, board: board as string[], active: game.active };
    return { ...this.#leader.viewOf(game), board };
  }

  /**
   * The leader may count its last lines late, remove their rows, reuse its score and end in a phase
   * of its own. So it matches if it has once shown the rest of the engine's last state, and no piece
   * has come in the time that a spawn takes.
   */
  #ending(game: Game, longestWait: number): Due {
    const [last, seen, end] = [this.#leader.viewOf(game), this.#leader.snapshot, this.#end];
    // A top-out is a spawn that fails, and is due on the same frame.
    const isLate = last.result === 'topout' && ['entry', 'clearing'].includes(String(seen.phase));
    if (isLate || seen.phase === 'falling') return last;

    const { phase, result, score, ...due } = last;
    // Its clock may run on until it has ended the game too.
    if (end.frames > 0) delete due.clock;
    end.shown ||= [due.board, withoutFullRows(due.board as string[])].some(
      (board) => differingFields({ ...due, board } as FrameState, seen, undefined).length === 0,
    );
    const isOverdue = end.frames++ > longestWait;
    if (end.shown) return isOverdue || seen.phase === 'over' ? {} : undefined;
    return isOverdue ? due : undefined;
  }
}
