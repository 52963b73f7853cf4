import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SCALE } from '../../../art/bitmap.ts';
import type { Still } from '../../../art/render.ts';
import { grouped } from '../../../text/numbers.ts';
import { Dropdown } from '../../shared/widgets/choice.tsx';
import type { Timeline } from '../model/timeline.ts';
import type { LabProps } from '../page/lab.ts';
import { gifProgress, saveGif, saveStill } from '../page/picture-saver.ts';
import { NumberField } from '../parts/form-fields.tsx';
import { fileStem } from './files-panel.tsx';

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
