// The result of `tdx verify --cartridge`, for a person and as JSON.

import type { MovieRest } from '../../rom-harness/cartridge/session.ts';
import { formatSummary } from '../../rom-harness/cartridge/summary-text.ts';
import type { CartridgeWatch } from '../../rom-harness/cartridge/watch.ts';
import type { DifferenceKind } from '../../rom-harness/cartridge/watch-summary.ts';
import type { ChosenEmulator } from '../../rom-harness/emulators/choose.ts';
import type { RomError } from '../../rom-harness/emulators/emulator.ts';
import { type RomIdentity, UNTRIED_NOTICE } from '../../rom-harness/gameboy/identity.ts';
import type { ParsedReport } from '../../rom-harness/measure/report.ts';
import { romLine, wrapped } from '../../rom-harness/measure/report-text.ts';
import { DEFAULT_TIMING } from '../engine/dx/timing.ts';
import { makeReplay } from '../replay/replay.ts';
import { counted } from '../text/numbers.ts';

export interface CartridgeResult {
  ok: boolean;
  rom: RomIdentity;
  emulator: ChosenEmulator;
  report?: ParsedReport;
  inputDelay: number;
  /** The movie's path, unless the computer played. */
  movie?: string;
  watch: CartridgeWatch;
  rest?: MovieRest;
  failure?: RomError;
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

function restLine({ frames, furtherGame }: MovieRest): string {
  const holding = furtherGame ? ', with at least one further game' : '';
  return `The movie goes on for ${counted(frames, 'frame')}${holding}. Only its first game was checked.`;
}

export function resultText(result: CartridgeResult): string {
  const { rom, emulator, watch, rest } = result;
  const { level, lines } = watch.rom;
  return [
    romLine(rom),
    `Emulator: ${emulator.name} ${emulator.version}`,
    wrapped(timingLine(result)),
    '',
    formatSummary(watch.summary),
    `The ${watch.summary.games > 1 ? 'last ' : ''}game reached level ${level}, with ${counted(lines, 'line')}.`,
    ...(rest?.frames ? [restLine(rest)] : []),
    '',
    wrapped(UNTRIED_NOTICE),
  ].join('\n');
}

export function resultJson(result: CartridgeResult): string {
  const { ok, rom, inputDelay, rest, failure, movie: replay = 'computer-played' } = result;
  const { kinds, divergences, games, implausibleMemory, ...counts } = result.watch.summary;
  return JSON.stringify({
    ok,
    notice: UNTRIED_NOTICE,
    emulator: result.emulator.id,
    ...counts,
    nonsense: implausibleMemory,
    games,
    ended: games > 0,
    framesAfterGame: rest?.frames ?? 0,
    furtherGame: rest?.furtherGame ?? false,
    divergenceCount: divergences,
    divergences: kinds.map(({ kind, count, first: { fromSpawn, ...first } }) => ({
      ...{ replay, kind, count },
      ...first,
    })),
    failures: failure ? [{ replay, frame: failure.frame, message: failure.message }] : [],
    rom,
    timing: result.report?.timing ?? DEFAULT_TIMING,
    handling: result.report?.handling ?? {},
    inputDelay,
  });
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
