// Whatever a user brings: by picker, by drop or pasted. Each is read here, on the device.

import {
  checkRom,
  identifyRom,
  isWholeRom,
  nameRom,
  type RomIdentity,
} from '../../../../rom-harness/gameboy/header.ts';
import {
  isReport,
  type ParsedReport,
  parseReport,
} from '../../../../rom-harness/measure/report.ts';
import { DEFAULT_TIMING } from '../../../engine/dx/timing.ts';
import { InputError } from '../../../engine/input-error.ts';
import { parseAny } from '../../../formats/formats.ts';
import type { FumenOptions } from '../../../formats/fumen.ts';
import type { Replay } from '../../../replay/replay.ts';
import { inFile, printable } from '../../../text/messages.ts';
import { grouped } from '../../../text/numbers.ts';
import { listen, readFile } from '../../shared/browser.ts';
import { tuningWords } from '../../shared/settings.ts';
import { sameTuning, withTuning } from '../model/tuning.ts';
import type { Lab } from './lab.ts';

export function openReplay(
  lab: Lab,
  { replay, at }: { replay: Replay; at?: number },
  name: string,
): void {
  inFile(name, () => lab.bench.open(replay, name, at));
  lab.bench.speed.value = 1;
  lab.show('Bench');
}

/** A replay, a movie, a fumen or a link. */
export function openGame(lab: Lab, bytes: Uint8Array, name: string, fumen?: FumenOptions): void {
  const opened = parseAny(bytes, name, fumen);
  openReplay(lab, opened, name);
  const { pages = 1, replay, notes = [] } = opened;
  const news = notes.map((note) => `The lab ${note}.`);
  if (pages > 1) {
    news.push(
      `This is page ${fumen?.page ?? 1} of ${grouped(pages)}. Under Files, paste the fumen to choose another.`,
    );
  }
  if (replay.meta?.movie) {
    news.push(
      'This movie brings only its buttons. Its menus and its pieces are another program’s, so the game here will differ.',
    );
  }
  if (news.length > 0) lab.say(news.join(' '));
}

export async function openRom(lab: Lab, rom: Uint8Array, name: string): Promise<void> {
  inFile(name, () => checkRom(rom));
  // A page that came over plain HTTP from another computer is given no SHA-1.
  const identity = crypto.subtle ? await identifyRom(rom) : nameRom(rom, 'not known');
  const report = lab.report.value;
  await lab.startCartridge({ rom, identity, report }, name);
  if (report && isOfAnotherRom(report, identity)) announceReport(lab, report);
}

async function openSave(lab: Lab, save: Uint8Array, name: string): Promise<void> {
  const cartridge = lab.slot.cartridge.value;
  if (!cartridge) throw new InputError(`${printable(name)}: is a save; open its ROM first`);
  await lab.startCartridge({ ...cartridge, save }, name);
}

export async function openReport(lab: Lab, bytes: Uint8Array, name: string): Promise<void> {
  const report = parseReport(bytes, name);
  if (report.isEmpty) throw new InputError(`${printable(name)}: holds no measured timing`);
  await applyReport(lab, report);
}

type Opener = (lab: Lab, bytes: Uint8Array, name: string) => unknown;

function openerFor(bytes: Uint8Array, name: string): Opener {
  if (isWholeRom(bytes) || /\.(gbc?|cgb|rom|bin)$/i.test(name)) return openRom;
  if (/\.(sav|srm|sram)$/i.test(name)) return openSave;
  return isReport(bytes) ? openReport : openGame;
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

// A report, measured or observed, whose tuning either view can play.

/** The report whose tuning is played in the present view, or will be by the first ROM. */
export function reportInUse({ view, slot, bench, report }: Lab): ParsedReport | undefined {
  const [cartridge, loaded] = [slot.cartridge.value, report.value];
  if (view.value === 'Cartridge') return cartridge ? cartridge.report : loaded;
  const { setup } = bench.timeline;
  return loaded && 'timing' in setup && sameTuning(setup, loaded) ? loaded : undefined;
}

/** Gives the present view a report's tuning, or the published one. */
async function applyTuning(lab: Lab, report: ParsedReport | undefined): Promise<void> {
  if (lab.view.value === 'Cartridge') {
    const cartridge = lab.slot.cartridge.value;
    if (cartridge) await lab.startCartridge({ ...cartridge, report });
    return;
  }
  const { bench } = lab;
  const tuning = report ?? { timing: DEFAULT_TIMING };
  // A game that has no timing makes way.
  if ('timing' in bench.timeline.setup) bench.editSetup((replay) => withTuning(replay, tuning));
  else bench.open(withTuning({}, tuning), 'New game');
  lab.show('Bench');
  lab.panel.value = 'Timing';
}

export async function applyReport(lab: Lab, report: ParsedReport): Promise<void> {
  await applyTuning(lab, report);
  lab.report.value = report;
  announceReport(lab, report);
}

export function reportWords(report: ParsedReport): string {
  return `${tuningWords(report)} on ${report.rom.name}`;
}

/** A report that was observed by eye names no ROM, so it suits any. */
export function isOfAnotherRom({ rom }: ParsedReport, { sha1 }: RomIdentity): boolean {
  return rom.sha1 !== undefined && rom.sha1 !== sha1;
}

function announceReport(lab: Lab, report: ParsedReport): void {
  const identity = lab.slot.cartridge.value?.identity;
  const warning = identity && isOfAnotherRom(report, identity) ? ', which is not this ROM' : '';
  lab.say(
    lab.view.value === 'Cartridge'
      ? `The engine now uses the ${reportWords(report)}${warning}.`
      : `Both sides now use the ${reportWords(report)}.`,
  );
}

export async function removeReport(lab: Lab): Promise<void> {
  if (reportInUse(lab)) {
    await applyTuning(lab, undefined);
    lab.say('The published timing is back.');
  }
  lab.report.value = undefined;
}
