import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Dropdown, TextField } from '../../shared/widgets/fields.tsx';
import { Prose, Section } from '../../shared/widgets/text.tsx';
import { Icon } from '../../shared/widgets/transport.tsx';
import { isTimingKey } from '../model/tuning.ts';
import type { LabProps } from '../page/lab.ts';
import { givenAnswers, storedAnswers, YourReport } from './answers.tsx';
import { Films } from './films.tsx';
import {
  nameOf,
  needsVideo,
  QUESTION_IDS,
  type QuestionId,
  type Study,
  studyOf,
} from './questions.ts';
import type { Answer } from './rule-questions.ts';
import './questions.css';

/** It outlives the view. At first it is the first that has no answer. */
const shown = signal(QUESTION_IDS.find((id) => !(id in givenAnswers())) ?? QUESTION_IDS[0]);

function goTo(id: QuestionId): void {
  shown.value = id;
  document.getElementById('asked')?.focus();
}

function groupOf(id: QuestionId): string {
  if (isTimingKey(id)) return 'Delays, by video';
  return needsVideo(id) ? 'Rules, by video' : 'Rules, by eye';
}

function Contents(): JSX.Element {
  const answers = givenAnswers();
  return (
    <>
      <nav class="contents stack" aria-label="Questions">
        {[...new Set(QUESTION_IDS.map(groupOf))].map((group) => (
          <div key={group}>
            <h3 translate>{group}</h3>
            {QUESTION_IDS.filter((id) => groupOf(id) === group).map((id) => (
              <button
                key={id}
                type="button"
                aria-current={id === shown.value || undefined}
                onClick={() => goTo(id)}
              >
                <Prose>{nameOf(id)}</Prose>
                {id in answers && <span class="visually-hidden">, answered</span>}
                {id in answers && <Icon name="tick" />}
              </button>
            ))}
          </div>
        ))}
      </nav>
      <Dropdown
        class="short-contents"
        label={`Question ${QUESTION_IDS.indexOf(shown.value) + 1} of ${QUESTION_IDS.length}`}
        value={shown.value}
        options={QUESTION_IDS}
        nameOf={(id) => `${nameOf(id)}${id in answers ? ' ✓' : ''}`}
        onChange={(id) => (shown.value = id)}
      />
    </>
  );
}

export function QuestionsView({ lab }: LabProps): JSX.Element {
  const next = QUESTION_IDS[QUESTION_IDS.indexOf(shown.value) + 1];
  return (
    <div class="reading">
      <Section
        class="whole"
        title="Open questions"
        lead="These rules of Tetris DX are still in doubt. With a console or Switch Online, you can settle them. Try a question on the real game, and choose the picture that matches. If none does, leave it open."
      >
        <div class="questions stack">
          <Contents />
          <div class="stack">
            <Question id={shown.value} onNext={next && (() => goTo(next))} />
            <YourReport lab={lab} />
          </div>
        </div>
      </Section>
    </div>
  );
}

function answer(id: QuestionId, value: Answer | undefined): void {
  storedAnswers.change({ [id]: value });
}

function CountField({ study, given }: { study: Study; given?: Answer }): JSX.Element {
  const counted = study.options.find(({ value }) => value === given)?.counted;
  const check = (text: string): string | undefined => {
    if (text.trim() === '') return undefined;
    if (!/^\s*\d+\s*$/.test(text)) return 'Use a whole number of frames';
    return study.valueCountedAs(Number(text)) === undefined
      ? 'No value gives this count. It may depend on an earlier question, so answer those first.'
      : undefined;
  };
  return (
    <TextField
      numeric
      class="count-field"
      label="Or the frames that you counted"
      value={counted ? String(counted[1] - counted[0]) : ''}
      check={check}
      onChange={(text) =>
        answer(study.id, text.trim() ? study.valueCountedAs(Number(text)) : undefined)
      }
    />
  );
}

function Question({ id, onNext }: { id: QuestionId; onNext?(): void }): JSX.Element {
  const answers = givenAnswers();
  const study = useMemo(() => studyOf(id, answers), [id, JSON.stringify(answers)]);
  const { level, press, look } = study.rehearsal.experiment;
  const given = answers[id];
  return (
    <section class="question panel stack" aria-labelledby="asked">
      <header class="row spread">
        <h3 id="asked" class="heading" tabIndex={-1}>
          <Prose>{study.asks}</Prose>
        </h3>
        <span class={`tag ${needsVideo(id) ? 'warning' : ''}`}>
          <Prose>{needsVideo(id) ? 'Only a video can tell' : 'By eye'}</Prose>
        </span>
      </header>
      {study.tellingFrame === undefined ? (
        <p translate>
          There is nothing to choose here. With your other answers, the game looks the same whatever
          this one is.
        </p>
      ) : (
        <>
          <dl key={press + look + level} class="method" translate>
            <dt>Press</dt>
            <dd>{`Start a Marathon at level ${level}. ${press}`}</dd>
            <dt>Look</dt>
            <dd>{look}</dd>
            {needsVideo(id) && (
              <>
                <dt>Video</dt>
                <dd class="muted">
                  Record at 60 frames a second, and step through the frames. A count is the
                  difference between two frame numbers. At 120 or 240, divide it by 2 or 4.
                </dd>
              </>
            )}
          </dl>
          <Films key={id} study={study} answer={given} onAnswer={(value) => answer(id, value)} />
          {isTimingKey(id) && <CountField key={`${id} count`} study={study} given={given} />}
        </>
      )}
      <div class="row spread">
        <button
          type="button"
          aria-disabled={given === undefined}
          onClick={() => answer(id, undefined)}
        >
          Clear answer
        </button>
        <button type="button" aria-disabled={!onNext} onClick={onNext}>
          Next question
        </button>
      </div>
    </section>
  );
}
