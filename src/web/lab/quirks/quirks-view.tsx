import type { JSX } from 'preact';
import type { Props } from '../lab.ts';
import { EvidenceTable } from './evidence-table.tsx';
import { Gallery } from './gallery.tsx';
import { PowerCalculator } from './power-calculator.tsx';
import { SharesPlot } from './shares-plot.tsx';

export function QuirksView({ lab }: Props): JSX.Element {
  return (
    <div class="quirks">
      <Gallery lab={lab} />
      <SharesPlot />
      <PowerCalculator />
      <EvidenceTable />
    </div>
  );
}
