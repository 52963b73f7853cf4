import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { PANELS, type Props } from '../lab.ts';
import { FilesPanel } from './files-panel.tsx';
import { PositionPanel } from './position-panel.tsx';
import { Roll } from './roll.tsx';
import { Screens } from './screens.tsx';
import { Scrubber } from './scrubber.tsx';
import { StatePanel } from './state-panel.tsx';
import { TimingPanel } from './timing-panel.tsx';
import { Toolbar } from './toolbar.tsx';
import { Transport } from './transport.tsx';
import { TurnPanel } from './turn-panel.tsx';

const CONTENTS = {
  State: StatePanel,
  Turn: TurnPanel,
  Position: PositionPanel,
  Timing: TimingPanel,
  Files: FilesPanel,
};

function Inspector({ lab }: Props): JSX.Element {
  const Content = CONTENTS[lab.panel];
  const onKeyDown = (event: KeyboardEvent): void => {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!way || lab.controller.playing) return;
    const panel = PANELS.at((PANELS.indexOf(lab.panel) + way) % PANELS.length);
    lab.update({ panel });
    document.getElementById(`tab-${panel}`)?.focus();
  };
  return (
    <section class="inspector panel" aria-label="Inspector">
      <div class="tabs" role="tablist" aria-label="Inspector" onKeyDown={onKeyDown}>
        {PANELS.map((panel) => (
          <button
            key={panel}
            id={`tab-${panel}`}
            type="button"
            role="tab"
            aria-selected={panel === lab.panel}
            aria-controls="inspected"
            tabIndex={panel === lab.panel ? 0 : -1}
            onClick={() => lab.update({ panel })}
          >
            {panel}
          </button>
        ))}
      </div>
      <div
        key={lab.panel}
        id="inspected"
        class="stack"
        role="tabpanel"
        aria-labelledby={`tab-${lab.panel}`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it
        tabIndex={0}
      >
        <Content lab={lab} />
      </div>
    </section>
  );
}

/** Nobody reads a table that changes faster, and the time is better spent on the pictures. */
const DETAIL_MILLISECONDS = 60;

export function BenchView({ lab }: Props): JSX.Element {
  // Preact passes over an element that it has drawn before.
  const details = useRef<{ time: number; roll: JSX.Element; inspector: JSX.Element } | undefined>(
    undefined,
  );
  const time = performance.now();
  const moving = lab.bench.motion !== 'paused';
  const heldBack = moving && time - (details.current?.time ?? -Infinity) < DETAIL_MILLISECONDS;
  if (!details.current || !heldBack) {
    details.current = { time, roll: <Roll lab={lab} />, inspector: <Inspector lab={lab} /> };
  }
  useLayoutEffect(() => {
    if (!heldBack) return undefined;
    // The next frame would make up for it, but none may come.
    const timer = setTimeout(() => lab.update(), DETAIL_MILLISECONDS);
    return () => clearTimeout(timer);
  });
  return (
    <div class="workspace">
      <div class="stage">
        <Toolbar lab={lab} />
        <Screens lab={lab} />
        <section class="time panel" aria-label="Time">
          <Transport lab={lab} />
          <Scrubber lab={lab} />
          {details.current.roll}
        </section>
      </div>
      {details.current.inspector}
    </div>
  );
}
