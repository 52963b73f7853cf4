import { proxy } from 'comlink';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { countFrames } from '../../../input/inputs.ts';
import { cutReplay } from '../../../input/play.ts';
import type { Replay } from '../../../replay/replay.ts';
import type { Fewest } from '../../../search/placements.ts';
import { counted, grouped, preciseTime } from '../../../text/numbers.ts';
import { Background } from '../../shared/background.ts';
import { Choice } from '../../shared/widgets/fields.tsx';
import { Facts } from '../../shared/widgets/text.tsx';
import { LabButton } from '../buttons.tsx';
import { Menu, NOT_LOADED } from '../menu.tsx';
import { position, practise } from '../practice/practice.ts';
import { Plot } from '../records/records.tsx';
import { type RouteTo, useRemembered, useShell } from '../shell.ts';
import type { findShare, Loss, LossQuery } from './losses.ts';

const MOST_WORKERS = 6;
const REPORT_MILLISECONDS = 250;

const newWorker = (): Background<{ findShare: typeof findShare }> =>
  new Background(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));

interface LossSearch {
  /** The options that it answers. */
  terms: string;
  /** By their numbers, with gaps until it is whole. */
  losses: Loss[];
  isWhole: boolean;
}

/** What the workers have found so far. Leaving the screen stops them, and coming back lets them go on. */
function useLosses(query: LossQuery): LossSearch {
  const { notify } = useShell();
  const terms = `${query.tap} ${query.fewest}`;
  const none = { terms, losses: [], isWhole: false };
  const [kept, setSearch] = useRemembered<LossSearch>('losses', () => none);
  const search = kept.terms === terms ? kept : none;
  useEffect(() => {
    if (search.isWhole) return undefined;
    const found = new Map(search.losses.map((loss) => [loss.number, loss]));
    const known = new Set(found.keys());
    const note = (loss: Loss): void => void found.set(loss.number, loss);
    const report = (isWhole: boolean): void =>
      setSearch({
        terms,
        losses: [...found.values()].sort((a, b) => a.number - b.number),
        isWhole,
      });
    const timer = setInterval(() => report(false), REPORT_MILLISECONDS);
    // One core is left to the page.
    const parts = Math.max(1, Math.min(navigator.hardwareConcurrency - 1, MOST_WORKERS));
    const workers = Array.from({ length: parts }, newWorker);
    const stop = (): void => {
      clearInterval(timer);
      for (const worker of workers) worker.stop();
    };
    const shares = workers.map((worker, part) =>
      worker.run((jobs) => jobs.findShare(query, { part, parts, known }, proxy(note))),
    );
    Promise.all(shares)
      .finally(stop)
      .then(
        (losses) => {
          // News of the last ones may still be on its way.
          losses.flat().forEach(note);
          report(true);
        },
        () => notify(NOT_LOADED),
      );
    return stop;
  }, [terms]);
  return search;
}

const WORST_SHOWN = 5;

/** By the frames from one press to the next. */
const HANDS = [
  [1, 'Any speed'],
  [6, '10 presses a second'],
] as const;

const GOALS = [
  ['frames', 'Frames'],
  ['presses', 'Presses (finesse)'],
] as const;

const WORDS = {
  frames: { unit: 'frame', best: 'Fastest', way: 'the fastest way' },
  presses: { unit: 'press', best: 'Fewest', way: 'the way with the fewest presses' },
} as const;

export function Review({ replay, from, back }: RouteTo<'review'>): JSX.Element {
  const [tap, setTap] = useRemembered('tap', () => 1);
  const [fewest, setFewest] = useRemembered<Fewest>('fewest', () => 'frames');
  const { losses: all, isWhole } = useLosses({ replay, from, tap, fewest });
  const losses = all.filter(({ best }) => best !== undefined);
  const { unit, way } = WORDS[fewest];
  const total = losses.reduce((sum, { lost }) => sum + lost, 0);
  const worst = losses
    .filter(({ lost }) => lost > 0)
    .sort((a, b) => b.lost - a.lost)
    .slice(0, WORST_SHOWN);
  const searched = all.reduce((sum, loss) => sum + loss.to - loss.from, 0);
  const share = searched / (countFrames(replay.inputs) - from || 1);
  return (
    <Menu title="Frames lost" back={back}>
      <Choice<Fewest>
        label="Against the way with the fewest"
        options={GOALS}
        value={fewest}
        onChoose={setFewest}
      />
      <Choice<number> label="Played at" options={HANDS} value={tap} onChoose={setTap} />
      <Facts
        facts={[
          fewest === 'frames'
            ? ['Time lost', preciseTime(total)]
            : ['Extra presses', grouped(total)],
          ['Each piece', `${(total / (losses.length || 1)).toFixed(1)} ${fewest}`],
          [
            'Perfect',
            `${grouped(losses.filter(({ lost }) => lost === 0).length)} of ${grouped(losses.length)}`,
          ],
        ]}
      />
      <Bars losses={losses} worst={worst} fewest={fewest} />
      {!isWhole && <p class="muted">Searching: {Math.floor(share * 100)}%</p>}
      {losses.length < all.length && (
        <p class="muted">
          This leaves out {counted(all.length - losses.length, 'piece')} for which the search
          stopped at its limit of work.
        </p>
      )}
      {isWhole && worst.length === 0 && <p class="muted">No piece lost a {unit}.</p>}
      {worst.length > 0 && (
        <section>
          <h2>The worst pieces{!isWhole && ' so far'}</h2>
          <p class="muted">Your way and {way} to the same cells open in the lab.</p>
          <ol class="games ranked worst">
            {worst.map((loss) => (
              <Worst key={loss.number} loss={loss} replay={replay} fewest={fewest} />
            ))}
          </ol>
        </section>
      )}
    </Menu>
  );
}

function Bars({
  losses,
  worst,
  fewest,
}: {
  losses: Loss[];
  worst: Loss[];
  fewest: Fewest;
}): JSX.Element {
  const count = losses.at(-1)?.number ?? 0;
  const top = worst[0]?.lost ?? 1;
  const bar = ({ number, lost }: Loss): string => `M${number - 0.9} ${top}v${-lost}h.8v${lost}z`;
  return (
    <Plot
      label={`The ${fewest} lost on each of ${counted(losses.length, 'piece')}`}
      viewBox={`0 0 ${count || 1} ${top}`}
      axis={[top, 0]}
      captions={['Piece 1', grouped(count)]}
    >
      <path d={losses.map(bar).join('')} />
      <path class="worst" d={worst.map(bar).join('')} />
    </Plot>
  );
}

function Worst({
  loss,
  replay,
  fewest,
}: {
  loss: Loss;
  replay: Replay;
  fewest: Fewest;
}): JSX.Element {
  const shell = useShell();
  const { number, piece, from, lost, best } = loss;
  const words = WORDS[fewest];
  const before = (): Replay => cutReplay(replay, from);
  const bestWay = (): Replay => ({ ...replay, inputs: `${before().inputs} ${best}`.trim() });
  return (
    <li class="row">
      <div>
        <strong>
          {grouped(lost)} {lost === 1 ? words.unit : fewest}
        </strong>
        <p class="muted">
          Piece {grouped(number)}, {piece}
        </p>
      </div>
      <div class="row close">
        <LabButton
          aria-label={`Yours: piece ${number} in the lab`}
          link={() => ({ replay, at: from })}
        >
          Yours
        </LabButton>
        <LabButton
          aria-label={`${words.best}: piece ${number} in the lab`}
          link={() => ({ replay: bestWay(), at: from })}
        >
          {words.best}
        </LabButton>
        <button
          type="button"
          aria-label={`Practise piece ${number}`}
          onClick={() => practise(shell, position(before(), shell.route))}
        >
          Practise
        </button>
      </div>
    </li>
  );
}
