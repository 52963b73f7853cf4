// Measuring a ROM from outside. The experiments are made to hold under any timing and handling.

import {
  type DxHandling,
  departures,
  HANDLING,
  HANDLING_KEYS,
  type HandlingKey,
} from '../../src/engine/dx/handling.ts';
import type { RomError } from '../emulators/emulator.ts';
import { UNTRIED_NOTICE } from '../gameboy/header.ts';
import type { CartridgeMachine } from '../sides/cartridge-machine.ts';
import { findGame } from '../sides/cartridge-menus.ts';
import { dasCharges } from './auto-shift.ts';
import { Baselines } from './baselines.ts';
import { attempt, type Found, finding, leftOut, once } from './findings.ts';
import { findCancels } from './first-fall.ts';
import { findKicks } from './kicks.ts';
import { findOrder } from './order.ts';
import { dealPieces, pieceFindings, sharesOf } from './pieces.ts';
import { type Finding, REPORT_FORMAT, REPORT_VERSION, type Report, type Result } from './report.ts';
import { findRestarts } from './restarts.ts';
import { ExperimentRig } from './rig.ts';
import { measureScoring } from './scoring.ts';
import { dropAnew, dropLock, dropPoints, dropWhileShifting } from './soft-drop.ts';
import { measureTiming, timingOf, withLeftOutNoted } from './timing.ts';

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
 * The input delay in this emulator, given that in another. Emulators end their frames at different
 * moments, which may add a frame or take one away, but no more.
 */
export function inputDelayNear(
  elsewhere: number,
  machine: CartridgeMachine,
  movie: Iterable<number>,
): number {
  findGame(machine, movie);
  const here = attempt(new Baselines(new ExperimentRig(machine, () => {})).inputDelay);
  return typeof here === 'number' && Math.abs(here - elsewhere) <= 1 ? here : elsewhere;
}

/**
 * Finds a game and runs the experiments. A crash or a hang in one of them comes as `failure`.
 *
 * @throws {InputError} If no game starts.
 * @throws {RomError} If the ROM crashes or hangs before one does.
 */
export function measure(
  machine: CartridgeMachine,
  { rom, emulator }: Pick<Report, 'rom' | 'emulator'>,
  { topics = TOPICS, movie, onProgress }: MeasureOptions = {},
): { report: Report; failure?: RomError } {
  findGame(machine, movie);
  const { mode, level } = machine.memory.read();
  const findings: Finding[] = [];
  let topic = topics[0];
  const rig = new ExperimentRig(machine, (frames) => onProgress?.(topic, findings.length, frames));
  const baselines = new Baselines(rig);
  const ofKey = handlingExperiments(baselines);
  const found = new Map<HandlingKey, Found<HandlingKey>>();
  /** Two topics may share a key. */
  function* findKeys(keys: readonly HandlingKey[]): Generator<Finding, void> {
    for (const key of keys.filter((each) => !found.has(each))) {
      const result = ofKey[key]();
      found.set(key, result);
      yield* result.findings;
    }
  }
  let shares: Report['shares'];
  const experiments: Record<Topic, (baselines: Baselines) => Iterable<Finding>> = {
    *timing() {
      yield* measureTiming(baselines);
      yield* findKeys(['cancels']);
    },
    handling: () => findKeys(HANDLING_KEYS),
    kicks: () => findKeys(['kicks']),
    scoring: measureScoring,
    pieces: () => {
      const dealt = dealPieces(baselines);
      shares = sharesOf(dealt);
      return pieceFindings(dealt);
    },
  };
  for (topic of TOPICS.filter((each) => topics.includes(each))) {
    for (const result of experiments[topic](baselines)) findings.push(result);
  }

  const values = Object.fromEntries([...found].map(([key, { value }]) => [key, value]));
  const report: Report = {
    format: REPORT_FORMAT,
    version: REPORT_VERSION,
    notice: UNTRIED_NOTICE,
    rom,
    emulator,
    start: { mode: String(mode), level: Number(level) },
    frames: machine.frames,
    timing: timingOf(findings),
    handling: departures(values as Partial<DxHandling>) ?? {},
    settled: HANDLING_KEYS.filter((key) => found.get(key)?.settled),
    findings: withLeftOutNoted(findings),
    shares,
  };
  return { report, failure: rig.failures[0] };
}

type ChoiceKey = {
  [Key in HandlingKey]: (typeof HANDLING)[Key]['form'] extends 'choice' ? Key : never;
}[HandlingKey];

/** An experiment for each key of the handling. */
function handlingExperiments(baselines: Baselines): {
  [Key in HandlingKey]: () => Found<Key>;
} {
  /** For a key with one finding, whose experiment gives its value or else says what it saw. */
  const choice =
    <Key extends ChoiceKey>(key: Key, experiment: (baselines: Baselines) => Result) =>
    (): Found<Key> => {
      const { label, usual, values } = HANDLING[key];
      const result = finding(key, label, usual, () => experiment(baselines));
      const value = values.find((each) => each === result.measured) as Found<Key>['value'];
      if (value !== undefined) return { findings: [result], value, settled: true };
      return { findings: [leftOut(result, 'handling', 'it has no such value')], settled: false };
    };
  const kicks = once(() => findKicks(baselines));
  return {
    order: () => findOrder(baselines),
    restarts: () => findRestarts(baselines, kicks().made),
    cancels: () => findCancels(baselines),
    dasCharges: choice('dasCharges', dasCharges),
    dropAnew: choice('dropAnew', dropAnew),
    dropWhileShifting: choice('dropWhileShifting', dropWhileShifting),
    dropLock: choice('dropLock', dropLock),
    dropPoints: choice('dropPoints', dropPoints),
    kicks,
  };
}
