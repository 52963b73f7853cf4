import { signal } from '@preact/signals';
import type { GifOptions, Still } from '../../../art/render.ts';
import { InputError } from '../../../engine/input-error.ts';
import { inFile } from '../../../text/messages.ts';
import { download } from '../../shared/files.ts';
import type { Cursor } from '../model/bench.ts';
import { engineSetup } from '../model/engine-change.ts';

const TYPES: Record<Still, string> = {
  png: 'image/png',
  svg: 'image/svg+xml',
  wiki: 'application/octet-stream',
};
/** How long a GIF is worked on before the page gets a turn. */
const BURST_MILLISECONDS = 25;

/** The encoders are fetched when the first picture is asked for. */
function encoders(): Promise<typeof import('../../../art/render.ts')> {
  return import('../../../art/render.ts').catch(() => {
    throw new InputError(
      'The part that draws pictures did not load. Check the connection, and reload the page.',
    );
  });
}

export async function saveStill(
  { game }: Cursor,
  stem: string,
  still: Still,
  scale: number,
): Promise<void> {
  const { STILLS } = await encoders();
  const data = STILLS[still](game, scale);
  download(
    `${stem}-${game.frame}.${still}`,
    typeof data === 'string' ? data : Uint8Array.from(data),
    TYPES[still],
  );
}

/** How far the GIF that is being made has got, from 0 to 1. Set it to `undefined` to stop that. */
export const gifProgress = signal<number>();
let latestGif: unknown;

export async function saveGif(
  { timeline }: Cursor,
  stem: string,
  options: GifOptions,
): Promise<void> {
  const replay = engineSetup(timeline.replay());
  latestGif = replay;
  gifProgress.value = 0;
  try {
    const { renderGif, framesBetween } = await encoders();
    const { from, to, parts } = inFile('This game', () => renderGif(replay, options));
    // A browser may keep blobs on its disk, and so out of the page's memory.
    const blobs: Blob[] = [];
    let burst: Uint8Array<ArrayBuffer>[] = [];
    let restAt = 0;
    for (const { bytes, frame } of parts) {
      burst.push(bytes);
      if (performance.now() < restAt) continue;
      blobs.push(new Blob(burst));
      burst = [];
      await new Promise((resolve) => setTimeout(resolve));
      if (latestGif !== replay || gifProgress.value === undefined) return;
      gifProgress.value = framesBetween(from, frame) / (framesBetween(from, to) + 1);
      restAt = performance.now() + BURST_MILLISECONDS;
    }
    download(`${stem}-${from}-${to}.gif`, new Blob([...blobs, ...burst]), 'image/gif');
  } finally {
    if (latestGif === replay) gifProgress.value = undefined;
  }
}
