import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Cell, COLUMNS, type RuleSet } from '../../../engine/rule-set.ts';
import { FEWEST, type Fewest, makeCells, type Placement } from '../../../search/placements.ts';
import { counted } from '../../../text/numbers.ts';
import { Background } from '../../shared/background.ts';
import { Dropdown } from '../../shared/widgets/fields.tsx';
import type { Cursor } from '../model/bench.ts';
import type { DetailProps, Lab } from '../page/lab.ts';
import { Block, Blocks, colourOf, Outline } from '../workspace/shapes.tsx';
import { useGridKeys } from './grid-keys.ts';
import { queryAt, type SEARCHES, type Solution, type Solved } from './searches.ts';

/** Frames from one press to the next. Each divides 60. */
const TAPS = [1, 2, 3, 4, 5, 6, 10, 12, 15, 20, 30];
const PER_ROW = 4;
const STACK_ID = 'solved-stack';
/** While the cursor moves faster than this, no search starts. */
const SETTLE_MILLISECONDS = 40;
export const SEARCH_FAILED = 'The search failed. Reload the page to try again.';

/** These outlive the panel. */
export const chosenTap = signal(1);
const chosenFewest = signal<Fewest>('frames');
/** The placement that the pointer or the focus is on. */
const previewed = signal<Cell[]>();

export const newSearcher = (): Background<typeof SEARCHES> =>
  new Background(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
const solver = newSearcher();

function tapName(tap: number): string {
  return tap === 1 ? 'No limit' : `${60 / tap} presses a second`;
}

function whyNoSearch({ bench }: Lab, { game }: Cursor): string | undefined {
  if (game.kind === 'versus') return 'Placements are found for solo games, and not in versus.';
  if (bench.motion !== 'paused') return 'Pause to see where the piece can go.';
  return game.phase === 'over' ? 'The game is over. Undo, or go to an earlier frame.' : undefined;
}

function summary(answer: Solved | undefined, tap: number): string {
  if (!answer) return SEARCH_FAILED;
  if (answer === 'stopped') {
    return 'The search stopped at its limit of work. Quicker tapping or shorter delays need less.';
  }
  const { piece, reachable, ruledOut } = answer;
  const limit = tap > 1 ? ` This speed rules out ${ruledOut.length || 'none'}.` : '';
  return `The ${piece} has ${counted(reachable.length, 'placement')}.${limit}`;
}

/** The placement under the pointer or the focus, for the engine's picture. */
export function SolvePreview(): JSX.Element | null {
  const cells = previewed.value;
  return cells ? <Outline class="preview" cells={cells} /> : null;
}

interface ListProps extends DetailProps {
  solution: Solution;
  ruleSet: RuleSet;
  /** Whether it answers an earlier query. It stays meanwhile, and so does the focus. */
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
    previewed.value = canPreview ? cells : undefined;
  };
  const choose = ({ inputs }: Placement, { detail }: MouseEvent): void => {
    // A double click's second half would place the next piece.
    if (!stale && detail < 2) void lab.attempt(() => lab.bench.playOn(inputs));
  };

  return (
    <div class="solution stack" aria-busy={stale}>
      <svg class="visually-hidden" aria-hidden="true">
        <g id={STACK_ID} opacity={0.55}>
          <Blocks ruleSet={ruleSet} board={board} />
        </g>
      </svg>
      {ruledOut.length > 0 && (
        <ul class="placements" aria-label="Ruled out at this speed">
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

export function TapChoice(): JSX.Element {
  return (
    <Dropdown
      label="Tapping speed"
      value={chosenTap.value}
      options={TAPS}
      nameOf={tapName}
      onChange={(chosen) => (chosenTap.value = chosen)}
    />
  );
}

export function SolvePanel({ lab, cursor }: DetailProps): JSX.Element {
  const { timeline, at, game } = cursor;
  const tap = chosenTap.value;
  const fewest = chosenFewest.value;
  const obstacle = whyNoSearch(lab, cursor);
  const query = useMemo(
    () => (obstacle ? undefined : queryAt(timeline, at, tap, fewest)),
    [timeline, at, tap, fewest, obstacle],
  );
  const [answer, setAnswer] = useState<{
    query: unknown;
    ruleSet: RuleSet;
    solution?: Solved;
  }>();
  useLayoutEffect(() => {
    const { ruleSet } = game;
    if (!query) return undefined;
    const timer = setTimeout(async () => {
      const solution = await solver.run<Solved>((jobs) => jobs.solve(query)).catch(() => undefined);
      setAnswer({ query, ruleSet, solution });
    }, SETTLE_MILLISECONDS);
    return () => {
      clearTimeout(timer);
      solver.callOff();
      previewed.value = undefined;
    };
  }, [query]);

  const stale = !answer || answer.query !== query;
  return (
    <>
      <TapChoice />
      <Dropdown
        label="Ways with the fewest"
        value={fewest}
        options={FEWEST}
        nameOf={(what) => (what === 'frames' ? 'Frames' : 'Presses (finesse)')}
        onChange={(chosen) => (chosenFewest.value = chosen)}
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
