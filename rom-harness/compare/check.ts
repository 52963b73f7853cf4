// One game against any side, exactly or piece by piece. It is one stream: buttons in, both sides'
// states and their comparison out. `verify`, the fuzzer and the shrinker all play their games here.

import { setImmediate } from 'node:timers/promises';
import { defer, map, Observable, startWith, takeWhile, tap } from 'rxjs';
import { type SoloGame, startGame } from '../../src/engine/index.ts';
import { parseInputs } from '../../src/input/inputs.ts';
import type { SoloReplay } from '../../src/replay/replay.ts';
import { RomError } from '../emulators/emulator.ts';
import { snapshotsOf } from '../gameboy/snapshot.ts';
import { UndeliverableInput } from '../sides/rom-side.ts';
import type { Counterpart, FrameState, Leader, Side } from '../sides/side.ts';
import { TraceError } from '../sides/trace-lines.ts';
import { EarlyEnd } from '../sides/trace-side.ts';
import { type ComparedFrame, Comparison, type Divergence, goesOn } from './comparison.ts';
import { FIRST_FRAME } from './mechanic.ts';
import { MECHANICS, MechanicsWatch, suspectsOf } from './mechanics.ts';
import { PieceByPiece, type Spawn } from './piece-by-piece.ts';
import { emptyTally, type Tally, tallyFrame } from './tally.ts';

/** The other side could not go on. */
export interface Failure {
  frame: number;
  message: string;
  /** The last of a program's standard error. */
  stderr?: string;
}

/** What went wrong in a game, as plain data that a worker can send. It has one of the first two. */
export interface Problem {
  divergence?: Divergence<FrameState>;
  failure?: Failure;
  /** The mechanics to which the divergence may be laid. */
  suspects?: string[];
  /** Piece by piece: where the piece that diverged began. */
  spawn?: Spawn;
  /** The failure took seconds to show, as it would in each further game. */
  slow?: boolean;
}

/** The engine's side. Whatever its snapshot has must match, and `reached` is the frame's mechanics. */
type Reference = Side<FrameState> & Pick<PieceByPiece, 'reached' | 'spawn'>;

/** The engine playing its own game, and showing it as a trace line or as the whole state. */
class Exactly implements Reference {
  snapshot: FrameState;
  reached = [FIRST_FRAME];
  readonly #game: SoloGame;
  readonly #read: () => FrameState;
  readonly #watch: MechanicsWatch;

  constructor(replay: SoloReplay, { partial }: Side<FrameState>) {
    const game = startGame(replay);
    this.#game = game;
    this.#read =
      game.kind === 'dx' && !partial ? snapshotsOf(game.state) : () => ({ ...game.view() });
    this.#watch = new MechanicsWatch(game);
    this.snapshot = this.#read();
    const saved = `saved state in ${game.phase}`;
    if ('state' in replay.start && saved in MECHANICS[replay.rules]) this.reached.push(saved);
  }

  step(buttons: number): void {
    this.#game.step(buttons);
    this.snapshot = this.#read();
    this.reached = this.#watch.see();
  }
}

export interface ComparedGame {
  tally: Tally;
  /** Frames, compared or not, the one before the first input included. */
  played: number;
  problem: Problem | undefined;
  /** Where the game was cut short. The frames before it matched. */
  undelivered?: UndeliverableInput;
}

export interface GameOptions {
  /** The replay's inputs, where the caller has them at hand. */
  masks?: Iterable<number>;
  /** Ends a wait for the other side. The result then means nothing. */
  signal?: AbortSignal;
  onFrame?(): void;
}

/** @throws {InputError} For a line's keys, and for a side that cannot be opened. */
export async function compareGame(
  replay: SoloReplay,
  { open, resync, partial }: Counterpart,
  { masks = parseInputs(replay.inputs), signal, onFrame }: GameOptions = {},
): Promise<ComparedGame> {
  const tally = { ...emptyTally(), games: 1 };
  const game: ComparedGame = { tally, played: 0, problem: undefined };
  const { rules } = replay;
  let other: Side<FrameState> | undefined;
  const stop = (): unknown => other?.fetch && other.close?.();
  signal?.addEventListener('abort', stop);
  try {
    other = open(replay);
    await other.fetch?.();
    const engine: Reference = resync
      ? new PieceByPiece(other as Leader, tally)
      : new Exactly(replay, other);
    let last: ComparedFrame<FrameState> | undefined;
    await compareSides(paced(masks, other), engine, other).forEach((frame) => {
      const [{ divergence, buttons }, { reached, spawn }] = [frame, engine];
      tallyFrame(tally, rules, frame, reached, partial);
      if (divergence) {
        const suspects = suspectsOf(divergence, rules, reached, last?.buttons ?? 0, buttons ?? 0);
        game.problem = { divergence, suspects, spawn };
      }
      last = frame;
      game.played++;
      onFrame?.();
    });
    const cause = last && goesOn(last) ? 'the inputs end' : 'the game ends';
    if (!game.problem) await other.expectEnd?.(cause);
  } catch (error) {
    if (signal?.aborted || (error instanceof EarlyEnd && other?.mayBeOver)) return game;
    if (error instanceof UndeliverableInput) return { ...game, undelivered: error };
    if (!(error instanceof RomError || error instanceof TraceError)) throw error;
    const frame = (startGame(replay).frame + game.played) >>> 0;
    const failure = { frame, message: error.message, stderr: other?.stderr || undefined };
    game.problem = { failure, slow: error instanceof TraceError && error.slow };
  } finally {
    signal?.removeEventListener('abort', stop);
    other?.close?.();
  }
  return game;
}

const BURST_MILLISECONDS = 40;

/** It spans games, since short ones would otherwise never give way. */
let burstEnd = 0;

/**
 * Emits the masks as fast as the side takes them, in bursts. Between bursts the event loop runs, so
 * that timers, signals and an unsubscription get through.
 */
export function paced(masks: Iterable<number>, side: Pick<Side, 'fetch'>): Observable<number> {
  return new Observable((subscriber) => {
    const emit = async (): Promise<void> => {
      for (const buttons of masks) {
        if (performance.now() > burstEnd) {
          await setImmediate();
          burstEnd = performance.now() + BURST_MILLISECONDS;
        }
        if (subscriber.closed) return;
        if (side.fetch) await side.fetch();
        subscriber.next(buttons);
      }
      subscriber.complete();
    };
    // Not at once, so that the caller has its subscription first.
    Promise.resolve()
      .then(emit)
      .catch((error) => subscriber.error(error));
  });
}

/**
 * Compares two sides on their present frame and after each input. The stream ends with the
 * inputs, the game, or the first divergence. The other side steps first, so the engine may follow it.
 */
export function compareSides<State extends FrameState>(
  buttons$: Observable<number>,
  engineSide: Side<State>,
  otherSide: Side<State>,
): Observable<ComparedFrame<State>> {
  return defer(() => {
    const comparison = new Comparison<State>(otherSide.partial);
    return buttons$.pipe(
      tap((buttons) => {
        otherSide.step(buttons);
        engineSide.step(buttons);
      }),
      startWith(null),
      map((buttons) => comparison.compare(buttons, engineSide.snapshot, otherSide.snapshot)),
      takeWhile(goesOn, true),
    );
  });
}
