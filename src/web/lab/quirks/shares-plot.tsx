import { computed, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { grouped, UINT32_MAX } from '../../../text/numbers.ts';
import { Dropdown } from '../../shared/widgets/choice.tsx';
import { dealShares } from '../model/shares.ts';
import { NumberField } from '../parts/form-fields.tsx';
import { Section } from '../parts/section.tsx';

const COUNTS = [100, 1000, 10_000, 100_000, 1_000_000];
const FAIR_SHARE = 100 / 7;

/** These outlive the view. */
export const [seed, count] = [signal(1), signal(100_000)];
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
      <div class="fields">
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
      <ul class="legend">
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
