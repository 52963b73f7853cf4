// The gallery's entries are ordinary replays, annotated in their `meta`.

import { parseReplay, type Replay } from '../../../replay/replay.ts';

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
].map((name) => parseReplay(FILES[`./${name}.json`], name));
