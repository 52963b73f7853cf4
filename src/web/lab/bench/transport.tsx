import type { JSX } from 'preact';
import { grouped } from '../../../text/numbers.ts';
import { Dropdown } from '../../shared/widgets/choice.tsx';
import { IconButton } from '../../shared/widgets/icon.tsx';
import { SPEEDS } from '../model/bench.ts';
import { focusPlayButton, PLAY_BUTTON } from '../page/keys.ts';
import type { LabProps } from '../page/lab.ts';
import { NumberField } from '../parts/form-fields.tsx';

export function Transport({ lab }: LabProps): JSX.Element {
  const { bench } = lab;
  const { firstFrame, length } = bench.timeline;
  const paused = bench.motion === 'paused';
  const taker = (by: 'live' | 'computer', label: string): JSX.Element => (
    <button
      type="button"
      aria-pressed={bench.motion === by}
      disabled={bench.cursor.game.phase === 'over'}
      title="Plays on from this frame, in place of the later inputs"
      onClick={() => {
        if (bench.motion === by) return bench.pause();
        bench.takeOver(by);
        focusPlayButton();
        document.querySelector('.screens')?.scrollIntoView({ block: 'nearest' });
      }}
    >
      {label}
    </button>
  );
  return (
    <div class="transport">
      <div class="keys">
        <IconButton
          icon="markBack"
          label="Previous mark"
          shortcut="["
          onClick={() => bench.goToMark(-1)}
        />
        <IconButton icon="stepBack" label="Step back" shortcut="," onClick={() => bench.step(-1)} />
        <IconButton
          icon={paused ? 'play' : 'pause'}
          label={paused ? 'Play' : 'Pause'}
          shortcut="Space"
          id={PLAY_BUTTON}
          class="primary"
          idle={paused && length === 0}
          onClick={() => bench.togglePlay()}
        />
        <IconButton icon="stepOn" label="Step forward" shortcut="." onClick={() => bench.step(1)} />
        <IconButton
          icon="markOn"
          label="Next mark"
          shortcut="]"
          onClick={() => bench.goToMark(1)}
        />
      </div>
      <Dropdown
        class="speed unlabelled"
        label="Speed"
        value={bench.speed.value}
        options={SPEEDS}
        nameOf={(speed) => `${speed}×`}
        onChange={(speed) => (bench.speed.value = speed)}
      />
      <div class="place">
        <NumberField
          class="inline"
          label="Frame"
          value={bench.cursor.game.frame}
          min={firstFrame}
          max={firstFrame + length}
          onChange={(frame) => bench.seek(frame - firstFrame)}
        />
        <span class="muted">of {grouped(firstFrame + length)}</span>
      </div>
      <div class="takers">
        {taker('live', 'Take over')}
        {taker('computer', 'Computer plays')}
      </div>
    </div>
  );
}
