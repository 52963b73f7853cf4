import type { JSX } from 'preact';
import type { Replay } from '../../../replay/replay.ts';
import { prefersStillness } from '../../shared/settings.ts';
import { Section } from '../../shared/widgets/text.tsx';
import { Icon } from '../../shared/widgets/transport.tsx';
import { annotationsOf } from '../model/annotations.ts';
import { SPEEDS } from '../model/bench.ts';
import { Timeline } from '../model/timeline.ts';
import { focusPlayButton } from '../page/controls.ts';
import { type Lab, type LabProps, UNTITLED } from '../page/lab.ts';
import { openReplay } from '../page/opening.ts';
import { EnginePicture } from '../workspace/pictures.tsx';
import { DroughtsPlot, SharesPlot } from './dealing.tsx';
import { EvidenceTable } from './evidence-table.tsx';
import { KickChart } from './kick-chart.tsx';
import { PowerCalculator } from './power.tsx';
import './quirks.css';
import { GALLERY } from '../model/words.ts';

export function QuirksView({ lab }: LabProps): JSX.Element {
  const setup = lab.bench.timeline.engineSetup;
  const tuning = 'timing' in setup ? setup : undefined;
  return (
    <div class="reading">
      <Gallery lab={lab} />
      <KickChart tuning={tuning} />
      <SharesPlot />
      <PowerCalculator />
      <DroughtsPlot />
      <EvidenceTable tuning={tuning} />
    </div>
  );
}

function watch(lab: Lab, replay: Replay): void {
  const { speed = 1 } = annotationsOf(replay);
  openReplay(lab, { replay }, UNTITLED);
  lab.bench.speed.value = SPEEDS.includes(speed) ? speed : 1;
  // The counters' quirks show in the table, and the others in the turns.
  lab.panel.value = replay.meta?.panel === 'turn' ? 'Turn' : 'State';
  if (!prefersStillness()) lab.bench.play();
  scrollTo(0, 0);
  // The button that had the focus is gone.
  setTimeout(focusPlayButton);
}

function Entry({ lab, replay }: LabProps & { replay: Replay }): JSX.Element {
  const { title = '', notes } = annotationsOf(replay);
  const game = new Timeline(replay).gameAt(notes[notes.length - 1].frame);
  return (
    <li class="panel">
      <EnginePicture
        view={game.view()}
        ruleSet={game.ruleSet}
        label={`The last moment of ${title}`}
      />

      <h3 class="heading">{title}</h3>
      <p class="muted">{replay.comment}</p>
      <button type="button" aria-label={`Watch ${title}`} onClick={() => watch(lab, replay)}>
        <Icon name="play" />
        Watch
      </button>
    </li>
  );
}

function Gallery({ lab }: LabProps): JSX.Element {
  return (
    <Section
      class="whole"
      title="Gallery"
      lead="Short replays with notes. Each opens on the bench, where you can stop on any frame and change what happens."
    >
      <ul class="gallery columns" translate>
        {GALLERY.map((replay) => (
          <Entry key={replay} lab={lab} replay={replay} />
        ))}
      </ul>
    </Section>
  );
}
