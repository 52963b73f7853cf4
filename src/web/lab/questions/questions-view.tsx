import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Dropdown } from '../../shared/widgets/choice.tsx';
import { Icon } from '../../shared/widgets/icon.tsx';
import { Prose } from '../../shared/widgets/pixel-text.tsx';
import { nameOf, needsVideo, QUESTION_IDS, type QuestionId } from '../model/questions.ts';
import { isTimingKey } from '../model/tuning.ts';
import { givenAnswers } from '../page/answers.ts';
import type { LabProps } from '../page/lab.ts';
import { Section } from '../parts/section.tsx';
import { Question } from './question.tsx';
import { YourReport } from './your-report.tsx';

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
      <nav class="contents" aria-label="Questions">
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
    <div class="quirks">
      <Section
        class="whole"
        title="Open questions"
        lead="These rules of Tetris DX are still in doubt. With a console or Switch Online, you can settle them. Try a question on the real game, and choose the picture that matches. If none does, leave it open."
      >
        <div class="questions">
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
