// Every kind of file that holds a game or a position, told apart by what is in it.

import type { GameView } from '../engine/game.ts';
import type { AnyGame } from '../engine/index.ts';
import { InputError } from '../engine/input-error.ts';
import { parseReplay, type Replay } from '../replay/replay.ts';
import { inFile } from '../text/messages.ts';
import { parseMovie } from './bk2.ts';
import { type FumenOptions, isFumen, makeFumen, parseFumen } from './fumen.ts';
import { looseText } from './lines.ts';
import { isLink, parseLink } from './link.ts';
import { isZip } from './zip.ts';

export type Format = 'replay' | 'movie' | 'log' | 'fumen' | 'link';

const EXTENSIONS = new Map<string, Format>([
  ['json', 'replay'],
  ['bk2', 'movie'],
  ['txt', 'log'],
  ['log', 'log'],
  ['fumen', 'fumen'],
]);

export function formatOfName(name: string): Format | undefined {
  return EXTENSIONS.get(/\.(\w+)$/.exec(name)?.[1].toLowerCase() ?? '');
}

/** What a file holds, if that is plain. */
export function formatOfContents(bytes: Uint8Array): Format | undefined {
  if (isZip(bytes)) return 'movie';
  const text = looseText(bytes).trimStart();
  if (text === '') throw new InputError('is empty');
  if (text.startsWith('{')) return 'replay';
  if (/^[ \t]{0,80}(\[Input\]|LogKey:)/im.test(text)) return 'log';
  if (isLink(text)) return 'link';
  return isFumen(text) ? 'fumen' : undefined;
}

/** Where the contents do not tell, the file's name says whose complaint will help most. */
function formatOf(bytes: Uint8Array, name: string): Format {
  const format = formatOfContents(bytes) ?? formatOfName(name);
  if (format) return format;
  throw new InputError('is not a replay, a BizHawk movie, a fumen or a link of the lab');
}

export interface Opened {
  format: Format;
  replay: Replay;
  /** Where a link opens. */
  at?: number;
  /** How many pages a fumen has. */
  pages?: number;
}

/** @throws {InputError} With one line that names the file and the cause. */
export function parseAny(bytes: Uint8Array, name: string, fumen?: FumenOptions): Opened {
  const format = inFile(name, () => formatOf(bytes, name));
  switch (format) {
    case 'replay':
      return { format, replay: parseReplay(bytes, name) };
    case 'fumen':
      return { format, ...parseFumen(bytes, name, fumen) };
    case 'link':
      return { format, ...parseLink(looseText(bytes), name) };
    default:
      return { format, replay: parseMovie(bytes, name) };
  }
}

/** A game's present frame as a fumen, with what is left of a queue that its set-up gave. */
export function fumenOf(
  game: { save(): ReturnType<AnyGame['save']>; view(): GameView },
  comment?: string,
): string {
  const saved = game.save();
  const { pieces, dealt, next } = 'sides' in saved ? saved.sides[0].game : saved;
  const queued = dealt < pieces.length || pieces.at(-1) === next;
  return makeFumen(saved.rules, game.view(), queued ? next + pieces.slice(dealt) : '', comment);
}
