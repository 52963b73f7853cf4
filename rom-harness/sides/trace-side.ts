// Another implementation's trace as a side. docs/your-implementation.md gives the protocol.

import { startGame } from '../../src/engine/index.ts';
import { InputError } from '../../src/engine/input-error.ts';
import { isRecord } from '../../src/replay/schema.ts';
import { NOT_TEXT } from '../../src/text/decode.ts';
import { describe, inFile } from '../../src/text/messages.ts';
import { grouped } from '../../src/text/numbers.ts';
import type { TextLine, TraceSource } from '../implementations/lines.ts';
import { TraceError } from '../implementations/trace-error.ts';
import type { SoloSetup } from '../lockstep/solo.ts';
import type { Shown, Side } from './side.ts';

/** The trace has no more lines, though there are more inputs. */
export class EarlyEnd extends TraceError {}

const isPlain = (value: unknown): boolean => typeof value !== 'object' || value === null;
const lineName = ({ number }: TextLine): string => `trace line ${grouped(number)}`;

function parseObject(line: TextLine): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(line.text);
    if (isRecord(value)) return value;
  } catch {
    if (line.text.includes('\0')) throw new TraceError(`${lineName(line)} ${NOT_TEXT}`);
    throw new TraceError(`${lineName(line)} is not JSON: ${describe(line.text)}`);
  }
  throw new TraceError(`${lineName(line)} is not a JSON object: ${describe(line.text)}`);
}

/** Checks the line that is due on this frame. `whole` has every key that it may have. */
function parseLine(line: TextLine, frame: number, whole: object): Shown {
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

export class TraceSide implements Side<Shown> {
  readonly partial = true;
  snapshot!: Shown;
  readonly #source: TraceSource;
  readonly #first: { frame: number };

  constructor(setup: SoloSetup, source: TraceSource) {
    this.#source = source;
    this.#first = startGame(setup).view();
  }

  get stderr(): string | undefined {
    return this.#source.stderr;
  }

  /** @throws {InputError} For a line's keys, and for a program that cannot be started. */
  async fetch(): Promise<void> {
    const { lines, name } = this.#source;
    const frame = this.snapshot ? (this.snapshot.frame + 1) >>> 0 : this.#first.frame;
    const { done, value } = await lines.next().catch((error) =>
      inFile(name, () => {
        throw error;
      }),
    );
    if (done) {
      const when = this.snapshot ? `, before frame ${frame}` : ': it is empty';
      throw new EarlyEnd(`the trace ends early${when}`);
    }
    this.snapshot = inFile(name, () => parseLine(value, frame, this.#first));
  }

  /** The line has been fetched, and the buttons were in the replay. */
  step(): void {}

  async expectEnd(cause: string): Promise<void> {
    const { done, value } = await this.#source.lines.next();
    if (done) return;
    parseObject(value);
    const end = `${cause} on frame ${this.snapshot.frame}`;
    throw new TraceError(`the trace goes on too long: ${end}, before ${lineName(value)}`);
  }

  close(): void {
    this.#source.close();
  }
}
