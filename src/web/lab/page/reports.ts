// A report, measured or observed, whose tuning either view can play.

import type { RomIdentity } from '../../../../rom-harness/gameboy/identity.ts';
import type { ParsedReport } from '../../../../rom-harness/measure/report.ts';
import { DEFAULT_TIMING } from '../../../engine/dx/timing.ts';
import { tuningWords } from '../../shared/settings.ts';
import { sameTuning, withTuning } from '../model/tuning.ts';
import type { Lab } from './lab.ts';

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

export function announceReport(lab: Lab, report: ParsedReport): void {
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
