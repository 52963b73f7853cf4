import type { JSX } from 'preact';
import { resolveReplay } from '../../../replay/replay.ts';
import { timingKind } from '../../../replay/versions.ts';
import { FieldSubject, FileButton } from '../../shared/widgets/fields.tsx';
import { engineChangeOf, withEngineChange } from '../model/engine-change.ts';
import { withTuning } from '../model/tuning.ts';
import { playInGame } from '../page/address.ts';
import { focusPlayButton } from '../page/controls.ts';
import { type DetailProps, type Lab, type LabProps, PANELS } from '../page/lab.ts';
import { openFile } from '../page/opening.ts';
import { UndoButtons } from '../workspace/buttons.tsx';
import { copyLink, FilesPanel } from './files-panel.tsx';
import { PictureMenu } from './picture-menu.tsx';
import { modeOf, STARTABLE_GAMES } from './position.ts';
import { PositionPanel } from './position-panel.tsx';
import { Roll } from './roll.tsx';
import { Screens } from './screens.tsx';
import { SolvePanel } from './solve-panel.tsx';
import { StatePanel } from './state-panel.tsx';
import { Scrubber, TimeKeys } from './time.tsx';
import { TimingPanel } from './timing-panel.tsx';
import { TurnPanel } from './turn-panel.tsx';
import './panels.css';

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
          <section class="time panel stack tight" aria-label="Time">
            <TimeKeys lab={lab} />
            <Scrubber lab={lab} />
            <Roll lab={lab} cursor={cursor} />
          </section>
        </div>
        <Inspector lab={lab} cursor={cursor} />
      </div>
    </FieldSubject.Provider>
  );
}

/** A fresh seed. The tuning stays, as what the user is trying out, unless it is an old file's. */
function newGame({ bench }: Lab, name: string): void {
  const { setup } = bench.timeline;
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const fresh = resolveReplay({ ...STARTABLE_GAMES[name], seed });
  const timed = 'timing' in fresh && 'timing' in setup && timingKind(setup) !== 'earlier';
  bench.open(
    timed ? withEngineChange(withTuning(fresh, setup), engineChangeOf(setup)) : fresh,
    'New game',
  );
  bench.speed.value = 1;
  focusPlayButton();
}

function Toolbar({ lab }: LabProps): JSX.Element {
  const { bench } = lab;
  return (
    <div class="toolbar row">
      <h2 class="title heading">
        <span class="name">{bench.title}</span>
        <span class="tag">{modeOf(bench.timeline.setup).name}</span>
      </h2>
      <div class="row">
        <button type="button" popovertarget="new-game">
          New
        </button>
        <div id="new-game" class="panel stack" popover="auto">
          <h3>New game</h3>
          <div class="choices">
            {Object.keys(STARTABLE_GAMES).map((name) => (
              <button
                key={name}
                type="button"
                popovertarget="new-game"
                popovertargetaction="hide"
                onClick={() => newGame(lab, name)}
              >
                {name}
              </button>
            ))}
          </div>
          <p class="muted">Games in the lab never count towards records or power.</p>
        </div>
        <FileButton onFile={(file) => openFile(lab, file)}>Open</FileButton>
        <button type="button" onClick={() => copyLink(lab)}>
          Copy link
        </button>
        <button
          type="button"
          title="Play from this frame in the game"
          // The second click of a double click would open a second tab.
          onClick={({ detail }) => detail < 2 && lab.attempt(() => playInGame(lab))}
        >
          Practise
        </button>
        <PictureMenu lab={lab} />
        <UndoButtons of={bench} />
      </div>
    </div>
  );
}
