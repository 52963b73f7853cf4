// The gallery's entries are ordinary replays, annotated in their `meta`.

import { parseReplay, type Replay } from '../../../replay/replay.ts';
import { annotationsOf, withMeta } from './annotations.ts';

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
