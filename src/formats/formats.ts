// The one list of the kinds of file that hold a game or a position.

import type { AnyGame } from '../engine/index.ts';
import { InputError, need } from '../engine/input-error.ts';
import { makeReplay, parseReplay, type Replay } from '../replay/replay.ts';
import { decodeText, MAX_FILE_BYTES } from '../text/decode.ts';
import { unfenced } from '../text/json.ts';
import { inFile } from '../text/messages.ts';
import { makeMovie, makeMovieLog, parseMovie } from './bk2.ts';
import { type FumenOptions, fumenOf, parseFumen } from './fumen.ts';
import { isFumen } from './fumen-code.ts';
import { isLink, parseLink } from './link.ts';
import { MOVIES_READ, type MovieOptions } from './movie.ts';
import { holdsMovie, isLsnesMovie, onlyMovieIn } from './other-zips.ts';
import { isVbm, parseVbm } from './vbm.ts';
import { isZip } from './zip.ts';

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
  /** Writes a whole game. */
  make?(replay: Replay): string | Uint8Array;
  /** Writes one frame of one. */
  makeFrame?(game: AnyGame, comment?: string): string | Uint8Array;
}

/** In the order in which they are tried. A replay's comment may hold a link or a fumen. */
export const FORMATS = {
  vbm: { name: 'a Visual Boy Advance movie', endings: ['vbm'], recognises: isVbm, parse: parseVbm },
  lsnes: {
    name: 'an lsnes movie',
    endings: [],
    recognises: isLsnesMovie,
    parse: (_, name) =>
      inFile(name, () => {
        throw new InputError(`is an lsnes movie; ${MOVIES_READ}`);
      }),
  },
  zipped: { name: 'a movie in a zip', endings: [], recognises: holdsMovie, parse: parseZipped },
  movie: {
    name: 'a BizHawk movie',
    endings: ['bk2'],
    recognises: isZip,
    parse: (bytes, name, options) => ({ replay: parseMovie(bytes, name, options) }),
    make: makeMovie,
  },
  replay: {
    name: 'a replay',
    endings: ['json'],
    recognises: (_, text) => /^\s*\{/.test(unfenced(text())),
    parse: (bytes, name) => ({ replay: parseReplay(bytes, name) }),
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
    makeFrame: (game, comment) => `${fumenOf(game, comment)}\n`,
  },
} satisfies Record<string, Format>;

const ALL: readonly Format[] = Object.values(FORMATS);

function parseZipped(zip: Uint8Array, name: string, options?: ReadOptions): Opened {
  return inFile(name, () => {
    const movie = onlyMovieIn(zip);
    const bytes = movie.read(MAX_FILE_BYTES);
    // A zip can be made to hold itself.
    need(!inFile(movie.path, () => holdsMovie(bytes)), 'holds a zip in a zip; unpack it first');
    return parseAny(bytes, movie.path, options);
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
    need(decoded !== '', 'is empty');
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
    const found = formatOfContents(bytes) ?? formatOfName(name);
    if (found) return found;
    throw new InputError('is not a replay, a .bk2 or .vbm movie, a fumen or a link of the lab');
  });
  return { format, ...format.parse(bytes, name, options) };
}
