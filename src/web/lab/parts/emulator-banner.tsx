import type { JSX } from 'preact';
import type { LabProps } from '../page/lab.ts';
import { Banner } from './banner.tsx';

/** Why there is no emulator yet. */
export function EmulatorBanner({ lab: { emulator } }: LabProps): JSX.Element {
  const problem = emulator.problem.value;
  if (problem === undefined) return <Banner tone="waiting" text="Loading the emulator" />;
  return (
    <Banner tone="bad" text={`The emulator did not load: ${problem}.`}>
      <button type="button" onClick={() => emulator.start()}>
        Try again
      </button>
    </Banner>
  );
}
