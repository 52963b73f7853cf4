import type { Command } from 'commander';
import { isReport, parseReport } from '../../rom-harness/measure/report.ts';
import {
  findingsTable,
  TABLE_ENDINGS,
  type TableEnding,
} from '../../rom-harness/measure/report-text.ts';
import { RULES_NAMES } from '../engine/index.ts';
import { InputError, need } from '../engine/input-error.ts';
import type { RulesName } from '../engine/rule-set.ts';
import { FORMATS, formatOfName, parseAny } from '../formats/formats.ts';
import { makePlacementFumen } from '../formats/fumen-placements.ts';
import { type FrameChoice, gameAt } from '../input/play.ts';
import { MAX_FILE_BYTES } from '../text/decode.ts';
import { inFile } from '../text/messages.ts';
import { grouped } from '../text/numbers.ts';
import { choice, frameChoice, wholeNumber, withExamples } from './arguments.ts';
import { readUpTo, writeOutput } from './files.ts';
import { note } from './output.ts';

interface Options {
  rules?: RulesName;
  page?: number;
  frame?: FrameChoice;
  placements?: true;
}

export function addCommand(program: Command): void {
  const command = program
    .command('convert')
    .description('convert between a replay, a movie and a fumen, or a report to a table')
    .argument(
      '<in>',
      "a replay, a .bk2 or .vbm, a bare input log, a file with a fumen or a lab's link (any of them zipped or not), or a report",
    )
    .argument(
      '<out>',
      'its ending chooses: .json, .bk2, .txt (a bare input log) or .fumen; for a report, .md or .wiki',
    )
    .addOption(
      choice(
        '--rules <name>',
        "the rules for a fumen that is read (default: tgm1 if it has TGM's colours, else dx)",
        RULES_NAMES,
      ).default(undefined),
    )
    .option('--page <n>', 'the page of a fumen that is read (default: 1)', wholeNumber(1, 99_999))
    .option(
      '--frame <n>',
      'the frame that a written fumen shows, or "last" (default: the first)',
      frameChoice,
    )
    .option('--placements', 'write a fumen with a page for each piece placed, up to any --frame')
    .action(run);
  withExamples(
    command,
    'tdx convert game.json game.bk2',
    'tdx convert opener.fumen opener.json --page 3',
    'tdx convert game.json board.fumen --frame last',
    'tdx convert game.json game.fumen --placements',
    'tdx convert report.json table.md',
  );
}

function tableOf(
  bytes: Uint8Array,
  input: string,
  ending: TableEnding | undefined,
  options: Options,
): string {
  const table = inFile(input, () => {
    if (!ending) throw new InputError('is a report, which can only become a table: .md or .wiki');
    need(isReport(bytes), `is not a report, and only a report becomes a .${ending} table`);
    const [flag] = Object.entries(options).find(([, value]) => value !== undefined) ?? [];
    need(flag === undefined, `is a report, and --${flag} is only for a fumen`);
    return ending;
  });
  const report = parseReport(bytes, input);
  inFile(input, () => need(report.findings.length > 0, 'has no findings to put in a table'));
  return findingsTable(report, table);
}

function run(input: string, output: string, options: Options): void {
  const bytes = readUpTo(input, MAX_FILE_BYTES);
  const table = TABLE_ENDINGS.find((ending) => output.toLowerCase().endsWith(`.${ending}`));
  if (table || inFile(input, () => isReport(bytes))) {
    writeOutput(output, tableOf(bytes, input, table, options), [input]);
    return;
  }
  const target = formatOfName(output);
  if (!target?.make && !target?.makeFrame) {
    throw new InputError(`${output}: must end in .json, .bk2, .txt or .fumen, to name its format`);
  }
  for (const flag of ['frame', 'placements'] as const) {
    need(
      options[flag] === undefined || target === FORMATS.fumen,
      `--${flag} is only for writing a fumen`,
    );
  }
  const { format, replay, pages = 1, notes = [] } = parseAny(bytes, input, options);
  for (const flag of ['rules', 'page'] as const) {
    need(
      options[flag] === undefined || format === FORMATS.fumen,
      `--${flag} is only for reading a fumen`,
    );
  }
  const data = inFile(input, () => {
    if (options.placements) return `${makePlacementFumen(replay, options.frame, notes)}\n`;
    const game = gameAt(replay, options.frame ?? 'first');
    return target.make?.(replay) ?? target.makeFrame?.(game, replay.comment, notes) ?? '';
  });
  writeOutput(output, data, [input]);

  for (const text of notes) note(text);
  if (pages > 1 && options.page === undefined) {
    note(`took page 1 of ${grouped(pages)}; --page chooses another`);
  }
  const isChosen = options.frame !== undefined || options.placements;
  if (target.makeFrame && !isChosen && replay.inputs.trim() !== '') {
    note(
      'a fumen holds no inputs, so this is the first frame; --frame chooses another, and --placements shows every piece',
    );
  }
}
