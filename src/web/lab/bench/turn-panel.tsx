import type { JSX } from 'preact';
import { Button } from '../../../engine/button.ts';
import type { ActivePiece } from '../../../engine/game.ts';
import { cellsOf } from '../../../engine/geometry.ts';
import { ANTICLOCKWISE, CLOCKWISE, type RuleSet, type Turn } from '../../../engine/rule-set.ts';
import { describeOutcome, explainTurn, type TurnStory } from '../../../explain/turns.ts';
import { Check } from '../../shared/widgets/fields.tsx';
import { turnMadeBy } from '../model/timeline.ts';
import type { DetailProps } from '../page/lab.ts';
import {
  Block,
  Blocks,
  Centre,
  CentresKey,
  Crosses,
  colourOf,
  Outline,
} from '../workspace/shapes.tsx';

const TURN_NAMES = { [CLOCKWISE]: 'clockwise', [ANTICLOCKWISE]: 'anticlockwise' };
const TURN_BUTTONS = Button.A | Button.B | Button.C;

/** Each place that the rules try, with a picture of the cells around it. */
function Attempts({ story, ruleSet }: { story: TurnStory; ruleSet: RuleSet }): JSX.Element {
  const { from, attempts, board } = story;
  const centres = ruleSet.centres?.(from);
  // A handling's own kick is about no centre.
  const keepsAlternate = (position: ActivePiece): boolean =>
    String(ruleSet.centres?.(position).alternate) === String(centres?.alternate);
  const size = from.piece === 'I' || from.piece === 'O' ? 6 : 5;
  return (
    <>
      <ol class="attempts stack tight">
        {attempts.map(({ label, position, cells, blocked, obstacle }, index) => (
          <li key={label}>
            <svg
              class="diagram"
              viewBox={`${from.x - 1} ${from.y - 1} ${size} ${size}`}
              aria-hidden="true"
            >
              {!ruleSet.hasCeiling && <rect class="ground" y={-6} width={10} height={7} />}
              <Blocks ruleSet={ruleSet} board={board} />
              <g opacity={obstacle ? 0.6 : 1}>
                {cells.map((cell) => (
                  <Block key={`${cell}`} at={cell} colour={colourOf(ruleSet, from.piece)} />
                ))}
              </g>
              <Outline class="former" cells={cellsOf(ruleSet, from)} />
              <Crosses cells={blocked} />
              {centres && (index === 0 || keepsAlternate(position)) && (
                <Centre at={index ? centres.alternate : centres.ordinary} alternate={index > 0} />
              )}
            </svg>
            <p>
              {label}
              <b class={obstacle ? 'problem' : 'good'}>
                {obstacle ? `Blocked by ${obstacle}` : 'Fits'}
              </b>
            </p>
          </li>
        ))}
      </ol>
      <p>
        {story.stoppedBy} {describeOutcome(story)}
      </p>
    </>
  );
}

function WhatIf({ lab, cursor, turn }: DetailProps & { turn: Turn }): JSX.Element | null {
  const { game, timeline, at } = cursor;
  const { ruleSet } = game;
  const name = ruleSet.turnOf(Button.A) === turn ? 'A' : 'B';
  const buttons = (timeline.buttonsInto(at + 1) & ~TURN_BUTTONS) | Button[name];
  const held = game.askedTurn(buttons) === 0;
  const story = held ? explainTurn(game, turn) : turnMadeBy(game, buttons);
  if (!story) return null;
  return (
    <section class="story stack tight">
      <header class="row spread small">
        <h3>Next: {TURN_NAMES[turn]}</h3>
        <button
          type="button"
          aria-disabled={held}
          onClick={() => held || lab.bench.setButtons(at + 1, buttons)}
        >
          {held ? `${name} is held` : `Press ${name}`}
        </button>
      </header>
      <Attempts story={story} ruleSet={ruleSet} />
    </section>
  );
}

export function TurnPanel({ lab, cursor }: DetailProps): JSX.Element {
  const { ruleSet, phase } = cursor.game;
  const story = cursor.timeline.turnInto(cursor.at);
  return (
    <>
      <div class="row small">
        <Check
          label="Overlay on the picture"
          checked={lab.overlay.value}
          onChange={(overlay) => (lab.overlay.value = overlay)}
        />
        {ruleSet.centres && <CentresKey />}
      </div>
      {story && (
        <section class="story present stack tight">
          <h3>This frame: {TURN_NAMES[story.turn]}</h3>
          <Attempts story={story} ruleSet={ruleSet} />
        </section>
      )}
      <WhatIf lab={lab} cursor={cursor} turn={CLOCKWISE} />
      <WhatIf lab={lab} cursor={cursor} turn={ANTICLOCKWISE} />
      {phase !== 'falling' && (
        <p class="muted">
          No piece is falling on this frame. Step to one that has, to see what a turn would do.
        </p>
      )}
    </>
  );
}
