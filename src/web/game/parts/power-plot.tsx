import type { JSX } from 'preact';
import { counted, grouped } from '../../../text/numbers.ts';
import { dateText } from '../names.ts';

/** Power after each game, in full. Games stand evenly, since they come in bursts. */
export function PowerPlot({
  history,
}: {
  history: readonly { date: number; power: number }[];
}): JSX.Element {
  const peak = history.reduce((most, { power }) => Math.max(most, power), 0);
  const unit = peak > 2000 ? 1000 : 100;
  const top = Math.max(Math.ceil(peak / unit), 1) * unit;
  const points = history.map(
    ({ power }, index) =>
      `${history.length > 1 ? (index * 100) / (history.length - 1) : 50} ${100 - (power * 100) / top}`,
  );
  const [first, last] = [history[0], history[history.length - 1]];
  const summary = `Power over ${counted(history.length, 'game')}: from ${first.power} to ${last.power}, with a peak of ${peak}`;
  return (
    <figure class="plot">
      <div class="axis" aria-hidden="true">
        {[top, top / 2, 0].map((value) => (
          <span key={value}>{grouped(value)}</span>
        ))}
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={summary}>
        <path class="grid" d="M0 0h100M0 50h100M0 100h100" />
        <path class="line" d={`M${points.join('L')}`} />
        {history.length <= 60 && (
          <path class="dots" d={points.map((point) => `M${point}h0`).join('')} />
        )}
      </svg>
      <figcaption>
        <span>{dateText(first.date)}</span>
        <span>{counted(history.length, 'game')}</span>
        <span>{dateText(last.date)}</span>
      </figcaption>
    </figure>
  );
}
