import { parseReplay, type Replay } from '../../replay/replay.ts';
import { GALLERY } from './model/gallery.ts';

const FILES = import.meta.glob<string>('../../../fixtures/gallery/*.json', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const GALLERY_REPLAYS: Replay[] = GALLERY.map((name) =>
  parseReplay(FILES[`../../../fixtures/gallery/${name}.json`], name),
);
