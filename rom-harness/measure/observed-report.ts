// A report from what a person saw on the real game, for those who have no dump of it.

import {
  type DxHandling,
  departures,
  HANDLING,
  HANDLING_KEYS,
  wholeHandling,
} from '../../src/engine/dx/handling.ts';
import { DEFAULT_TIMING, DELAY_KEYS, DELAYS, type DxTiming } from '../../src/engine/dx/timing.ts';
import { handlingWords } from '../../src/explain/evidence.ts';
import { finding } from './findings.ts';
import { BY_EYE, type ObservedReport, REPORT_FORMAT, REPORT_VERSION } from './report.ts';

/** Only the keys that were answered, whether or not the answer is the engine's value. */
export interface AnsweredKeys {
  timing?: Partial<DxTiming>;
  handling?: Partial<DxHandling>;
}

const NOTICE = 'A person observed these values by eye. No program measured them.';

/**
 * Has a finding for each key, with the key as its id.
 *
 * @param played What was played, in at most 100 characters.
 */
export function observedReport(
  { timing = {}, handling = {} }: AnsweredKeys,
  played = 'the real game',
): ObservedReport {
  const whole = wholeHandling(handling);
  const settled = HANDLING_KEYS.filter((key) => handling[key] !== undefined);
  const findings = [
    ...(timing.gravity ?? []).map((frames, level) =>
      finding(
        `gravity.${level}`,
        `Gravity at level ${level}`,
        DEFAULT_TIMING.gravity[level],
        () => frames,
      ),
    ),
    ...DELAY_KEYS.flatMap((key) => {
      const frames = timing[key];
      return frames === undefined
        ? []
        : finding(key, DELAYS[key].label, DEFAULT_TIMING[key], () => frames);
    }),
    ...settled.map((key) => {
      const { label, usual } = HANDLING[key];
      return finding(key, label, handlingWords(usual), () => handlingWords(whole[key]));
    }),
  ];
  return {
    format: REPORT_FORMAT,
    version: REPORT_VERSION,
    observed: BY_EYE,
    notice: NOTICE,
    rom: { name: played },
    timing,
    handling: departures(handling) ?? {},
    settled,
    findings,
  };
}
