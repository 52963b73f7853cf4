// The lab's own words about a replay: the gallery's entries, and why an edit is refused.

import { InputError } from '../../../engine/input-error.ts';
import { parseReplay, type Replay } from '../../../replay/replay.ts';
import { annotationsOf, withMeta } from './annotations.ts';

/** Ordinary replays, annotated in their `meta`. */
const FILES = import.meta.glob<string>('./*.json', {
  base: '../../../../fixtures/gallery',
  query: '?raw',
  import: 'default',
  eager: true,
});

/** In the order shown. */
export const GALLERY: Replay[] = [
  'wall-climbing',
  'infinity',
  'score-cap',
  'line-wrap',
  'five-digit-lines',
  'centre-column',
  'forty-lines',
].map((name) => parseReplay(FILES[`./${name}.json`], name));

/** The replay without the words of the entry that it began as, which is known by its comment. */
export function withoutGalleryWords(replay: Replay): Replay {
  const entry = GALLERY.find(({ comment }) => comment === replay.comment);
  if (!entry) return replay;
  const { title } = annotationsOf(replay);
  const own = title === annotationsOf(entry).title ? undefined : title;
  return withMeta(
    { ...replay, comment: undefined },
    { title: own, speed: undefined, panel: undefined },
  );
}

/** An edit is checked as a replay file would be, but whoever made it has never seen that file's keys. */
const REWORDINGS: [RegExp, string][] = [
  [
    /^start\.board .* (\d+) rows at height (\d+).*/,
    'The stack is too tall for height $2, which leaves $1 rows.',
  ],
  [/^start\.active .*/, 'The piece in play would not fit. Move it first.'],
  [/^start\.state\.(?:\S+\.)?(.*)/, 'This game starts from a saved state, in which $1.'],
  [/^lasts over/, 'The game would last over'],
];

/** Makes an edit. If that is refused, the reason is in the words of the lab's own fields. */
export function inLabWords(edit: () => void): void {
  try {
    edit();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(REWORDINGS.reduce((text, words) => text.replace(...words), error.message));
  }
}
