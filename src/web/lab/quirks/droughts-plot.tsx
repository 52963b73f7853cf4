import { computed, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { RULE_SETS, RULES_NAMES } from '../../../engine/index.ts';
import { dealStats, droughtShares, LONG_DROUGHT } from '../../../explain/deal-stats.ts';
import { grouped } from '../../../text/numbers.ts';
import { Dropdown } from '../../shared/widgets/choice.tsx';
import { colourOf } from '../parts/colours.ts';
import { Section } from '../parts/section.tsx';
import { count, seed } from './shares-plot.tsx';

/** It outlives the view. */
const rules = signal(RULES_NAMES[0]);
const stats = computed(() => dealStats(RULE_SETS[rules.value], seed.value, count.value));

const nameOf = (length: number): string => `${length}${length === LONG_DROUGHT ? '+' : ''}`;

/** A histogram for each piece, all to one scale. */
export function DroughtsPlot(): JSX.Element {
  const { pieces } = stats.value;
  const shares = pieces.map(({ droughts }) => droughtShares(droughts));
  const tallest = Math.ceil(Math.max(...shares.flat()));
  return (
    <Section
      class="whole panel"
      title="Droughts"
      lead={`A drought is the number of other pieces between two of a kind. Each bar is the share of droughts with that length, among ${grouped(count.value)} pieces of seed ${grouped(seed.value)}. The top of each plot is ${tallest}%.`}
    >
      <div class="fields">
        <Dropdown
          label="Rule set"
          value={rules.value}
          options={RULES_NAMES}
          nameOf={(name) => RULE_SETS[name].name}
          onChange={(name) => (rules.value = name)}
        />
      </div>
      <div class="droughts">
        {pieces.map(({ piece, droughts: { mean, longest } }, id) => {
          const bars = shares[id].map((share, length) => `${nameOf(length)}: ${share.toFixed(1)}%`);
          return (
            <figure key={piece} style={{ '--tint': colourOf(RULE_SETS[rules.value], piece) }}>
              <figcaption>
                <b>{piece}</b>{' '}
                {mean === null
                  ? 'came less than twice'
                  : `mean ${mean.toFixed(2)}, longest ${longest}`}
              </figcaption>
              <div class="histogram" role="img" aria-label={`By length. ${bars.join(', ')}`}>
                {bars.map((bar, length) => (
                  <span key={bar} title={bar} style={{ '--share': shares[id][length] / tallest }} />
                ))}
              </div>
              <p class="muted" aria-hidden="true">
                {[0, LONG_DROUGHT / 2, LONG_DROUGHT].map((length) => (
                  <span key={length}>{nameOf(length)}</span>
                ))}
              </p>
            </figure>
          );
        })}
      </div>
    </Section>
  );
}
