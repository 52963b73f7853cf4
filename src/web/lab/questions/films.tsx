// A question's pictures side by side, on one clock. Each is a button that gives its answer.

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { DX } from '../../../engine/dx/rule-set.ts';
import type { ActivePiece } from '../../../engine/game.ts';
import { cellsOf } from '../../../engine/geometry.ts';
import { counted as withUnit } from '../../../text/numbers.ts';
import { runAtRate } from '../../shared/loop.ts';
import { prefersStillness } from '../../shared/settings.ts';
import { Dropdown } from '../../shared/widgets/fields.tsx';
import { Prose } from '../../shared/widgets/text.tsx';
import { Icon, Transport } from '../../shared/widgets/transport.tsx';
import { isTimingKey } from '../model/tuning.ts';
import { EnginePicture } from '../workspace/pictures.tsx';
import { HeldButtons } from '../workspace/remarks.tsx';
import { Outline } from '../workspace/shapes.tsx';
import { defaultAnswer, nameOf, type Option, type Study } from './questions.ts';
import type { Answer } from './rule-questions.ts';

const SPEEDS = [0.1, 0.25, 0.5, 1];
/** How long the last frame stays before a film begins again, at any speed. */
const RESTING_SECONDS = 1;

interface FilmsProps {
  study: Study;
  answer: Answer | undefined;
  onAnswer(value: Answer): void;
}

function FilmButton({
  study: { id, rehearsal },
  answer,
  onAnswer,
  option: { value, shows, views, counted },
  frame,
}: FilmsProps & { option: Option; frame: number }): JSX.Element {
  const view = views[frame];
  const isChosen = value === answer;
  const [from, to] = counted ?? [0, 0];
  const outlined = view.phase === 'falling' && rehearsal.experiment.count?.includes('lock');
  return (
    <button type="button" class="film" aria-pressed={isChosen} onClick={() => onAnswer(value)}>
      <span class="screen" aria-hidden="true">
        <EnginePicture view={view}>
          {outlined && <Outline class="core" cells={cellsOf(DX, view as ActivePiece)} />}
        </EnginePicture>
        {counted && frame >= from && (
          <span class={`tally ${frame >= to ? 'done' : ''}`}>{Math.min(frame, to) - from}</span>
        )}
      </span>
      {counted && <b>{withUnit(to - from, 'frame')}</b>}
      <Prose>{shows}</Prose>
      {isTimingKey(id) && value !== to - from && <span>{`${nameOf(id)}: ${value}`}</span>}
      <span class="row spread foot">
        <span class="mark row close">
          {isChosen && <Icon name="tick" />}
          {isChosen ? 'Your answer' : 'I see this'}
        </span>
        {value === defaultAnswer(id) && <span class="tag">default</span>}
      </span>
    </button>
  );
}

export function Films(props: FilmsProps): JSX.Element {
  const { options, rehearsal, tellingFrame = 0 } = props.study;
  const last = options[0].views.length - 1;
  const [plays, setPlays] = useState(!prefersStillness());
  const [speed, setSpeed] = useState(rehearsal.experiment.count ? 0.25 : 1);
  /** It runs on past the last frame for a while. */
  const [clock, setClock] = useState(plays ? 0 : tellingFrame);
  const frame = Math.min(clock, last);

  useEffect(() => {
    if (!plays) return undefined;
    const rate = DX.framesPerSecond * speed;
    const step = (): void => setClock((now) => (now < last + RESTING_SECONDS * rate ? now + 1 : 0));
    return runAtRate(rate, step, () => {});
  }, [plays, speed, last]);

  const stopAt = (wanted: number): void => {
    setPlays(false);
    setClock(Math.min(Math.max(wanted, 0), last));
  };
  return (
    <>
      <fieldset class="films" style={{ '--films': options.length }}>
        <legend class="visually-hidden">Which picture matches the real game?</legend>
        {options.map((option) => (
          <FilmButton key={option.value} {...props} option={option} frame={frame} />
        ))}
      </fieldset>
      <Transport plays={plays} toggle={() => setPlays(!plays)} step={(way) => stopAt(frame + way)}>
        <Dropdown
          class="unlabelled"
          label="Speed"
          value={speed}
          options={SPEEDS}
          nameOf={(each) => `${each}×`}
          onChange={setSpeed}
        />
        <input
          type="range"
          aria-label="Frame"
          max={last}
          value={frame}
          // A slider that moved by itself would be read out without end.
          onFocus={() => stopAt(frame)}
          onInput={({ currentTarget }) => stopAt(currentTarget.valueAsNumber)}
        />
        <HeldButtons buttons={rehearsal.buttonsInto(frame)} />
      </Transport>
    </>
  );
}
