// A report of `tdx measure`, whose timing either view can play.

import type { ParsedReport } from '../../../../rom-harness/cartridge/report.ts';
import { DEFAULT_TIMING, sameTiming } from '../../../engine/dx/timing.ts';
import { resolveReplay } from '../../../replay/replay.ts';
import type { Lab } from './lab.ts';

/** The report whose timing is played in the present view, or will be by the first ROM. */
export function reportInUse({ view, slot, bench, report }: Lab): ParsedReport | undefined {
  const [cartridge, loaded] = [slot.cartridge.value, report.value];
  if (view.value === 'Cartridge') return cartridge ? cartridge.report : loaded;
  const { setup } = bench.timeline;
  return loaded && 'timing' in setup && sameTiming(setup.timing, loaded.timing)
    ? loaded
    : undefined;
}

/** Gives the present view a report's timing, or the published one. */
async function applyTiming(lab: Lab, report: ParsedReport | undefined): Promise<void> {
  if (lab.view.value === 'Cartridge') {
    const cartridge = lab.slot.cartridge.value;
    if (cartridge) await lab.startCartridge({ ...cartridge, report });
    return;
  }
  const { bench } = lab;
  const timing = report?.timing ?? DEFAULT_TIMING;
  // A game that has no timing makes way.
  if ('timing' in bench.timeline.setup)
    bench.editSetup((replay) => resolveReplay({ ...replay, timing }));
  else bench.open(resolveReplay({ timing }), 'New game');
  lab.show('Bench');
  lab.panel.value = 'Timing';
}

export async function applyReport(lab: Lab, report: ParsedReport): Promise<void> {
  await applyTiming(lab, report);
  lab.report.value = report;
  const taken = `timing measured on ${report.rom.name}`;
  const sha1 = lab.slot.cartridge.value?.identity.sha1 ?? report.rom.sha1;
  lab.say(
    lab.view.value === 'Cartridge'
      ? `The engine now uses the ${taken}${sha1 === report.rom.sha1 ? '' : ', which is not this ROM'}.`
      : `Both sides now use the ${taken}.`,
  );
}

export async function removeReport(lab: Lab): Promise<void> {
  if (reportInUse(lab)) {
    await applyTiming(lab, undefined);
    lab.say('The published timing is back.');
  }
  lab.report.value = undefined;
}
