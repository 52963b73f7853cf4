import type { JSX } from 'preact';
import { Button } from '../../../engine/button.ts';
import { cellsOf } from '../../../engine/geometry.ts';
import { RULE_SETS } from '../../../engine/index.ts';
import type { RulesName } from '../../../engine/rule-set.ts';
import type { Props } from '../lab.ts';
import { type Bench, TURN_BUTTONS } from '../model/bench.ts';
import { dxCentres, explainTurn, summarise, type TurnStory } from '../model/turns.ts';
import { colourOf } from '../parts/colours.ts';
import { Check } from '../parts/controls.tsx';
import { Block, Blocks, Centre, Crosses, Outline } from '../parts/shapes.tsx';

/** Each place that the rules try, with a picture of the cells around it. */
function Attempts({ story, rules }: { story: TurnStory; rules: RulesName }): JSX.Element {
  const { from, attempts, board } = story;
  const centres = dxCentres(from);
  const size = from.piece === 'I' || from.piece === 'O' ? 6 : 5;
  return (
    <>
      <ol class="attempts">
        {attempts.map(({ label, cells, blocked, obstacle }, index) => (
          <li key={label}>
            <svg
              class="diagram"
              viewBox={`${from.x - 1} ${from.y - 1} ${size} ${size}`}
              aria-hidden="true"
            >
              {rules === 'tgm1' && <rect class="ground" y={-6} width={10} height={7} />}
              <Blocks rules={rules} board={board} />
              <g class={obstacle ? 'faint' : undefined}>
                {cells.map((cell) => (
                  <Block key={`${cell}`} at={cell} colour={colourOf(rules, from.piece)} />
                ))}
              </g>
              <Outline class="former" cells={cellsOf(RULE_SETS[rules], from)} />
              <Crosses cells={blocked} />
              {rules === 'dx' && (
                <Centre at={index ? centres.alternate : centres.ordinary} alternate={index > 0} />
              )}
            </svg>
            <p>
              {label}
              <b class={obstacle ? 'no' : 'yes'}>{obstacle ? `Blocked by ${obstacle}` : 'Fits'}</b>
            </p>
          </li>
        ))}
      </ol>
      <p>
        {story.stoppedBy} {summarise(story)}
      </p>
    </>
  );
}

function WhatIf({ bench, clockwise }: { bench: Bench; clockwise: boolean }): JSX.Element | null {
  const { machine, timeline, at } = bench;
  const story = explainTurn(machine, clockwise);
  if (!story) return null;
  const { rules } = timeline.setup;
  const name = clockwise === (rules === 'dx') ? 'A' : 'B';
  const buttons = (timeline.buttonsInto(at + 1) & ~TURN_BUTTONS) | Button[name];
  const held = machine.askedTurn(buttons) === 0;
  return (
    <section class="story">
      <header class="small">
        <h3>Next: {clockwise ? 'clockwise' : 'anticlockwise'}</h3>
        <button
          type="button"
          aria-disabled={held}
          onClick={() => held || bench.setButtons(at + 1, buttons)}
        >
          {held ? `${name} is held` : `Press ${name}`}
        </button>
      </header>
      <Attempts story={story} rules={rules} />
    </section>
  );
}

export function TurnPanel({ lab }: Props): JSX.Element {
  const { bench } = lab;
  const { rules } = bench.timeline.setup;
  const story = bench.lastTurn();
  return (
    <>
      <div class="row small">
        <Check
          label="Overlay on the picture"
          checked={lab.overlay}
          onChange={(overlay) => lab.update({ overlay })}
        />
        {rules === 'dx' && (
          <p class="centres muted">
            <svg viewBox="0 0 1 1" aria-hidden="true">
              <Centre at={[0.5, 0.5]} />
            </svg>
            ordinary centre
            <svg viewBox="0 0 1 1" aria-hidden="true">
              <Centre at={[0.5, 0.5]} alternate />
            </svg>
            alternate centre
          </p>
        )}
      </div>
      {story && (
        <section class="story present">
          <h3>This frame: {story.clockwise ? 'clockwise' : 'anticlockwise'}</h3>
          <Attempts story={story} rules={rules} />
        </section>
      )}
      <WhatIf bench={bench} clockwise />
      <WhatIf bench={bench} clockwise={false} />
      {bench.machine.view().phase !== 'falling' && (
        <p class="muted">
          No piece is falling on this frame. Step to one that has, to see what a turn would do.
        </p>
      )}
    </>
  );
}
