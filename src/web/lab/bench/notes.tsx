import type { JSX } from 'preact';
import { annotationsOf } from '../../../lab/gallery.ts';
import { grouped } from '../../../text/numbers.ts';
import type { Props } from '../lab.ts';

/** The replay's note for the present frame, or else its comment. Both are users' text. */
export function Notes({ lab: { bench } }: Props): JSX.Element | null {
  const { setup, firstFrame } = bench.timeline;
  const { notes } = annotationsOf(setup);
  const present = notes.findLast(({ frame }) => frame <= bench.frame);
  const text = present?.text ?? setup.comment;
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
