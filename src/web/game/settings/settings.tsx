import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { parseReport } from '../../../../rom-harness/measure/report.ts';
import { tuningOf } from '../../../engine/dx/handling.ts';
import { need } from '../../../engine/input-error.ts';
import { printable } from '../../../text/messages.ts';
import { readFile } from '../../shared/browser.ts';
import { prefersStillness, settings, tuningWords } from '../../shared/settings.ts';
import { TUNES } from '../../shared/sound/music.ts';
import { Choice, FileButton, numbers } from '../../shared/widgets/fields.tsx';
import { BackButton, Dialog, Menu } from '../menu.tsx';
import { ButtonsSwitch } from '../practice/coach.tsx';
import { reasonFor } from '../saving/storage.ts';
import { type Route, useShell } from '../shell.ts';
import { BindingsTable } from './controls.tsx';

const ON_OFF = [
  [true, 'On'],
  [false, 'Off'],
] as const;

export function SettingsScreen({ back }: { back: Route }): JSX.Element {
  return (
    <Menu title="Settings" back={back}>
      <Preferences />
      <MeasuredTiming />
    </Menu>
  );
}

/** Over a paused game, whose timing cannot change. */
export function SettingsDialog({ close }: { close(): void }): JSX.Element {
  const back = <BackButton onClick={close} />;
  return (
    <Dialog title="Settings" class="wide" before={back}>
      <Preferences />
    </Dialog>
  );
}

function Preferences(): JSX.Element {
  const { sound } = useShell();
  const { music, volume } = settings.current;
  const [listening, setListening] = useState(false);
  useEffect(() => (listening ? sound.play(sound.chosenMusic()) : undefined), [listening, music]);
  const chooseMusic = (music: number): void => {
    settings.change({ music });
    setListening(true);
  };
  const chooseVolume = (volume: number): void => {
    settings.change({ volume });
    sound.cue('clear');
  };
  return (
    <>
      {settings.problem && <p class="problem">Settings are not being saved: {settings.problem}.</p>}
      <Choice
        label="Music"
        options={[...TUNES.map(({ name }, index) => [index + 1, name] as const), [0, 'Off']]}
        value={music}
        onChoose={chooseMusic}
      />
      <div class="pair columns">
        <Choice label="Sound effects" options={ON_OFF} {...settings.choice('effects')} />
        <Choice label="Volume" options={numbers(1, 4)} value={volume} onChoose={chooseVolume} />
        <Choice label="Patterns on pieces" options={ON_OFF} {...settings.choice('patterns')} />
        <Choice label="Flashing" options={ON_OFF} {...settings.choice('flash')} />
        <ButtonsSwitch />
      </div>
      {prefersStillness() && (
        <p class="muted">This device asks for reduced motion, so nothing flashes either way.</p>
      )}
      <section class="stack tight">
        <h2>Controls</h2>
        <BindingsTable />
      </section>
    </>
  );
}

function MeasuredTiming(): JSX.Element {
  const { notify } = useShell();
  const { measured } = settings.current;
  const load = async (file: File): Promise<void> => {
    try {
      const report = parseReport(await readFile(file), file.name);
      need(!report.isEmpty, `${printable(file.name)}: it holds no measured timing`);
      const observed = report.observed && { observed: true };
      const rom = report.rom.name.slice(0, 200);
      settings.change({ measured: { rom, ...observed, ...tuningOf(report) } });
    } catch (error) {
      notify(`The timing is unchanged: ${reasonFor(error)}`);
    }
  };
  return (
    <section class="stack tight">
      <h2>DX timing and handling</h2>
      {measured ? (
        <p>
          DX games use the {tuningWords(measured)} on <bdi>{measured.rom}</bdi>. Their replays carry
          it, and their records are marked.
        </p>
      ) : (
        <p class="muted">
          DX games use the delays that one author published on tetris.wiki. The wait before a piece
          first falls is our reading of that page, and the soft drop and the entry delay come from
          other imitations. If you own the game, <code>tdx measure --json</code> or the lab’s Open
          questions make a report whose timing and handling you can play with.
        </p>
      )}
      <div class="row">
        <FileButton onFile={load}>Load a report</FileButton>
        {measured && (
          <button type="button" onClick={() => settings.change({ measured: null })}>
            Use the published timing
          </button>
        )}
      </div>
    </section>
  );
}
