// What `tdx verify --cartridge` adds to the report that every side gets.

import { untriedLines } from '../../rom-harness/cartridge/rivals.ts';
import type { Played } from '../../rom-harness/cartridge/session.ts';
import type { DifferenceKind, WatchSummary } from '../../rom-harness/cartridge/watch-summary.ts';
import type { ChosenEmulator } from '../../rom-harness/emulators/choose.ts';
import { type RomIdentity, UNTRIED_NOTICE } from '../../rom-harness/gameboy/header.ts';
import type { ParsedReport } from '../../rom-harness/measure/report.ts';
import { romLine } from '../../rom-harness/measure/report-text.ts';
import { DEFAULT_TIMING } from '../engine/dx/timing.ts';
import { makeReplay } from '../replay/replay.ts';
import { tabled, wrapped } from '../text/messages.ts';
import { counted, grouped } from '../text/numbers.ts';
import { Outcomes } from './outcomes.ts';
import { Exit, print } from './output.ts';

interface CartridgeResult extends Played {
  rom: RomIdentity;
  emulator: ChosenEmulator;
  report?: ParsedReport;
  inputDelay: number;
  /** The movie's path, unless the computer played. */
  movie?: string;
}

/** Sets the exit status too. */
export function printResult(result: CartridgeResult, json?: true): void {
  const { rom, emulator, watch, failure, movie: replay = 'computer-played' } = result;
  const [{ summary }, setup] = [watch, { rules: 'dx' } as const];
  const outcomes = new Outcomes({ noun: 'ROM', emulator }, [setup]);
  outcomes.add({ ...summary.tally, frames: summary.frames });
  for (const suspects of summary.suspects) outcomes.blame(replay, suspects);
  for (const { first, ...kind } of summary.kinds) {
    const { fromSpawn, ...divergence } = first;
    outcomes.found({ replay, setup, problem: { divergence: { ...kind, ...divergence } as never } });
  }
  if (failure) {
    const { frame, message } = failure;
    outcomes.found({ replay, setup, problem: { failure: { frame, message } } });
  }
  if (summary.implausibleMemory) process.exitCode = Exit.Divergence;

  if (json) outcomes.printJson(ownKeys(result));
  else if (summary.frames > 0) {
    print(`${romLine(rom)}\nEmulator: ${emulator.name} ${emulator.version}`);
    print(wrapped(timingLine(result)));
    const sections = [differences, betweenPieces, notCompared, untriedRules];
    outcomes.printText('reached', ...sections.map((lines) => lines(summary)), ending(result));
    print(`\n${wrapped(UNTRIED_NOTICE)}`);
  }
}

function ownKeys({ rom, report, inputDelay, rest, watch: { summary } }: CartridgeResult): object {
  const { videoFrames, lag, uncompared, uncomparedReasons, games, skipped, untried } = summary;
  return {
    ...(summary.implausibleMemory && { ok: false, nonsense: summary.implausibleMemory }),
    notice: UNTRIED_NOTICE,
    ...{ videoFrames, lag, uncompared, uncomparedReasons, games, skipped, untried },
    betweenPieces: summary.betweenPieces,
    ended: games > 0,
    framesAfterGame: rest?.frames ?? 0,
    furtherGame: rest?.furtherGame ?? false,
    divergenceCount: summary.divergences,
    rom,
    timing: report?.timing ?? DEFAULT_TIMING,
    handling: report?.handling ?? {},
    inputDelay,
  };
}

function timingLine({ report, rom, inputDelay }: CartridgeResult): string {
  const whose = report?.version === 1 ? "version 1's" : "the engine's own";
  const missing = report ? [...report.missing, ...report.missingHandling] : [];
  const own = missing.length > 0 ? `, and ${whose} ${missing.join(', ')}` : '';
  const sentences = [
    report
      ? `Timing and handling: the report's${own}.`
      : "Timing and handling: the engine's own. 'tdx measure' finds the ROM's, for --timing.",
    report?.version === 1 &&
      'A report of that version did not look for a first-fall wait; measure again.',
    inputDelay > 0 &&
      `The engine gets each button ${counted(inputDelay, 'frame')} late, as the ROM does.`,
    report?.observed && 'The report was observed by eye.',
    report?.rom.sha1 && report.rom.sha1 !== rom.sha1 && 'The report was measured on another ROM.',
  ];
  return sentences.filter(Boolean).join(' ');
}

function differences({ kinds }: WatchSummary): string[] {
  const rows = kinds.map(({ kind, count, first }) => [
    kind,
    grouped(count),
    grouped(first.frame),
    first.fields.map(({ name }) => name).join(', '),
  ]);
  const hints = kinds.flatMap(({ first: { frame, fits } }) =>
    fits.length > 0
      ? `On frame ${grouped(frame)} the ROM did as the engine would with ${fits.join(', or ')}.`
      : [],
  );
  const head = ['kind', 'count', 'first on frame', 'fields'];
  return [...tabled('Differences by kind:', rows, head), ...hints];
}

function betweenPieces({ betweenPieces: happenings }: WatchSummary): string[] {
  const when = (event: string, clear: boolean): string => {
    const found = happenings.find((each) => each.event === event && each.clear === clear);
    return [...new Set(found && [found.earliest, found.latest])].join(' to ');
  };
  const events = new Set(happenings.map(({ event }) => event));
  return tabled(
    'For information, the frames after a lock on which the ROM does each thing:',
    Array.from(events, (event) => [event, when(event, false), when(event, true)]),
    ['', 'with no clear', 'with a clear'],
  );
}

function notCompared({ uncomparedReasons, skipped, implausibleMemory }: WatchSummary): string[] {
  const lines = [
    ...Object.entries(uncomparedReasons).map(([why, count]) => `${counted(count, 'frame')} ${why}`),
    ...skipped.map(
      ({ name, reason, frames }) =>
        `${name}: ${reason}${frames === undefined ? '' : ` (${counted(frames, 'frame')})`}`,
    ),
    ...(implausibleMemory ? [`Some pieces, as memory made no sense: ${implausibleMemory}`] : []),
  ];
  return ['Not compared:', ...lines.map((line) => `  ${line}.`)];
}

function untriedRules(summary: WatchSummary): string[] {
  const lines = untriedLines(summary).flatMap((line) => wrapped(line).split('\n'));
  if (lines.length === 0) return ['Every key of the timing and the handling was tried.'];
  return ['Never tried, so the ROM may differ in these:', ...lines.map((line) => `  ${line}`)];
}

function ending({ watch: { summary, rom }, rest }: CartridgeResult): (string | false)[] {
  const { divergences, frames, games, lag, uncompared } = summary;
  const span = ['of a game that did not end', "up to the game's end"][games] ?? `of ${games} games`;
  const verdict = divergences === 0 ? 'match on' : `diverged ${counted(divergences, 'time')} in`;
  const holding = rest?.furtherGame ? ', with at least one further game' : '';
  return [
    `The engine and the ROM ${verdict} ${counted(frames, 'frame')} ${span}.`,
    `Lag: ${counted(lag, 'frame')}. Not compared: ${counted(uncompared, 'frame')}.`,
    `The ${games > 1 ? 'last ' : ''}game reached level ${rom.level}, with ${counted(rom.lines, 'line')}.`,
    !!rest?.frames &&
      `The movie goes on for ${counted(rest.frames, 'frame')}${holding}. Only its first game was checked.`,
  ];
}

/** The engine's side from the spawn before a difference, with a note of what the ROM did. */
export function differenceReplay({ kind, first }: DifferenceKind, rom: RomIdentity): string {
  const { state, inputs } = first.fromSpawn;
  const values = first.fields.map(({ name, engine, rom }) =>
    name === 'board' ? 'another field' : `${name} ${rom} where the engine has ${engine}`,
  );
  const fit =
    first.fits.length > 0 ? ` The engine would do so with ${first.fits.join(', or ')}.` : '';
  const text = `On the last frame, the ROM had ${values.join(', and ')}.${fit}`;
  return makeReplay({
    comment: `A cartridge differs from the engine: ${kind}. ${text}`,
    start: { state },
    inputs,
    meta: { rom, videoFrame: first.frame, romState: first.rom },
  });
}
