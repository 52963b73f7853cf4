import type { JSX } from 'preact';
import { type DetailProps, type LabProps, PANELS } from '../page/lab.ts';
import { FieldSubject } from '../parts/form-fields.tsx';
import { FilesPanel } from './files-panel.tsx';
import { PositionPanel } from './position-panel.tsx';
import { Roll } from './roll.tsx';
import { Screens } from './screens.tsx';
import { Scrubber } from './scrubber.tsx';
import { SolvePanel } from './solve-panel.tsx';
import { StatePanel } from './state-panel.tsx';
import { TimingPanel } from './timing-panel.tsx';
import { Toolbar } from './toolbar.tsx';
import { Transport } from './transport.tsx';
import { TurnPanel } from './turn-panel.tsx';

const CONTENTS = {
  State: StatePanel,
  Turn: TurnPanel,
  Solve: SolvePanel,
  Position: PositionPanel,
  Timing: TimingPanel,
  Files: FilesPanel,
};

function Inspector({ lab, cursor }: DetailProps): JSX.Element {
  const Content = CONTENTS[lab.panel.value];
  const onKeyDown = (event: KeyboardEvent): void => {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!way || lab.controller.playing) return;
    const panel = PANELS[(PANELS.indexOf(lab.panel.value) + way + PANELS.length) % PANELS.length];
    lab.panel.value = panel;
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
            aria-selected={panel === lab.panel.value}
            aria-controls="inspected"
            tabIndex={panel === lab.panel.value ? 0 : -1}
            onClick={() => (lab.panel.value = panel)}
          >
            {panel}
          </button>
        ))}
      </div>
      <div
        key={lab.panel.value}
        id="inspected"
        class="stack"
        role="tabpanel"
        aria-labelledby={`tab-${lab.panel.value}`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it
        tabIndex={0}
      >
        <Content lab={lab} cursor={cursor} />
      </div>
    </section>
  );
}

export function BenchView({ lab }: LabProps): JSX.Element {
  const cursor = lab.detailCursor.value;
  return (
    <FieldSubject.Provider value={cursor.timeline}>
      <div class="workspace">
        <div class="stage">
          <Toolbar lab={lab} />
          <Screens lab={lab} />
          <section class="time panel" aria-label="Time">
            <Transport lab={lab} />
            <Scrubber lab={lab} />
            <Roll lab={lab} cursor={cursor} />
          </section>
        </div>
        <Inspector lab={lab} cursor={cursor} />
      </div>
    </FieldSubject.Provider>
  );
}
