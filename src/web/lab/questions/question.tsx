import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Prose } from '../../shared/widgets/pixel-text.tsx';
import { needsVideo, type QuestionId, type Study, studyOf } from '../model/questions.ts';
import type { Answer } from '../model/rule-questions.ts';
import { isTimingKey } from '../model/tuning.ts';
import { givenAnswers, storedAnswers } from '../page/answers.ts';
import { TextField } from '../parts/form-fields.tsx';
import { Films } from './films.tsx';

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

export function Question({ id, onNext }: { id: QuestionId; onNext?(): void }): JSX.Element {
  const answers = givenAnswers();
  const study = useMemo(() => studyOf(id, answers), [id, JSON.stringify(answers)]);
  const { level, press, look } = study.rehearsal.experiment;
  const given = answers[id];
  return (
    <section class="question panel stack" aria-labelledby="asked">
      <header class="row spread">
        <h3 id="asked" tabIndex={-1}>
          <Prose>{study.asks}</Prose>
        </h3>
        <span class={`chip ${needsVideo(id) ? 'warning' : ''}`}>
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
