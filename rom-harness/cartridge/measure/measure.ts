// Measuring a ROM from outside. docs/measuring.md tells how each experiment works.

import type { RomError } from '../../lockstep/rom-side.ts';
import { findGame, type RewindableMachine } from '../find-game.ts';
import { type RomIdentity, UNTRIED_NOTICE } from '../identity.ts';
import { type Finding, REPORT_FORMAT, REPORT_VERSION, type Report } from '../report.ts';
import { measureHandling } from './handling.ts';
import { measureKicks } from './kicks.ts';
import { dealPieces, pieceFindings, sharesOf } from './pieces.ts';
import { Rig } from './rig.ts';
import { measureScoring } from './scoring.ts';
import { Survey } from './survey.ts';
import { measureTiming, timingOf } from './timing.ts';

export const EMULATOR = 'WasmBoy 0.7.1';

export const TOPICS = ['timing', 'handling', 'kicks', 'scoring', 'pieces'] as const;
export type Topic = (typeof TOPICS)[number];

export interface MeasureOptions {
  topics?: readonly Topic[];
  /** Buttons from power-on that get through the menus. */
  movie?: Iterable<number>;
  /** Called on each frame of the experiments, with the frames since power-on. */
  onProgress?(topic: Topic, results: number, frames: number): void;
}

/**
 * Finds a game and runs the experiments. A crash or a hang in one of them comes as `failure`.
 *
 * @throws {InputError} If no game starts.
 * @throws {RomError} If the ROM crashes or hangs before one does.
 */
export function measure(
  machine: RewindableMachine,
  rom: RomIdentity,
  { topics = TOPICS, movie, onProgress }: MeasureOptions = {},
): { report: Report; failure?: RomError } {
  findGame(machine, movie);
  const { mode, level } = machine.memory.read();
  const findings: Finding[] = [];
  let topic = topics[0];
  const rig = new Rig(machine, (frames) => onProgress?.(topic, findings.length, frames));
  const survey = new Survey(rig);
  let shares: Report['shares'];
  const experiments: Record<Topic, (survey: Survey) => Iterable<Finding>> = {
    timing: measureTiming,
    handling: measureHandling,
    kicks: measureKicks,
    scoring: measureScoring,
    pieces: () => {
      const dealt = dealPieces(survey);
      shares = sharesOf(dealt);
      return pieceFindings(dealt);
    },
  };
  for (topic of TOPICS.filter((each) => topics.includes(each))) {
    for (const result of experiments[topic](survey)) findings.push(result);
  }

  const report: Report = {
    format: REPORT_FORMAT,
    version: REPORT_VERSION,
    notice: UNTRIED_NOTICE,
    rom,
    emulator: EMULATOR,
    start: { mode: String(mode), level: Number(level) },
    frames: machine.frames,
    timing: timingOf(findings),
    findings,
    shares,
  };
  return { report, failure: rig.failures[0] };
}
