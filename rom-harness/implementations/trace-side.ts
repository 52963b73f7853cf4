// Another implementation's trace as a side of the pipeline. docs/your-implementation.md gives the protocol.

import {
  concatWith,
  defer,
  EMPTY,
  finalize,
  from,
  mergeMap,
  type Observable,
  takeWhile,
} from 'rxjs';
import type { AnyGame } from '../../src/engine/index.ts';
import { InputError } from '../../src/engine/input-error.ts';
import { parseInputs } from '../../src/input/inputs.ts';
import { isRecord } from '../../src/replay/schema.ts';
import { describe } from '../../src/text/messages.ts';
import { grouped } from '../../src/text/numbers.ts';
import type { ComparedFrame } from '../lockstep/compare.ts';
import { compareSides } from '../lockstep/pipeline.ts';
import type { Shown, Side } from '../lockstep/snapshot.ts';
import type { TextLine, TraceSource } from './lines.ts';
import { TraceError } from './trace-error.ts';

/** The engine as the side that prints `tdx trace`. */
class ViewSide implements Side<Shown> {
  snapshot: Shown;
  readonly #game: AnyGame;

  constructor(game: AnyGame) {
    this.#game = game;
    this.snapshot = game.view() as unknown as Shown;
  }

  step(buttons: number): void {
    this.#game.step(buttons);
    this.snapshot = this.#game.view() as unknown as Shown;
  }
}

const isPlain = (value: unknown): boolean => typeof value !== 'object' || value === null;
const lineName = ({ number }: TextLine): string => `trace line ${grouped(number)}`;

function parseObject(line: TextLine): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(line.text);
    if (isRecord(value)) return value;
  } catch {
    throw new TraceError(`${lineName(line)} is not JSON: ${describe(line.text)}`);
  }
  throw new TraceError(`${lineName(line)} is not a JSON object: ${describe(line.text)}`);
}

/** Checks the line that is due on this frame. `whole` has every key that it may have. */
function parseLine(line: TextLine, frame: number, whole: Shown): Shown {
  const given = parseObject(line);
  const keys = Object.keys(given);
  for (const key of keys) {
    const value = given[key];
    if (!Object.hasOwn(whole, key)) {
      const allowed = Object.keys(whole).join(', ');
      throw new InputError(
        `${lineName(line)} has the unknown key ${describe(key)}; allowed: ${allowed}`,
      );
    }
    if (!isPlain(value) && !(Array.isArray(value) && value.every(isPlain))) {
      throw new TraceError(`${lineName(line)} has an object or a list of lists as its ${key}`);
    }
  }
  if (!('frame' in given) || keys.length < 2) {
    throw new InputError(`${lineName(line)} needs "frame" and at least one other key of the trace`);
  }
  if (given.frame === frame) return given as Shown;
  const skips = typeof given.frame === 'number' && given.frame > frame;
  throw new TraceError(
    skips
      ? `${lineName(line)} skips frame ${frame}: it has frame ${given.frame}`
      : `${lineName(line)} has frame ${describe(given.frame)}, where frame ${frame} is due`,
  );
}

/** A step has to be immediate, so each frame's line is fetched before its buttons are let through. */
class TraceSide implements Side<Shown> {
  readonly partial = true;
  snapshot!: Shown;
  readonly #lines: TraceSource['lines'];
  readonly #whole: Shown;
  #fetched!: Shown;

  constructor(lines: TraceSource['lines'], whole: Shown) {
    this.#lines = lines;
    this.#whole = whole;
  }

  async fetch(frame: number): Promise<void> {
    const { done, value } = await this.#lines.next();
    if (done) {
      const cause = this.#fetched ? `ends early, before frame ${frame}` : 'ends early: it is empty';
      throw new TraceError(`the trace ${cause}`);
    }
    this.#fetched = parseLine(value, frame, this.#whole);
  }

  step(): void {
    this.snapshot = this.#fetched;
  }

  async *paced(masks: Iterable<number>, game: AnyGame): AsyncGenerator<number, void> {
    for (const buttons of masks) {
      if (game.phase === 'over') return;
      await this.fetch((game.frame + 1) >>> 0);
      yield buttons;
    }
  }

  async expectEnd({ frame, phase }: AnyGame): Promise<void> {
    const { done, value } = await this.#lines.next();
    if (done) return;
    parseObject(value);
    const end = phase === 'over' ? 'the game ends' : 'the inputs end';
    throw new TraceError(
      `the trace goes on too long: ${end} on frame ${frame}, before ${lineName(value)}`,
    );
  }
}

/**
 * Plays the inputs into a game of the engine, and compares each frame with the trace's line. The
 * stream fails with a `TraceError` for a broken trace, and an `InputError` for a line's keys.
 * However it ends, the source is closed.
 */
export function compareTrace(
  game: AnyGame,
  inputs: string,
  { lines, close }: TraceSource,
): Observable<ComparedFrame<Shown>> {
  const engineSide = new ViewSide(game);
  const traceSide = new TraceSide(lines, engineSide.snapshot);
  return defer(() => traceSide.fetch(game.frame)).pipe(
    mergeMap(() => {
      traceSide.step();
      return compareSides(from(traceSide.paced(parseInputs(inputs), game)), engineSide, traceSide);
    }),
    concatWith(defer(() => traceSide.expectEnd(game)).pipe(mergeMap(() => EMPTY))),
    takeWhile(({ divergence }) => !divergence, true),
    finalize(close),
  );
}
