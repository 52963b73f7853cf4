import type { JSX } from 'preact';
import { makeMovie } from '../../../formats/bk2.ts';
import { resolveReplay } from '../../../replay/replay.ts';
import { download } from '../../shared/browser.ts';
import type { Action } from '../../shared/input/bindings.ts';
import { Check, FileButton } from '../../shared/widgets/fields.tsx';
import { TouchPad } from '../../shared/widgets/touch-pad.tsx';
import { Icon } from '../../shared/widgets/transport.tsx';
import type { Cartridge } from '../model/cartridge-slot.ts';
import { pairedRows } from '../model/state-rows.ts';
import { focusPlayButton, PLAY_BUTTON } from '../page/controls.ts';
import type { LabProps } from '../page/lab.ts';
import { isOfAnotherRom, openFile, openRom } from '../page/opening.ts';
import { ReportButtons, TableButtons, UndoButtons } from '../workspace/buttons.tsx';
import { EnginePicture, ScreenPair } from '../workspace/pictures.tsx';
import { Banner, HeldButtons, type Hint, KeyHints } from '../workspace/remarks.tsx';
import { StateTable } from '../workspace/state-table.tsx';
import { Summary } from './summary.tsx';

type RunningProps = LabProps & { cartridge: Cartridge };

/** The buttons that only menus need, and that the game's touch pad lacks. */
const MENU_BUTTONS: [label: string, action: Action][] = [
  ['Up', 'up'],
  ['Select', 'preview'],
  ['Start', 'pause'],
];

const RUNNING_KEYS: Hint[] = [
  ['pad', 'left', 'ArrowUp', 'down', 'right'],
  ['B', 'anticlockwise'],
  ['A', 'clockwise'],
  ['Start', 'pause'],
  ['Select', 'preview'],
  ['pause the console', 'Escape'],
];
const PAUSED_KEYS: Hint[] = [['run the console', 'Space']];

function Controls({ lab, cartridge: { session, ...cartridge } }: RunningProps): JSX.Element {
  const { controller } = lab;
  const runs = lab.slot.runs.value;
  const tap = (action: Action): void => {
    lab.slot.runs.value = true;
    controller.held.press('button', action);
    controller.held.release('button');
  };
  const reset = (): void => {
    void lab.attempt(() => lab.startCartridge(cartridge));
    focusPlayButton();
  };
  const saveInputs = (): unknown =>
    lab.attempt(() => {
      const movie = makeMovie(resolveReplay({ inputs: session.recorder.inputs }));
      download('cartridge-inputs.bk2', movie);
    });
  return (
    <section class="panel stack" aria-label="Console">
      <div class="row spread">
        <div class="row console-keys">
          <button
            type="button"
            id={PLAY_BUTTON}
            class="primary run"
            disabled={session.failure !== undefined}
            onClick={() => lab.slot.toggleRunning()}
          >
            <Icon name={runs ? 'pause' : 'play'} />
            {runs ? 'Pause' : 'Run'}
          </button>
          {MENU_BUTTONS.map(([label, action]) => (
            <button key={label} type="button" onClick={() => tap(action)}>
              {label}
            </button>
          ))}
        </div>
        <div class="row small">
          <Check
            label="Pause at a difference"
            checked={lab.slot.stopsAtDifference.value}
            onChange={(stopsAtDifference) => (lab.slot.stopsAtDifference.value = stopsAtDifference)}
          />
          <button type="button" onClick={reset}>
            Reset
          </button>
          <button type="button" onClick={saveInputs}>
            Save the inputs
          </button>
        </div>
      </div>
    </section>
  );
}

export function Running({ lab, cartridge }: RunningProps): JSX.Element {
  const { session, identity, report } = cartridge;
  const { watch, pictured, divergence } = session;
  const rows = pairedRows(
    divergence?.engine ?? watch.engine,
    watch.rom,
    lab.addresses.value,
    divergence?.fields ?? [],
  );
  const quiet = watch.engine ? 'good' : 'waiting';
  return (
    <div class="workspace">
      <div class="stage">
        <div class="toolbar row">
          <h2 class="title heading">
            <span class="name">{identity.name}</span>
            {report && (
              <span class="tag warning">
                {report.observed ? 'Observed' : 'Measured'} timing
                {isOfAnotherRom(report, identity) && ', of another ROM'}
              </span>
            )}
          </h2>
          <div class="row">
            <FileButton onFile={(file) => openFile(lab, file, openRom)}>Another ROM</FileButton>
            <ReportButtons lab={lab} />
            <UndoButtons of={lab.slot} />
          </div>
        </div>
        <section class="screens row" aria-label="Screens">
          <ScreenPair rom={{ name: 'Your ROM', picture: watch.machine.emulator.picture }}>
            {pictured ? (
              <EnginePicture view={pictured} />
            ) : (
              <p class="picture vacant muted">Waiting for a piece</p>
            )}
          </ScreenPair>
          <div class="thumbs">
            <TouchPad controller={lab.controller} layout="console" />
          </div>
          <div class="remarks">
            <Banner tone={divergence || session.failure ? 'bad' : quiet} text={session.status} />
            <HeldButtons buttons={session.buttons} />
            <KeyHints hints={lab.slot.runs.value ? RUNNING_KEYS : PAUSED_KEYS} />
          </div>
        </section>
        <Controls lab={lab} cartridge={cartridge} />
        <Summary summary={watch.summary} sha1={identity.sha1} />
        {report && (
          <div class="row small">
            <span class="muted">The report’s findings:</span>
            <TableButtons report={() => report} />
          </div>
        )}
      </div>
      <section class="inspector panel" aria-label="Memory">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it */}
        <div id="inspected" class="stack" tabIndex={0}>
          <h3>The published addresses</h3>
          <StateTable rows={rows} sides={['Engine', 'ROM']} />
          <p class="muted">
            A console’s picture runs a frame behind its memory, so the engine’s picture is held back
            a frame too.
          </p>
        </div>
      </section>
    </div>
  );
}
