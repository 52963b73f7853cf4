// A trace's lines as they arrive, however an editor or a shell saved them.

import { encodingOf } from '../../src/text/decode.ts';
import { grouped } from '../../src/text/numbers.ts';
import { TraceError } from './trace-error.ts';

/** A whole line has about 500 characters. */
const LONGEST_LINE = 65_536;

/** Where a trace comes from. */
export interface TraceSource {
  /** Of the file or the program, for a message. */
  name: string;
  /** Each line that is not blank, read only when it is asked for. */
  lines: AsyncIterator<TextLine, void>;
  /** The last of what a program wrote to standard error. */
  readonly stderr?: string;
  /** Lets go of the file or ends the program, even while a line is awaited. */
  close(): void;
}

export interface TextLine {
  text: string;
  /** From 1, with blank lines counted. */
  number: number;
}

async function* decoded(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string, void> {
  let decoder: TextDecoder | undefined;
  let head = Buffer.alloc(0);
  for await (const chunk of chunks) {
    if (decoder) yield decoder.decode(chunk, { stream: true });
    else {
      head = Buffer.concat([head, chunk]);
      if (head.length < 2) continue;
      decoder = new TextDecoder(encodingOf(head));
      yield decoder.decode(head, { stream: true });
    }
  }
  yield decoder ? decoder.decode() : head.toString();
}

/** The lines of a Markdown fence, as around a trace from a bug report, count as blank. */
const contentOf = (line: string): string => line.trim().replace(/^```\w*$/, '');

/** Node's `readline` would keep a line without end, and read on while nobody takes the lines. */
export async function* linesOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<TextLine, void> {
  let [number, open, blanks, afterReturn] = [1, '', 0, false];
  const tooLong = (): TraceError =>
    new TraceError(
      `trace line ${grouped(number)} is over ${grouped(LONGEST_LINE)} characters long`,
    );
  for await (const piece of decoded(chunks)) {
    // A chunk may end between the two halves of a CRLF.
    const lines = (open + (afterReturn ? piece.replace(/^\n/, '') : piece)).split(/\r\n?|\n/);
    if (piece) afterReturn = piece.endsWith('\r');
    open = lines.pop() as string;
    for (const line of lines) {
      if (line.length > LONGEST_LINE) throw tooLong();
      const text = contentOf(line);
      blanks = text ? 0 : blanks + 1;
      if (text) yield { text, number };
      else if (blanks > LONGEST_LINE) {
        throw new TraceError(`the trace has over ${grouped(LONGEST_LINE)} blank lines in a row`);
      }
      number++;
    }
    if (open.length > LONGEST_LINE) throw tooLong();
  }
  if (contentOf(open)) yield { text: contentOf(open), number };
}
