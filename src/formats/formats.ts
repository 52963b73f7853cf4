// The one list of the kinds of file that hold a game or a position.

import type { AnyGame } from '../engine/index.ts';
import { InputError, need } from '../engine/input-error.ts';
import { makeReplay, parseReplay, type Replay } from '../replay/replay.ts';
import { decodeText, isText, MAX_FILE_BYTES, NOT_TEXT } from '../text/decode.ts';
import { inexactNumbers, unfenced } from '../text/json.ts';
import { aboutFile, describe, inFile } from '../text/messages.ts';
import { counted } from '../text/numbers.ts';
import { isBk2, makeMovie, makeMovieLog, parseMovie } from './bk2.ts';
import { checkUnpackedSize } from './bytes.ts';
import { type FumenOptions, fumenOf, parseFumen } from './fumen.ts';
import { isFumen } from './fumen-code.ts';
import { isLink, parseLink } from './link.ts';
import { isLsnesMovie, MOVIES_READ, type MovieOptions } from './movie.ts';
import { isVbm, parseVbm } from './vbm.ts';
import { isZip, listZip, type ZipEntry } from './zip.ts';

export interface Opened {
  replay: Replay;
  /** Where a link opens. */
  at?: number;
  /** How many pages a fumen has. */
  pages?: number;
  /** What had to change on the way, for the user. Each is a clause such as "removed 1 full row". */
  notes?: string[];
}

export type ReadOptions = FumenOptions & MovieOptions;

export interface Format {
  /** For messages, with its article. */
  name: string;
  /** The first is the one that is written. */
  endings: readonly string[];
  /** @param text Decodes the file, from its first character that is not white space. */
  recognises(bytes: Uint8Array, text: () => string): boolean;
  parse(bytes: Uint8Array, name: string, options?: ReadOptions): Opened;
  /** Writes a whole game, and adds to `notes` what had to change. */
  make?(replay: Replay, notes?: string[]): string | Uint8Array;
  /** Writes one frame of one, likewise. */
  makeFrame?(game: AnyGame, comment?: string, notes?: string[]): string | Uint8Array;
}

/** In the order in which they are tried. A replay's comment may hold a link or a fumen. */
export const FORMATS = {
  vbm: { name: 'a Visual Boy Advance movie', endings: ['vbm'], recognises: isVbm, parse: parseVbm },
  lsnes: {
    name: 'an lsnes movie',
    endings: [],
    recognises: isLsnesMovie,
    parse(_, name) {
      throw aboutFile(name, new InputError(`is an lsnes movie; ${MOVIES_READ}`));
    },
  },
  movie: {
    name: 'a BizHawk movie',
    endings: ['bk2'],
    recognises: isBk2,
    parse: (bytes, name, options) => ({ replay: parseMovie(bytes, name, options) }),
    make: makeMovie,
  },
  zipped: { name: 'a zip', endings: [], recognises: isZip, parse: parseZipped },
  replay: {
    name: 'a replay',
    endings: ['json'],
    recognises: (_, text) => /^\s*\{/.test(unfenced(text())),
    parse: openReplay,
    make: makeReplay,
  },
  log: {
    name: 'a BizHawk input log',
    endings: ['txt', 'log'],
    recognises: (_, text) => /^[ \t]{0,80}(\[Input\]|LogKey:)/im.test(text()),
    parse: (bytes, name) => ({ replay: parseMovie(bytes, name) }),
    make: makeMovieLog,
  },
  link: {
    name: 'a link of the lab',
    endings: [],
    recognises: (_, text) => isLink(text()),
    parse: (bytes, name) => parseLink(decodeText(bytes), name),
  },
  fumen: {
    name: 'a fumen',
    endings: ['fumen'],
    recognises: (_, text) => isFumen(text()),
    parse: parseFumen,
    makeFrame: (game, comment, notes) => `${fumenOf(game, comment, notes)}\n`,
  },
} satisfies Record<string, Format>;

const ALL: readonly Format[] = Object.values(FORMATS);

function openReplay(bytes: Uint8Array, name: string): Opened {
  const replay = parseReplay(bytes, name);
  const inexact = replay.meta ? inexactNumbers(decodeText(bytes)) : [];
  if (inexact.length === 0) return { replay };
  const example = `${inexact[0].slice(0, 40)} to ${JSON.stringify(Number(inexact[0]))}`;
  const note = `changed ${counted(inexact.length, 'number')} that a double cannot hold, such as ${example}`;
  return { replay, notes: [note] };
}

const MOVIE_ENDING = /\.(bk2|gbmv|tasproj|vbm)$/;
/** Of a zip with no such name in it, so many files are opened to see what they are. */
const MOST_FILES_TRIED = 200;

/** The files of a zip that hold a game. A movie wins over a readme with a fumen or a link in it. */
function gamesIn(zip: Uint8Array): ZipEntry[] {
  const entries = listZip(zip).filter(({ size }) => size > 0);
  const named = entries.filter(({ name }) => MOVIE_ENDING.test(name));
  if (named.length > 0) return named;

  need(
    entries.length <= MOST_FILES_TRIED,
    `holds over ${MOST_FILES_TRIED} files; unpack it, and give one`,
  );
  checkUnpackedSize(
    entries.reduce((sum, { size }) => sum + size, 0),
    MAX_FILE_BYTES,
  );
  const formats = entries.map((entry) => {
    const bytes = entry.read();
    return inFile(entry.path, () => formatOfContents(bytes));
  });
  const asides: (Format | undefined)[] = [
    FORMATS.link,
    FORMATS.fumen,
    FORMATS.lsnes,
    FORMATS.zipped,
  ];
  const known = entries.filter((_, at) => formats[at]);
  const main = entries.filter((_, at) => formats[at] && !asides.includes(formats[at]));
  return main.length > 0 ? main : known;
}

function parseZipped(zip: Uint8Array, name: string, options?: ReadOptions): Opened {
  return inFile(name, () => {
    const games = gamesIn(zip);
    need(games.length > 0, `is a zip with no "Input Log.txt" and no movie in it; ${MOVIES_READ}`);
    const paths = games.slice(0, 2).map(({ path }) => describe(path));
    need(
      games.length === 1,
      `holds ${games.length} games, such as ${paths.join(' and ')}; unpack it, and give one`,
    );
    const [{ path, read }] = games;
    const bytes = read();
    // A zip can be made to hold itself.
    const isNested = inFile(path, () => formatOfContents(bytes)) === FORMATS.zipped;
    need(!isNested, 'holds a zip in a zip; unpack it first');
    return parseAny(bytes, path, options);
  });
}

export function formatOfName(name: string): Format | undefined {
  const ending = /\.(\w+)$/.exec(name)?.[1].toLowerCase() ?? '';
  return ALL.find(({ endings }) => endings.includes(ending));
}

/** What a file holds, if that is plain. */
export function formatOfContents(bytes: Uint8Array): Format | undefined {
  let decoded: string | undefined;
  const text = (): string => {
    decoded ??= decodeText(bytes).trimStart();
    return decoded;
  };
  return ALL.find((format) => format.recognises(bytes, text));
}

/** @throws {InputError} With one line that names the file and the cause. */
export function parseAny(
  bytes: Uint8Array,
  name: string,
  options?: ReadOptions,
): Opened & { format: Format } {
  // Where the contents do not tell, the file's name says whose complaint will help most.
  const format = inFile(name, () => {
    const found = formatOfContents(bytes);
    if (found) return found;
    need(/\S/.test(decodeText(bytes)), 'is empty');
    const named = formatOfName(name);
    need(isText(bytes) || named === FORMATS.vbm, `is no .bk2 or .vbm movie, and ${NOT_TEXT}`);
    if (named) return named;
    throw new InputError('is not a replay, a .bk2 or .vbm movie, a fumen or a link of the lab');
  });
  return { format, ...format.parse(bytes, name, options) };
}
