// Whatever a user brings: by picker, by drop or pasted. Each is read here, on the device.

import { identifyRom, nameRom } from '../../../../rom-harness/cartridge/identity.ts';
import { parseReport, REPORT_FORMAT } from '../../../../rom-harness/cartridge/report.ts';
import { checkRom } from '../../../../rom-harness/gameboy/header.ts';
import { InputError } from '../../../engine/input-error.ts';
import { parseAny } from '../../../formats/formats.ts';
import type { FumenOptions } from '../../../formats/fumen.ts';
import { type Replay, resolveReplay } from '../../../replay/replay.ts';
import { decodeText } from '../../../text/decode.ts';
import { inFile, printable } from '../../../text/messages.ts';
import { grouped } from '../../../text/numbers.ts';
import { readFile } from '../../shared/files.ts';
import { listen } from '../../shared/listen.ts';
import { annotationsOf } from '../model/annotations.ts';
import { CartridgeSession } from '../model/cartridge-session.ts';
import type { Cartridge, Lab } from './lab.ts';

export function openReplay(
  lab: Lab,
  { replay, at }: { replay: Replay; at?: number },
  name: string,
): void {
  inFile(name, () => lab.bench.open(replay, annotationsOf(replay).title || name, at));
  lab.bench.speed.value = 1;
  lab.show('Bench');
}

/** A replay, a movie, a fumen or a link. */
export function openGame(lab: Lab, bytes: Uint8Array, name: string, fumen?: FumenOptions): void {
  const opened = parseAny(bytes, name, fumen);
  openReplay(lab, opened, name);
  const { pages = 1, replay } = opened;
  if (pages > 1) {
    lab.say(
      `This is page ${fumen?.page ?? 1} of ${grouped(pages)}. Under Files, paste the fumen to choose another.`,
    );
  } else if (replay.meta?.movie) {
    lab.say(
      'This movie brings only its buttons. Its menus and its pieces are another program’s, so the game here will differ.',
    );
  }
}

/** Switches a ROM on, with the loaded report's timing and input delay on the engine's side. */
export async function startCartridge(
  lab: Lab,
  cartridge: Omit<Cartridge, 'session'>,
  name?: string,
): Promise<void> {
  const { core } = await lab.emulation;
  const options = { ...lab.report.value, save: cartridge.save };
  const session = inFile(name, () => new CartridgeSession(core, cartridge.rom, options));
  lab.show('Cartridge');
  lab.cartridge.value = { ...cartridge, session };
  lab.cartridgeRuns.value = true;
}

export async function openRom(lab: Lab, rom: Uint8Array, name: string): Promise<void> {
  inFile(name, () => checkRom(rom));
  // A page that came over plain HTTP from another computer is given no SHA-1.
  const identity = crypto.subtle ? await identifyRom(rom) : nameRom(rom, 'not known');
  await startCartridge(lab, { rom, identity }, name);
}

async function openSave(lab: Lab, save: Uint8Array, name: string): Promise<void> {
  if (!lab.cartridge.value)
    throw new InputError(`${printable(name)}: is a save; open its ROM first`);
  await startCartridge(lab, { ...lab.cartridge.value, save }, name);
}

/** Gives the bench's game the loaded report's timing. A TGM game has none, and makes way. */
export function applyReport({ bench, report }: Lab): void {
  const timing = report.value?.timing;
  bench.editSetup((replay) => resolveReplay({ ...('timing' in replay && replay), timing }));
}

export async function openReport(lab: Lab, bytes: Uint8Array, name: string): Promise<void> {
  const report = parseReport(bytes, name);
  if (report.missing.length === Object.keys(report.timing).length)
    throw new InputError(`${printable(name)}: holds no measured timing`);
  lab.report.value = report;
  const taken = `timing measured on ${report.rom.name}`;
  if (lab.view.value !== 'Cartridge') {
    applyReport(lab);
    lab.show('Bench');
    lab.panel.value = 'Timing';
    lab.say(`Both sides now use the ${taken}.`);
    return;
  }
  if (lab.cartridge.value) await startCartridge(lab, lab.cartridge.value);
  const other = lab.cartridge.value && lab.cartridge.value.identity.sha1 !== report.rom.sha1;
  lab.say(`The engine now uses the ${taken}${other ? ', which is not this ROM' : ''}.`);
}

type Opener = (lab: Lab, bytes: Uint8Array, name: string) => unknown;

function openerFor(bytes: Uint8Array, name: string): Opener {
  if (/\.(gbc?|cgb|rom|bin)$/i.test(name)) return openRom;
  if (/\.(sav|srm)$/i.test(name)) return openSave;
  const isReport = new RegExp(`"format"\\s*:\\s*"${REPORT_FORMAT}"`, 'i').test(decodeText(bytes));
  return isReport ? openReport : openGame;
}

/** @param opener What the file is meant to be. Without one, the file itself tells. */
export function openFile(lab: Lab, file: File, opener?: Opener): Promise<void> {
  return lab.attempt(async () => {
    const bytes = await readFile(file);
    await (opener ?? openerFor(bytes, file.name))(lab, bytes, file.name);
  });
}

export function acceptDrops(lab: Lab): void {
  const hasFiles = (event: DragEvent): boolean =>
    event.dataTransfer?.types.includes('Files') ?? false;
  listen('dragover', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    lab.dragging.value = true;
  });
  listen('dragleave', ({ relatedTarget }) => {
    if (!relatedTarget) lab.dragging.value = false;
  });
  listen('drop', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    lab.dragging.value = false;
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 1) void openFile(lab, files[0]);
    else lab.message.value = { text: 'Drop one file at a time.', problem: true };
  });
}
