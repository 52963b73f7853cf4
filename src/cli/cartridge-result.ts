// The result of `tdx verify --cartridge`, for a person and as JSON.

import { type RomIdentity, UNTRIED_NOTICE } from '../../rom-harness/cartridge/identity.ts';
import type { ParsedReport } from '../../rom-harness/cartridge/report.ts';
import { romLine, wrapped } from '../../rom-harness/cartridge/report-text.ts';
import type { MovieRest } from '../../rom-harness/cartridge/session.ts';
import { formatSummary } from '../../rom-harness/cartridge/summary-text.ts';
import type { CartridgeWatch } from '../../rom-harness/cartridge/watch.ts';
import type { ChosenEmulator } from '../../rom-harness/emulators/choose.ts';
import type { RomError } from '../../rom-harness/gameboy/rom-error.ts';
import { DEFAULT_TIMING } from '../engine/dx/timing.ts';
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
  const own = report?.missing.length ? `, and ${whose} ${report.missing.join(', ')}` : '';
  const sentences = [
    report
      ? `Timing: the report's${own}.`
      : "Timing: the engine's own. 'tdx measure' finds the ROM's, for --timing.",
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
    timingLine(result),
    '',
    formatSummary(watch.summary),
    `The game reached level ${level}, with ${counted(lines, 'line')}.`,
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
    ended: games > 0,
    framesAfterGame: rest?.frames ?? 0,
    furtherGame: rest?.furtherGame ?? false,
    divergenceCount: divergences,
    divergences: kinds.map(({ kind, count, first }) => ({ replay, kind, count, ...first })),
    failures: failure ? [{ replay, frame: failure.frame, message: failure.message }] : [],
    rom,
    timing: result.report?.timing ?? DEFAULT_TIMING,
    inputDelay,
  });
}
