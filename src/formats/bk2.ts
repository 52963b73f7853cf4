// BizHawk movies, zipped or as a bare input log. docs/formats.md says what is kept.

import { InputError, need } from '../engine/input-error.ts';
import { countFrames } from '../input/inputs.ts';
import { inputsOf, withInputs } from '../input/play.ts';
import { makeCompactReplay, parseReplay, type Replay } from '../replay/replay.ts';
import { decodeText, MAX_FILE_BYTES } from '../text/decode.ts';
import { describe, escaped, inFile } from '../text/messages.ts';
import { makeLog, parseLog } from './bk2-log.ts';
import { checkStart, foreignReplay, type MovieOptions } from './movie.ts';
import { isZip, listZip, makeZip } from './zip.ts';

/**
 * A movie has no place for a set-up, so ours travels as a comment, which BizHawk keeps: this
 * word, then a replay whose inputs are blank but of the right length.
 */
const SETUP_MARK = 'tdx-replay';
const SETUP_LINE = new RegExp(`^[ \\t]?${SETUP_MARK}[ \\t]+(.*)$`, 'im');

/** The header's keys that say where a movie from elsewhere came from. */
const CREDITS = ['GameName', 'Author', 'SHA1', 'Core'];
const HEADER_KEYS = [...CREDITS, 'Platform', 'StartsFromSavestate', 'StartsFromSaveRam'];
const HEADER_LINE = new RegExp(`^[ \\t]*(${HEADER_KEYS.join('|')})(?!\\S)(.*)`, 'gim');

interface MovieParts {
  log: string;
  header: string;
  comments: string;
}

const LOG_FILE = 'input log.txt';

/** A `.tasproj` is one too. */
export function isBk2(bytes: Uint8Array): boolean {
  return isZip(bytes) && listZip(bytes).some(({ name }) => name === LOG_FILE);
}

function unzipMovie(bytes: Uint8Array): MovieParts {
  const entries = listZip(bytes);
  const part = (name: string): string | undefined => {
    // Someone who unpacks a movie and zips it again often gets a folder around it.
    const found = entries.filter((entry) => entry.name === name);
    need(found.length < 2, `holds ${found.length} files named ${describe(name)}, not one movie`);
    return found[0] && decodeText(found[0].read());
  };
  const log = part(LOG_FILE);
  if (log === undefined) throw new InputError('is a zip with no "Input Log.txt"');
  return { log, header: part('header.txt') ?? '', comments: part('comments.txt') ?? '' };
}

/** Checks that a header's movie runs on a Game Boy from power-on, and gives its credits. */
function readHeader(text: string, options: MovieOptions): Record<string, string> {
  const credits: Record<string, string> = {};
  for (const [, word, rest] of text.matchAll(HEADER_LINE)) {
    const [key, value] = [word.toLowerCase(), rest.trim()];
    if (key === 'platform' && !/^GBC?$/i.test(value)) {
      throw new InputError(
        `is another console's movie: its platform is ${describe(value)}, not GB or GBC`,
      );
    }
    if (key.startsWith('startsfrom') && !/^(false|0)$/i.test(value)) {
      checkStart(key.endsWith('ram') ? 'saved RAM' : 'a save state', options);
    }
    const credit = CREDITS.find((name) => name.toLowerCase() === key);
    if (credit && value) credits[credit] = value;
  }
  return credits;
}

/** Takes away the blank frames that `makeLog` added to the shorter side of a match. */
function unpadded(inputs: string, frames: number): string {
  const extra = countFrames(inputs) - frames;
  const lastRun = inputs.lastIndexOf(' ') + 1;
  const blank = inputs.endsWith('.') ? Number.parseInt(inputs.slice(lastRun), 10) : 0;
  if (extra <= 0 || extra > blank) return inputs;
  return (inputs.slice(0, lastRun) + (extra < blank ? `${blank - extra}:.` : '')).trim();
}

/**
 * Reads a `.bk2` or a bare input log. A movie of ours comes back with its set-up; any other gives
 * its inputs, frame for frame, under the default set-up, and its credits in `meta.movie`.
 *
 * @param name The file's name, for messages.
 * @throws {InputError} With one line that names the cause.
 */
export function parseMovie(bytes: Uint8Array, name?: string, options: MovieOptions = {}): Replay {
  return inFile(name ?? 'movie', () => {
    need(bytes.length > 0, 'is empty');
    need(bytes.length <= MAX_FILE_BYTES, 'is over the limit of 64 MiB');
    const { log, header, comments } = isZip(bytes)
      ? unzipMovie(bytes)
      : { log: decodeText(bytes), header: '', comments: '' };
    const credits = readHeader(header, options);
    const setupText = (SETUP_LINE.exec(comments) ?? SETUP_LINE.exec(log))?.[1];
    const played = parseLog(log, setupText !== undefined);
    if (setupText === undefined) return foreignReplay(played[0], credits);

    const setup = parseReplay(setupText, 'its set-up');
    const frames = lengthsOf(setup);
    need(
      countFrames(played[0]) >= Math.max(...frames) || /\[\/Input\]/i.test(log),
      'is cut off: it ends before its last frame',
    );
    const isPadded = frames.length > 1 && countFrames(played[0]) === Math.max(...frames);
    const inputs = played.map((each, side) => (isPadded ? unpadded(each, frames[side]) : each));
    return withInputs(setup, ...inputs);
  });
}

function lengthsOf(replay: Replay): number[] {
  return inputsOf(replay).map((inputs) => countFrames(inputs));
}

/** A log's rows may fill nine tenths of the largest file, and this fits in the rest. */
function fittingSetup(json: string): string {
  need(json.length <= 6 * 2 ** 20, "has a comment and meta that pass a movie's limit of 6 MiB");
  return json;
}

function setupLine(replay: Replay): string {
  const waits = lengthsOf(replay).map((frames) => (frames > 0 ? `${frames}:.` : ''));
  const blank = withInputs(replay, ...waits);
  // Plain ASCII with no space: BizHawk takes any line of a log with "Frame " for a frame count.
  const json = fittingSetup(makeCompactReplay(blank)).replace(/[^!-~]/g, escaped);
  return `${SETUP_MARK} ${fittingSetup(json)}\r\n`;
}

/** Writes a bare input log, with the set-up on a line before it. */
export function makeMovieLog(replay: Replay): string {
  return [setupLine(replay), ...makeLog(inputsOf(replay))].join('');
}

const HEADER = [
  'MovieVersion BizHawk v2.0.0',
  'Platform GB',
  'IsCGBMode 1',
  'Core Gambatte',
  'GameName tdx-lockstep',
];

/**
 * One line of JSON, as BizHawk's ConfigService.cs wraps the class in its Gambatte.ISettable.cs: a
 * Game Boy Color with no boot ROM, whose frames end at the vertical blank. The rest are defaults.
 */
const SYNC_SETTINGS = {
  o: {
    $type:
      'BizHawk.Emulation.Cores.Nintendo.Gameboy.Gameboy+GambatteSyncSettings, BizHawk.Emulation.Cores',
    EnableBIOS: false,
    ConsoleMode: 2,
    FrameLength: 0,
  },
};

/** Writes a `.bk2`. The same replay always gives the same bytes. */
export function makeMovie(replay: Replay): Uint8Array {
  return makeZip({
    'Header.txt': [`${HEADER.join('\r\n')}\r\n`],
    'Comments.txt': [setupLine(replay)],
    'SyncSettings.json': [`${JSON.stringify(SYNC_SETTINGS)}\r\n`],
    'Input Log.txt': makeLog(inputsOf(replay)),
  });
}
