import type { JSX } from 'preact';
import type { LabProps } from '../page/lab.ts';
import { DroughtsPlot } from './droughts-plot.tsx';
import { EvidenceTable } from './evidence-table.tsx';
import { Gallery } from './gallery.tsx';
import { KickChart } from './kick-chart.tsx';
import { PowerCalculator } from './power-calculator.tsx';
import { SharesPlot } from './shares-plot.tsx';

export function QuirksView({ lab }: LabProps): JSX.Element {
  const setup = lab.bench.timeline.engineSetup;
  const tuning = 'timing' in setup ? setup : undefined;
  return (
    <div class="quirks">
      <Gallery lab={lab} />
      <KickChart tuning={tuning} />
      <SharesPlot />
      <PowerCalculator />
      <DroughtsPlot />
      <EvidenceTable tuning={tuning} />
    </div>
  );
}
