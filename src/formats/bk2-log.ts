// A movie's input log: a LogKey line that names the columns, then a row for each frame.

import { Button } from '../engine/button.ts';
import { InputError, need } from '../engine/input-error.ts';
import { countFrames, InputRecorder, parseInputs } from '../input/inputs.ts';
import { filledLines, lineAt, MAX_FILE_BYTES } from '../text/decode.ts';
import { describe } from '../text/messages.ts';
import { grouped } from '../text/numbers.ts';

const POWER = -1;
const LOG_KEY = /^[ \t]*LogKey:(.*)/im;
/** Or the log's end, if it has no row. */
const FIRST_ROW = /^[ \t]*(\||\[\/Input\])/im;
const ROWS_IN_A_PIECE = 4096;
/** A log is the same few rows again and again, so each is read once. */
const MOST_KNOWN_ROWS = 4096;

/** A Game Boy's columns in BizHawk's order, each with the letter that it writes for "held". */
const GAME_BOY = [
  ['Up', 'U', Button.Up],
  ['Down', 'D', Button.Down],
  ['Left', 'L', Button.Left],
  ['Right', 'R', Button.Right],
  ['Start', 'S', Button.Start],
  ['Select', 's', Button.Select],
  ['B', 'B', Button.B],
  ['A', 'A', Button.A],
  ['Power', 'P', POWER],
] as const;
/** TGM's third button, which only a log that carries its set-up may have. */
const THIRD_BUTTON = ['C', 'C', Button.C] as const;

interface Column {
  button: number;
  player: number;
}

function parseKey(key: string, ours: boolean): Column[] {
  const names = key.split(/[#|]/, 256).flatMap((name) => name.trim() || []);
  const subframe = names.find((name) => /^input (cycle|length)$/i.test(name));
  need(
    subframe === undefined,
    `has an "${subframe}" column: its rows are parts of frames, and cannot be read as frames`,
  );
  const known = ours ? [...GAME_BOY, THIRD_BUTTON] : GAME_BOY;
  const columns = names.map((name) => {
    const [, digit = '1', bare] = /^(?:P(\d) +)?(.*)$/is.exec(name) as RegExpExecArray;
    const button = known.find(([label]) => label.toLowerCase() === bare.toLowerCase())?.[2];
    const player = Number(digit) - 1;
    if (button !== undefined && (player === 0 || (ours && player === 1))) return { button, player };
    throw new InputError(
      `is another console's movie: one Game Boy has no button ${describe(name)}`,
    );
  });
  for (const [name, , button] of GAME_BOY) {
    need(
      button === POWER || columns.some((column) => column.button === button),
      `is another console's movie, or is cut off: its LogKey lacks the Game Boy's ${name}`,
    );
  }
  return columns;
}

/**
 * The inputs of the player and of the opponent.
 *
 * @param ours Whether a set-up came with the log, which allows C and a second player.
 */
export function parseLog(text: string, ours: boolean): [own: string, opponent: string] {
  const recorders = [new InputRecorder(), new InputRecorder()];
  const firstRow = text.search(FIRST_ROW);
  const headLength = firstRow < 0 ? text.length : firstRow;
  const key = LOG_KEY.exec(text.slice(0, headLength))?.[1];
  if (key === undefined) {
    throw new InputError(
      firstRow < 0
        ? 'is not a BizHawk movie: it has no LogKey line'
        : 'has no LogKey line to name the buttons of its frames',
    );
  }
  need(!LOG_KEY.test(text.slice(headLength)), 'holds more than one input log; give one at a time');
  const columns = parseKey(key, ours);
  const known = new Map<string, number[]>();
  let frame = 0;
  for (const [row, offset] of filledLines(text.slice(headLength))) {
    const line = (): string => `line ${grouped(lineAt(text, headLength + offset))}`;
    if (row[0] !== '|') {
      if (/^\[\/Input\]$/i.test(row)) break;
      throw new InputError(`has ${describe(row)} on ${line()}, among its frames`);
    }
    frame++;
    let masks = known.get(row);
    if (!masks) {
      masks = parseRow(row, columns, () => `frame ${grouped(frame)} (${line()})`);
      if (known.size < MOST_KNOWN_ROWS) known.set(row, masks);
    }
    recorders[0].add(masks[0]);
    recorders[1].add(masks[1]);
  }
  return [recorders[0].inputs, recorders[1].inputs];
}

function parseRow(row: string, columns: Column[], where: () => string): number[] {
  // Words may follow the last bar, and some writers leave that bar out.
  const closed = row.slice(0, row.lastIndexOf('|')).replaceAll('|', '');
  const cells = closed.length >= columns.length ? closed : row.replaceAll('|', '');
  if (cells.length !== columns.length) {
    const fault = closed.length > 0 ? 'is damaged' : 'is cut off';
    throw new InputError(
      `${fault}: ${where()} has ${cells.length} buttons, and its LogKey names ${columns.length}`,
    );
  }
  const masks = [0, 0];
  columns.forEach(({ button, player }, index) => {
    if (cells[index] === '.') return;
    if (button === POWER) {
      throw new InputError(`presses Power on ${where()}, so it is not one run from power-on`);
    }
    masks[player] |= button;
  });
  return masks;
}

/**
 * The log of one player's inputs, or of two, in pieces of bounded length. Whoever's end first holds
 * nothing from then on.
 */
export function* makeLog(players: string[]): Generator<string, void> {
  const columns = players.some((inputs) => /c/i.test(inputs))
    ? [...GAME_BOY, THIRD_BUTTON]
    : GAME_BOY;
  const frames = Math.max(...players.map((inputs) => countFrames(inputs)));
  const most = Math.floor((MAX_FILE_BYTES * 0.9) / ((columns.length + 1) * players.length + 3));
  need(
    frames <= most,
    `has ${grouped(frames)} frames, and a movie of it can hold ${grouped(most)}`,
  );

  const key = players.map((_, player) => {
    const prefix = players.length > 1 ? `P${player + 1} ` : '';
    return `#${columns.map(([name]) => `${prefix}${name}|`).join('')}`;
  });
  const cells = Array.from({ length: Button.Select * 2 }, (_, mask) =>
    columns.reduce(
      (text, [, letter, button]) => text + (button !== POWER && mask & button ? letter : '.'),
      '|',
    ),
  );
  const sources = players.map(parseInputs);
  yield `[Input]\r\nLogKey:${key.join('')}\r\n`;
  for (let left = frames; left > 0; left -= ROWS_IN_A_PIECE) {
    let rows = '';
    for (let row = Math.min(left, ROWS_IN_A_PIECE); row > 0; row--) {
      for (const source of sources) rows += cells[source.next().value ?? 0];
      rows += '|\r\n';
    }
    yield rows;
  }
  yield '[/Input]\r\n';
}
