import type { JSX } from 'preact';
import { resolveReplay } from '../../../replay/replay.ts';
import { timingKind } from '../../../replay/timing-kind.ts';
import { FileButton } from '../../shared/widgets/file-button.tsx';
import { engineChangeOf, withEngineChange } from '../model/engine-change.ts';
import { GAMES, modeOf } from '../model/position.ts';
import { withTuning } from '../model/tuning.ts';
import { playInGame } from '../page/address.ts';
import { focusPlayButton } from '../page/keys.ts';
import type { Lab, LabProps } from '../page/lab.ts';
import { openFile } from '../page/opening.ts';
import { UndoButtons } from '../parts/undo-buttons.tsx';
import { copyLink } from './files-panel.tsx';
import { PictureMenu } from './picture-menu.tsx';

/** A fresh seed. The tuning stays, as what the user is trying out, unless it is an old file's. */
function newGame({ bench }: Lab, name: string): void {
  const { setup } = bench.timeline;
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const fresh = resolveReplay({ ...GAMES[name], seed });
  const timed = 'timing' in fresh && 'timing' in setup && timingKind(setup) !== 'earlier';
  bench.open(
    timed ? withEngineChange(withTuning(fresh, setup), engineChangeOf(setup)) : fresh,
    'New game',
  );
  bench.speed.value = 1;
  focusPlayButton();
}

export function Toolbar({ lab }: LabProps): JSX.Element {
  const { bench } = lab;
  return (
    <div class="toolbar">
      <h2 class="title">
        <span class="name">{bench.title}</span>
        <span class="chip">{modeOf(bench.timeline.setup).name}</span>
      </h2>
      <div class="row">
        <button type="button" popovertarget="new-game">
          New
        </button>
        <div id="new-game" class="panel stack" popover="auto">
          <h3>New game</h3>
          <div class="choices">
            {Object.keys(GAMES).map((name) => (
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
