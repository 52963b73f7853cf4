import type { JSX } from 'preact';
import { isSoloDx } from '../../../../rom-harness/lockstep/solo.ts';
import { centresInUse } from '../../../art/kick-chart.ts';
import { sceneSize } from '../../../art/scenes.ts';
import { Button } from '../../../engine/button.ts';
import { TouchPad } from '../../shared/widgets/touch-pad.tsx';
import type { Bench } from '../model/bench.ts';
import { differingCells } from '../model/state-rows.ts';
import type { LabProps } from '../page/lab.ts';
import { HeldButtons } from '../parts/held-buttons.tsx';
import { type Hint, KeyHints } from '../parts/key-hints.tsx';
import { EnginePicture, RomPicture } from '../parts/pictures.tsx';
import { Centre, Crosses, Differing, Outline } from '../parts/shapes.tsx';
import { Notes } from './notes.tsx';
import { SolvePreview } from './solve-panel.tsx';
import { Verdict } from './verdict.tsx';

const PLAYING_KEYS: Hint[] = [
  ['move', 'left', 'right'],
  ['drop', 'down'],
  ['turn', 'anticlockwise', 'clockwise'],
  ['pause', 'pause'],
];
const BENCH_KEYS: Hint[] = [
  ['play', 'Space'],
  ['step', 'Comma', 'Period'],
  ['mark', 'BracketLeft', 'BracketRight'],
];

/** Both centres, and on a frame with a turn, the places that were tried in vain. */
function TurnMarks({ bench }: { bench: Bench }): JSX.Element {
  const { timeline, at, game } = bench.cursor;
  // At full speed they would only flicker.
  const story =
    bench.motion === 'paused' || bench.speed.value < 1 ? timeline.turnInto(at) : undefined;
  // A shift or a fall may follow the turn in one frame, so these go by the piece as it is drawn.
  const { ordinary, alternate } = centresInUse(game);
  const refused = story?.attempts.filter(({ obstacle }) => obstacle) ?? [];
  return (
    <>
      {refused.map(({ label, cells }) => (
        <Outline key={label} class="refused" cells={cells} />
      ))}
      <Crosses cells={refused.flatMap(({ blocked }) => blocked)} />
      {ordinary && <Centre at={ordinary} />}
      {alternate && <Centre at={alternate} alternate />}
    </>
  );
}

export function Screens({ lab }: LabProps): JSX.Element {
  const { bench } = lab;
  const { rom, timeline, game } = bench.cursor;
  const view = game.view();
  const hasC = (game.ruleSet.buttons & Button.C) !== 0;
  const paired = isSoloDx(timeline.setup);
  const differing = rom && <Differing cells={differingCells(view, rom.snapshot)} />;
  return (
    <section
      class="screens"
      aria-label="Screens"
      style={{ '--tallest': sceneSize(view, game.ruleSet)[1] }}
    >
      <div class={paired ? 'pair' : 'pair alone'}>
        <figure>
          <figcaption>
            Engine <small>TypeScript</small>
          </figcaption>
          <EnginePicture view={view} ruleSet={game.ruleSet}>
            {lab.overlay.value && <TurnMarks bench={bench} />}
            {differing}
            <SolvePreview lab={lab} />
          </EnginePicture>
        </figure>
        {paired && (
          <figure class={rom ? 'console' : 'console stale'}>
            <figcaption>
              ROM <small>in WasmBoy</small>
            </figcaption>
            <RomPicture picture={rom?.picture}>{differing}</RomPicture>
          </figure>
        )}
      </div>
      {bench.motion === 'live' && (
        <div class="thumbs">
          <TouchPad controller={lab.controller} turns={hasC ? 3 : 2} />
        </div>
      )}
      <div class="remarks">
        <Verdict lab={lab} />
        <Notes lab={lab} />
        <HeldButtons buttons={timeline.buttonsInto(bench.at)} third={hasC} />
        <KeyHints hints={bench.motion === 'live' ? PLAYING_KEYS : BENCH_KEYS} />
      </div>
    </section>
  );
}
