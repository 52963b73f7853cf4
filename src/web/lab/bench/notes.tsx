import type { JSX } from 'preact';
import { grouped } from '../../../text/numbers.ts';
import { annotationsOf } from '../model/annotations.ts';
import type { LabProps } from '../page/lab.ts';

const NO_INPUTS =
  'No inputs yet. Take over, let the computer play, or press buttons frame by frame in the grid.';

/** The replay's note for the present frame, or else its comment. Both are users' text. */
export function Notes({ lab: { bench } }: LabProps): JSX.Element | null {
  const { setup, firstFrame, length } = bench.timeline;
  const { notes } = annotationsOf(setup);
  const present = notes.findLast(({ frame }) => frame <= bench.cursor.game.frame);
  const text = present?.text ?? setup.comment ?? (length === 0 ? NO_INPUTS : '');
  if (!text && notes.length === 0) return null;
  return (
    <section class="notes" aria-label="Notes">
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
