// What a randomizer deals: each piece's share, and its droughts.

import { computed, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { RULE_SETS, RULES_NAMES } from '../../../engine/index.ts';
import {
  dealStats,
  droughtShares,
  LONG_DROUGHT,
  PIECE_SHARES,
} from '../../../explain/deal-stats.ts';
import { grouped, UINT32_MAX } from '../../../text/numbers.ts';
import { Dropdown, NumberField } from '../../shared/widgets/fields.tsx';
import { Section } from '../../shared/widgets/text.tsx';
import { colourOf } from '../workspace/shapes.tsx';

interface ShareBar {
  piece: string;
  /** Percentages. */
  dealt: number;
  cartridge: number;
}

/** Deals so many of DX's pieces from a seed, and sets their shares beside the published ones. */
export function dealShares(seed: number, count: number): ShareBar[] {
  return dealStats(RULE_SETS.dx, seed, count).pieces.map(({ piece, share }, id) => ({
    piece,
    dealt: share,
    cartridge: PIECE_SHARES.cartridge[id],
  }));
}

const COUNTS = [100, 1000, 10_000, 100_000, 1_000_000];
const FAIR_SHARE = 100 / 7;

/** These outlive the view. */
const [seed, count] = [signal(1), signal(100_000)];
const dealtShares = computed(() => dealShares(seed.value, count.value));

/** A table that is drawn as bars, so that it reads the same to a screen reader. */
export function SharesPlot(): JSX.Element {
  const shares = dealtShares.value;
  const widest = Math.max(...shares.flatMap(({ dealt, cartridge }) => [dealt, cartridge])) * 1.25;
  const bar = (kind: string, label: string, share: number): JSX.Element => (
    <div class={`bar ${kind}`} style={{ '--share': share / widest }}>
      <span class="visually-hidden">{label} </span>
      {share.toFixed(1)}%
    </div>
  );
  return (
    <Section
      class="panel"
      title="The randomizer"
      lead="A roll that repeats the last piece is replaced by the count of rerolls. That is nearly always 1, and piece 1 is the T."
    >
      <div class="fields columns">
        <NumberField
          label="Seed"
          eager
          value={seed.value}
          max={UINT32_MAX}
          onChange={(value) => (seed.value = value)}
        />
        <Dropdown
          label="Pieces dealt"
          value={count.value}
          options={COUNTS}
          nameOf={grouped}
          onChange={(value) => (count.value = value)}
        />
      </div>
      <ul class="legend row">
        <li class="dealt">The engine, dealt just now</li>
        <li class="published">The cartridge: about 10,000 pieces (Hard Drop wiki)</li>
        <li class="fair">A fair seventh</li>
      </ul>
      <table class="plot" aria-label="Each piece’s share" style={{ '--fair': FAIR_SHARE / widest }}>
        <tbody>
          {shares.map(({ piece, dealt, cartridge }) => (
            <tr key={piece}>
              <th scope="row">{piece}</th>
              <td>
                {bar('dealt', 'Engine', dealt)}
                {bar('published', 'Cartridge', cartridge)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}

/** It outlives the view. */
const rules = signal(RULES_NAMES[0]);
const stats = computed(() => dealStats(RULE_SETS[rules.value], seed.value, count.value));

const lengthName = (length: number): string => `${length}${length === LONG_DROUGHT ? '+' : ''}`;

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
      <div class="fields columns">
        <Dropdown
          label="Rule set"
          value={rules.value}
          options={RULES_NAMES}
          nameOf={(name) => RULE_SETS[name].name}
          onChange={(name) => (rules.value = name)}
        />
      </div>
      <div class="droughts columns small">
        {pieces.map(({ piece, droughts: { mean, longest } }, id) => {
          const bars = shares[id].map(
            (share, length) => `${lengthName(length)}: ${share.toFixed(1)}%`,
          );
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
              <p class="row spread muted" aria-hidden="true">
                {[0, LONG_DROUGHT / 2, LONG_DROUGHT].map((length) => (
                  <span key={length}>{lengthName(length)}</span>
                ))}
              </p>
            </figure>
          );
        })}
      </div>
    </Section>
  );
}
