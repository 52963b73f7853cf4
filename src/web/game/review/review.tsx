import type { JSX } from 'preact';
import { countFrames } from '../../../input/inputs.ts';
import { cutReplay } from '../../../input/play.ts';
import type { Replay } from '../../../replay/replay.ts';
import { counted, grouped } from '../../../text/numbers.ts';
import { preciseTime } from '../../../text/time.ts';
import { Choice } from '../../shared/widgets/choice.tsx';
import { type RouteTo, useShell } from '../context.ts';
import { LabButton } from '../parts/lab-button.tsx';
import { Facts, Menu } from '../parts/menu.tsx';
import { position, practise } from '../practice/practice.ts';
import { useRemembered } from '../remembered.ts';
import { useFindings } from './findings.ts';
import type { Loss } from './losses.ts';

const WORST_SHOWN = 5;

/** By the frames from one press to the next. */
const HANDS = [
  [1, 'Any speed'],
  [6, '10 presses a second'],
] as const;

export function Review({ replay, from, back }: RouteTo<'review'>): JSX.Element {
  const [tap, setTap] = useRemembered('tap', () => 1);
  const { losses, isWhole } = useFindings({ replay, from, tap });
  const total = losses.reduce((sum, { lost }) => sum + lost, 0);
  const worst = losses
    .filter(({ lost }) => lost > 0)
    .sort((a, b) => b.lost - a.lost)
    .slice(0, WORST_SHOWN);
  const searched = losses.reduce((sum, loss) => sum + loss.to - loss.from, 0);
  const share = searched / (countFrames(replay.inputs) - from || 1);
  return (
    <Menu title="Frames lost" back={back}>
      <Choice<number>
        label="Against the fastest way, at"
        options={HANDS}
        value={tap}
        onChoose={setTap}
      />
      <Facts
        facts={[
          ['Time lost', preciseTime(total)],
          ['Each piece', `${(total / (losses.length || 1)).toFixed(1)} frames`],
          [
            'Perfect',
            `${grouped(losses.filter(({ lost }) => lost === 0).length)} of ${grouped(losses.length)}`,
          ],
        ]}
      />
      <Bars losses={losses} worst={worst} />
      {!isWhole && <p class="muted">Searching: {Math.floor(share * 100)}%</p>}
      {isWhole && worst.length === 0 && <p class="muted">No piece lost a frame.</p>}
      {worst.length > 0 && (
        <section>
          <h2>The worst pieces{!isWhole && ' so far'}</h2>
          <p class="muted">Your way and the fastest way to the same cells open in the lab.</p>
          <ol class="games ranked worst">
            {worst.map((loss) => (
              <Worst key={loss.number} loss={loss} replay={replay} />
            ))}
          </ol>
        </section>
      )}
    </Menu>
  );
}

function Bars({ losses, worst }: { losses: Loss[]; worst: Loss[] }): JSX.Element {
  const count = losses.at(-1)?.number ?? 0;
  const top = worst[0]?.lost ?? 1;
  const bar = ({ number, lost }: Loss): string => `M${number - 0.9} ${top}v${-lost}h.8v${lost}z`;
  return (
    <figure class="plot losses">
      <div class="axis">
        <span>{grouped(top)}</span>
        <span>0</span>
      </div>
      <svg
        role="img"
        aria-label={`The frames lost on each of ${counted(losses.length, 'piece')}`}
        viewBox={`0 0 ${count || 1} ${top}`}
        preserveAspectRatio="none"
      >
        <path d={losses.map(bar).join('')} />
        <path class="worst" d={worst.map(bar).join('')} />
      </svg>
      <figcaption>
        <span>Piece 1</span>
        <span>{grouped(count)}</span>
      </figcaption>
    </figure>
  );
}

function Worst({ loss, replay }: { loss: Loss; replay: Replay }): JSX.Element {
  const shell = useShell();
  const { number, piece, from, lost, fastest } = loss;
  const before = (): Replay => cutReplay(replay, from);
  const fastestWay = (): Replay => ({ ...replay, inputs: `${before().inputs} ${fastest}`.trim() });
  return (
    <li>
      <div>
        <strong>{counted(lost, 'frame')}</strong>
        <p class="muted">
          Piece {grouped(number)}, {piece}
        </p>
      </div>
      <div class="row">
        <LabButton
          aria-label={`Yours: piece ${number} in the lab`}
          link={() => ({ replay, at: from })}
        >
          Yours
        </LabButton>
        <LabButton
          aria-label={`Fastest: piece ${number} in the lab`}
          link={() => ({ replay: fastestWay(), at: from })}
        >
          Fastest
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
