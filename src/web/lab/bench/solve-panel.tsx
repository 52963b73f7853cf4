import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Cell, COLUMNS, type RuleSet } from '../../../engine/rule-set.ts';
import { FEWEST, makeCells, type Placement } from '../../../search/placements.ts';
import { counted } from '../../../text/numbers.ts';
import { Dropdown } from '../../shared/widgets/choice.tsx';
import type { Cursor } from '../model/bench.ts';
import { type Answer, questionAt, type Solution } from '../model/solution.ts';
import type { DetailProps, Lab, LabProps } from '../page/lab.ts';
import { colourOf } from '../parts/colours.ts';
import { useGridKeys } from '../parts/grid-keys.ts';
import { Block, Blocks, Outline } from '../parts/shapes.tsx';

/** Frames from one press to the next. Each divides 60. */
const TAPS = [1, 2, 3, 4, 5, 6, 10, 12, 15, 20, 30];
const PER_ROW = 4;
const STACK_ID = 'solved-stack';

function tapName(tap: number): string {
  return tap === 1 ? 'No limit' : `${60 / tap} presses a second`;
}

function whyNoSearch({ bench }: Lab, { game }: Cursor): string | undefined {
  if (game.kind === 'versus') return 'Placements are found for solo games, and not in versus.';
  if (bench.motion !== 'paused') return 'Pause to see where the piece can go.';
  return game.phase === 'over' ? 'The game is over. Undo, or go to an earlier frame.' : undefined;
}

function summary(answer: Answer | undefined, tap: number): string {
  if (!answer) return 'The search failed. Reload the page to try again.';
  if (answer === 'stopped') {
    return 'The search stopped at its limit of work. Quicker tapping or shorter delays need less.';
  }
  const { piece, reachable, ruledOut } = answer;
  const limit = tap > 1 ? ` This speed rules out ${ruledOut.length || 'none'}.` : '';
  return `The ${piece} has ${counted(reachable.length, 'placement')}.${limit}`;
}

/** The placement under the pointer or the focus, for the engine's picture. */
export function SolvePreview({ lab }: LabProps): JSX.Element | null {
  const cells = lab.solver.preview.value;
  return cells ? <Outline class="preview" cells={cells} /> : null;
}

interface ListProps extends DetailProps {
  solution: Solution;
  ruleSet: RuleSet;
  /** Whether it answers an earlier question. It stays meanwhile, and so does the focus. */
  stale: boolean;
}

function Placements({ lab, cursor, solution, ruleSet, stale }: ListProps): JSX.Element {
  const { piece, board, reachable, ruledOut } = solution;
  const keys = useGridKeys(
    Math.min(PER_ROW, reachable.length),
    Math.floor(reachable.length / PER_ROW) || 1,
  );
  const grid = useRef<HTMLDivElement>(null);
  const hadFocus = grid.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    // A shorter list takes away the button that had it.
    if (hadFocus && document.activeElement === document.body) {
      grid.current?.querySelector<HTMLElement>('button:last-child')?.focus();
    }
  });

  const rows = [...reachable, ...ruledOut].flatMap(({ cells }) => cells.map(([, y]) => y));
  const top = Math.min(...rows, board.length) - 1;
  const bottom = Math.min(Math.max(...rows, top) + 2, board.length);
  const picture = (cells: Cell[]): JSX.Element => (
    <svg viewBox={`0 ${top} ${COLUMNS} ${bottom - top}`} aria-hidden="true">
      <use href={`#${STACK_ID}`} />
      {cells.map((cell) => (
        <Block key={`${cell}`} at={cell} colour={colourOf(ruleSet, piece)} />
      ))}
      <Outline class="core" cells={cells} />
    </svg>
  );
  // While rows are still to clear, the engine's picture does not show this board.
  const canPreview = !stale && `${board}` === `${cursor.game.view().board}`;
  const preview = (cells?: Cell[]): void => {
    lab.solver.preview.value = canPreview ? cells : undefined;
  };
  const choose = ({ inputs }: Placement, { detail }: MouseEvent): void => {
    // A double click's second half would place the next piece.
    if (!stale && detail < 2) void lab.attempt(() => lab.bench.playOn(inputs));
  };

  return (
    <div class="solution stack" aria-busy={stale}>
      <svg class="definitions" aria-hidden="true">
        <g id={STACK_ID} opacity={0.55}>
          <Blocks ruleSet={ruleSet} board={board} />
        </g>
      </svg>
      {ruledOut.length > 0 && (
        <ul class="placements ruled-out" aria-label="Ruled out at this speed">
          {ruledOut.map(({ cells }) => (
            <li key={makeCells(cells)} aria-label={`${makeCells(cells)}, too fast`}>
              {picture(cells)}
              Too fast
            </li>
          ))}
        </ul>
      )}
      <div
        ref={grid}
        class="placements"
        role="toolbar"
        aria-label="Placements"
        onKeyDown={keys.onKeyDown}
      >
        {reachable.map((placement, at) => (
          <button
            key={at}
            type="button"
            aria-label={`${makeCells(placement.cells)}, in ${counted(placement.frames, 'frame')}`}
            aria-disabled={stale}
            title={placement.inputs}
            {...keys.cell(at % PER_ROW, Math.floor(at / PER_ROW))}
            onClick={(event) => choose(placement, event)}
            onPointerMove={() => preview(placement.cells)}
            onPointerLeave={() => preview()}
            onFocusIn={() => preview(placement.cells)}
            onFocusOut={() => preview()}
          >
            {picture(placement.cells)}
            {placement.frames}
          </button>
        ))}
      </div>
    </div>
  );
}

export function TapChoice({ lab: { solver } }: LabProps): JSX.Element {
  return (
    <Dropdown
      label="Tapping speed"
      value={solver.tap.value}
      options={TAPS}
      nameOf={tapName}
      onChange={(chosen) => (solver.tap.value = chosen)}
    />
  );
}

export function SolvePanel({ lab, cursor }: DetailProps): JSX.Element {
  const { solver } = lab;
  const { timeline, at, game } = cursor;
  const tap = solver.tap.value;
  const fewest = solver.fewest.value;
  const obstacle = whyNoSearch(lab, cursor);
  const question = useMemo(
    () => (obstacle ? undefined : questionAt(timeline, at, tap, fewest)),
    [timeline, at, tap, fewest, obstacle],
  );
  const [answer, setAnswer] = useState<{
    question: unknown;
    ruleSet: RuleSet;
    solution?: Answer;
  }>();
  useLayoutEffect(() => {
    const { ruleSet } = game;
    const callOff =
      question && solver.ask(question, (solution) => setAnswer({ question, ruleSet, solution }));
    return () => {
      callOff?.();
      solver.preview.value = undefined;
    };
  }, [question]);

  const stale = !answer || answer.question !== question;
  return (
    <>
      <TapChoice lab={lab} />
      <Dropdown
        label="Ways with the fewest"
        value={fewest}
        options={FEWEST}
        nameOf={(what) => (what === 'frames' ? 'Frames' : 'Presses (finesse)')}
        onChange={(chosen) => (solver.fewest.value = chosen)}
      />
      <p class="solved" role="status">
        {obstacle ?? (stale ? 'Searching…' : summary(answer.solution, tap))}
      </p>
      {!obstacle && typeof answer?.solution === 'object' && (
        <>
          <p class="muted small">
            Each shows its frames. Choose one, and its inputs replace all after this frame.
          </p>
          <Placements
            lab={lab}
            cursor={cursor}
            solution={answer.solution}
            ruleSet={answer.ruleSet}
            stale={stale}
          />
        </>
      )}
    </>
  );
}
