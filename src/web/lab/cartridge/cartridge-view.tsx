import type { JSX } from 'preact';
import { FileButton } from '../../shared/widgets/fields.tsx';
import { Section } from '../../shared/widgets/text.tsx';
import type { LabProps } from '../page/lab.ts';
import { openFile, openRom } from '../page/opening.ts';
import { ReportButtons } from '../workspace/buttons.tsx';
import { EmulatorBanner } from '../workspace/remarks.tsx';
import { Running } from './running.tsx';
import { Untried } from './summary.tsx';
import './cartridge.css';

function Invitation({ lab }: LabProps): JSX.Element {
  const tryTestRom = (): unknown =>
    lab.attempt(async () => openRom(lab, (await lab.emulator.ready).rom, 'The test ROM'));
  return (
    <Section
      class="invitation panel"
      title="Your own cartridge"
      lead="Our test ROM can only confirm the rules as published. A dump of the real game can settle them."
    >
      <ol translate>
        <li>
          Choose a ROM file, or drop it here. It is read in this browser, and never leaves your
          device.
        </li>
        <li>Play through its menus as you would on a Game Boy.</li>
        <li>
          When a piece appears, the engine attaches and is compared with the ROM’s memory on every
          frame.
        </li>
      </ol>
      <div class="row">
        <FileButton class="primary" onFile={(file) => openFile(lab, file, openRom)}>
          Choose a ROM
        </FileButton>
        <button type="button" onClick={tryTestRom}>
          Try it with the test ROM
        </button>
        {lab.report.value && <ReportButtons lab={lab} />}
      </div>
      {!lab.emulator.done.value && <EmulatorBanner lab={lab} />}
      <Untried />
    </Section>
  );
}

export function CartridgeView({ lab }: LabProps): JSX.Element {
  const cartridge = lab.slot.cartridge.value;
  return cartridge ? <Running lab={lab} cartridge={cartridge} /> : <Invitation lab={lab} />;
}
