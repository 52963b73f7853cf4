import type { JSX } from 'preact';
import { centresInUse } from '../../../art/kick-chart.ts';
import { sceneSize } from '../../../art/scenes.ts';
import { isSoloDx, makeReplay } from '../../../replay/replay.ts';
import { counted, grouped } from '../../../text/numbers.ts';
import { download } from '../../shared/browser.ts';
import { hasThirdTurn } from '../../shared/input/held.ts';
import { TouchPad } from '../../shared/widgets/touch-pad.tsx';
import { annotationsOf } from '../model/annotations.ts';
import type { Bench } from '../model/bench.ts';
import { engineChangeOf, isTimingChange } from '../model/engine-change.ts';
import { differingCells } from '../model/state-rows.ts';
import type { LabProps } from '../page/lab.ts';
import { EnginePicture, ScreenPair } from '../workspace/pictures.tsx';
import { Banner, EmulatorBanner, HeldButtons, type Hint, KeyHints } from '../workspace/remarks.tsx';
import { Centre, Crosses, Differing, Outline } from '../workspace/shapes.tsx';
import { SolvePreview } from './solve-panel.tsx';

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
  const differing = rom && <Differing cells={differingCells(view, rom.snapshot)} />;
  const romScreen = { name: 'ROM', picture: rom?.picture, marks: differing };
  return (
    <section
      class="screens row"
      aria-label="Screens"
      style={{ '--tallest': sceneSize(view, game.ruleSet)[1] }}
    >
      <ScreenPair rom={isSoloDx(timeline.setup) ? romScreen : undefined}>
        <EnginePicture view={view} ruleSet={game.ruleSet}>
          {lab.overlay.value && <TurnMarks bench={bench} />}
          {differing}
          <SolvePreview />
        </EnginePicture>
      </ScreenPair>
      {bench.motion === 'live' && (
        <div class="thumbs">
          <TouchPad controller={lab.controller} layout={game.ruleSet.id} />
        </div>
      )}
      <div class="remarks">
        <Verdict lab={lab} />
        <Notes lab={lab} />
        <HeldButtons
          buttons={timeline.buttonsInto(bench.at)}
          third={hasThirdTurn(game.ruleSet.id)}
        />
        <KeyHints hints={bench.motion === 'live' ? PLAYING_KEYS : BENCH_KEYS} />
      </div>
    </section>
  );
}

function Verdict({ lab }: LabProps): JSX.Element {
  const { bench } = lab;
  const { romTimeline, timeline, rom } = bench.cursor;
  if (!isSoloDx(timeline.setup)) {
    return (
      <Banner tone="waiting" text="The test ROM plays solo DX only, so the engine runs alone." />
    );
  }
  if (!romTimeline) return <EmulatorBanner lab={lab} />;
  const { failure } = romTimeline;
  if (failure) return <Banner tone="bad" text={`The engine runs alone: ${failure}.`} />;

  const { divergence, reached } = romTimeline;
  const change = engineChangeOf(timeline.setup);
  const changed = change && (
    <span class="tag warning">
      Engine’s {isTimingChange(change) ? 'timing' : 'handling'} changed
    </span>
  );
  const progress = (
    <progress
      aria-label="Frames that the ROM has run"
      max={timeline.length}
      value={Math.max(reached, 0)}
    />
  );
  if (divergence) {
    const { at, frame, fields } = divergence;
    const save = (): void => download(`divergence-${frame}.json`, makeReplay(timeline.replay(at)));
    const names = fields.map(({ name }) => name).join(', ');
    return (
      <Banner tone="bad" text={`Divergence on frame ${grouped(frame)}: ${names}`}>
        {changed}
        {!rom && progress}
        <button type="button" aria-disabled={bench.at === at} onClick={() => bench.seek(at)}>
          Go there
        </button>
        <button type="button" onClick={save}>
          Save its replay
        </button>
      </Banner>
    );
  }
  if (romTimeline.busy && !(bench.recording && rom)) {
    return (
      <Banner tone="waiting" text="The ROM is catching up">
        {progress}
        <span class="count">
          {grouped(Math.max(reached, 0))} of {grouped(timeline.length)}
        </span>
      </Banner>
    );
  }
  return (
    <Banner tone="good" text="In lockstep">
      {changed}
      <span class="count">Every field equal for {counted(reached, 'frame')}</span>
    </Banner>
  );
}

const NO_INPUTS =
  'No inputs yet. Take over, let the computer play, or press buttons frame by frame in the grid.';

/** The replay's note for the present frame, or else its comment. Both are users' text. */
function Notes({ lab: { bench } }: LabProps): JSX.Element | null {
  const { setup, firstFrame, length } = bench.timeline;
  const { notes } = annotationsOf(setup);
  const present = notes.findLast(({ frame }) => frame <= bench.cursor.game.frame);
  const text = present?.text ?? setup.comment ?? (length === 0 ? NO_INPUTS : '');
  if (!text && notes.length === 0) return null;
  return (
    <section class="notes row" aria-label="Notes">
      <p aria-live="polite" tabIndex={text && text.length > 200 ? 0 : undefined}>
        {text}
      </p>
      <div class="row">
        {notes.map((note, index) => (
          <button
            key={index}
            type="button"
            aria-label={`Note ${index + 1}, frame ${grouped(note.frame)}`}
            aria-pressed={note === present}
            onClick={() => bench.seek(note.frame - firstFrame)}
          >
            {index + 1}
          </button>
        ))}
      </div>
    </section>
  );
}
