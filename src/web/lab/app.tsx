import type { JSX } from 'preact';
import { PixelText } from '../shared/widgets/text.tsx';
import { Icon, IconButton } from '../shared/widgets/transport.tsx';
import { BenchView } from './bench/bench-view.tsx';
import { CartridgeView } from './cartridge/cartridge-view.tsx';
import { type LabProps, VIEWS } from './page/lab.ts';
import { QuestionsView } from './questions/questions-view.tsx';
import { QuirksView } from './quirks/quirks-view.tsx';

const PAGES = {
  Bench: BenchView,
  Quirks: QuirksView,
  Questions: QuestionsView,
  Cartridge: CartridgeView,
};

/** A phone has room for one word. */
function QuestionsLabel(): JSX.Element {
  return (
    <span>
      <span class="roomy">Open </span>
      <span class="last-word">questions</span>
    </span>
  );
}

export function App({ lab }: LabProps): JSX.Element {
  const Page = PAGES[lab.view.value];
  const message = lab.message.value;
  return (
    <>
      <header class="masthead">
        <a class="button" href="../">
          <Icon name="back" />
          <span class="roomy">Game</span>
        </a>
        <h1>
          <span class="product">
            <PixelText text="TDX Lockstep" />
          </span>
          <PixelText text="Lab" />
        </h1>
        <nav aria-label="The lab" class="tabs">
          {VIEWS.map((view) => (
            <button
              key={view}
              type="button"
              aria-current={view === lab.view.value ? 'page' : undefined}
              onClick={() => lab.show(view)}
            >
              {view === 'Questions' ? <QuestionsLabel /> : view}
            </button>
          ))}
        </nav>
      </header>
      <main onInput={() => lab.forgetProblem()}>
        <Page lab={lab} />
        <div class="messages" aria-live="polite">
          {message && (
            <div class={`message panel ${message.problem ? 'bad' : ''}`}>
              <p role={message.problem ? 'alert' : undefined}>{message.text}</p>
              {message.copy && (
                <input
                  type="text"
                  readOnly
                  aria-label="Text to copy"
                  value={message.copy}
                  onFocus={({ currentTarget }) => currentTarget.select()}
                />
              )}
              <IconButton
                icon="close"
                label="Dismiss"
                onClick={() => (lab.message.value = undefined)}
              />
            </div>
          )}
        </div>
        {lab.dragging.value && (
          <p class="drop-here">Drop a replay, a movie, a fumen, a report or a ROM</p>
        )}
      </main>
    </>
  );
}
