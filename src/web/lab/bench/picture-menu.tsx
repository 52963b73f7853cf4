import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SCALE } from '../../../art/bitmap.ts';
import type { GifOptions, Still } from '../../../art/render.ts';
import { InputError } from '../../../engine/input-error.ts';
import { inFile } from '../../../text/messages.ts';
import { grouped } from '../../../text/numbers.ts';
import { download } from '../../shared/browser.ts';
import { Dropdown, NumberField } from '../../shared/widgets/fields.tsx';
import type { Cursor } from '../model/bench.ts';
import { engineSetup } from '../model/engine-change.ts';
import type { Timeline } from '../model/timeline.ts';
import type { LabProps } from '../page/lab.ts';
import { fileStem } from './files-panel.tsx';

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

async function saveStill(
  { game }: Cursor,
  stem: string,
  still: Still,
  scale: number,
): Promise<void> {
  const { STILLS } = await encoders();
  download(`${stem}-${game.frame}.${still}`, STILLS[still](game, scale));
}

/** How far the GIF that is being made has got, from 0 to 1. Set it to `undefined` to stop that. */
const gifProgress = signal<number>();
let latestGif: unknown;

async function saveGif({ timeline }: Cursor, stem: string, options: GifOptions): Promise<void> {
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
    download(`${stem}-${from}-${to}.gif`, new Blob([...blobs, ...burst]));
  } finally {
    if (latestGif === replay) gifProgress.value = undefined;
  }
}

const STILL_NAMES: Record<Still, string> = { png: 'Picture', svg: 'Drawing', wiki: 'Wiki markup' };
const SCALES = [1, 2, 3, 4, 6, 8, SCALE.most];
const SLOWER = [1, 2, 4, 10];

/** These outlive the view. */
const [scale, slow] = [signal<number>(SCALE.usual), signal(1)];

/** A button, and the menu that it opens. */
export function PictureMenu({ lab }: LabProps): JSX.Element {
  const { bench } = lab;
  const { timeline, game } = lab.detailCursor.value;
  const [first, last] = [timeline.firstFrame, timeline.end.frame];
  // A span is chosen for one game. For any other, it is the whole.
  const [chosen, choose] = useState<{ timeline?: Timeline; from?: number; to?: number }>({});
  const span = chosen.timeline === timeline ? chosen : { timeline };
  const { from = first, to = last } = span;
  const progress = gifProgress.value;
  const spanField = (label: string, end: 'from' | 'to', value: number): JSX.Element => (
    <NumberField
      label={label}
      value={value}
      min={end === 'to' ? from : first}
      max={last}
      onChange={(frame) => choose({ ...span, to: Math.max(to, frame), [end]: frame })}
    />
  );
  const startGif = (): void => {
    if (gifProgress.value !== undefined) return;
    const options = { from, to, scale: scale.value, slow: slow.value };
    void lab.attempt(() => saveGif(bench.cursor, fileStem(bench), options));
  };
  return (
    <>
      <button type="button" popovertarget="picture-menu" onClick={() => bench.pause()}>
        Picture
      </button>
      <div id="picture-menu" class="panel stack" popover="auto">
        <h3>Save frame {grouped(game.frame)}</h3>
        <div class="choices">
          {(Object.keys(STILL_NAMES) as Still[]).map((still) => (
            <button
              key={still}
              type="button"
              onClick={() =>
                lab.attempt(() => saveStill(bench.cursor, fileStem(bench), still, scale.value))
              }
            >
              {STILL_NAMES[still]} <small>.{still}</small>
            </button>
          ))}
          <Dropdown
            label="Picture size"
            value={scale.value}
            options={SCALES}
            nameOf={(times) => `${times}×`}
            onChange={(times) => (scale.value = times)}
          />
        </div>
        <h3>Save a span, with its buttons</h3>
        <div class="choices">
          {spanField('From frame', 'from', from)}
          {spanField('To frame', 'to', to)}
          <button type="button" aria-disabled={progress !== undefined} onClick={startGif}>
            Animation <small>.gif</small>
          </button>
          <Dropdown
            label="Pace"
            value={slow.value}
            options={SLOWER}
            nameOf={(times) => (times === 1 ? 'The game’s' : `${times} times slower`)}
            onChange={(times) => (slow.value = times)}
          />
        </div>
        {progress !== undefined && (
          <div class="choices">
            <progress aria-label="Making the GIF" value={progress} />
            <button type="button" onClick={() => (gifProgress.value = undefined)}>
              Cancel
            </button>
          </div>
        )}
      </div>
    </>
  );
}
