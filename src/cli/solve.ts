import { type Command, InvalidArgumentError, Option } from 'commander';
import { type AnyGame, startGame } from '../engine/index.ts';
import { InputError, need } from '../engine/input-error.ts';
import { type Cell, COLUMNS } from '../engine/rule-set.ts';
import { parsePages } from '../formats/fumen-pages.ts';
import { InputRecorder, parseInputs } from '../input/inputs.ts';
import { makeReplay, type Replay } from '../replay/replay.ts';
import {
  FEWEST,
  type Fewest,
  Hands,
  isFourCells,
  makeCells,
  type Placement,
  placements,
  SLOWEST_TAP,
} from '../search/placements.ts';
import { playPages } from '../search/play-pages.ts';
import { MAX_FILE_BYTES } from '../text/decode.ts';
import { alignColumns, inFile, printable } from '../text/messages.ts';
import { counted, grouped, UINT32_MAX } from '../text/numbers.ts';
import { choice, outputPath, wholeNumber, withExamples } from './arguments.ts';
import { checkOutput, readReplay, readUpTo, writeOutput } from './files.ts';
import { Exit, note, print, showProgress } from './output.ts';

interface Options {
  pages?: string;
  frame?: number;
  target?: Cell[];
  tap: number;
  fewest: Fewest;
  out?: string;
  json?: true;
}

export function addCommand(program: Command): void {
  const command = program
    .command('solve')
    .description('list every placement of the piece, with the fewest frames and the inputs')
    .argument('<replay>', 'a replay or a position, of solo DX or TGM')
    .option(
      '--frame <n>',
      "start here (default: the replay's last frame)",
      wholeNumber(0, UINT32_MAX),
    )
    .option('--target <cells>', 'only these four cells, as "X,Y X,Y X,Y X,Y"', parseTarget)
    .addOption(tapOption())
    .addOption(choice('--fewest <what>', 'what each way has fewest of', FEWEST))
    .addOption(
      new Option(
        '--pages <file>',
        "with --out: play this fumen file's pages under the replay's rules",
      ).conflicts(['frame', 'target', 'fewest']),
    )
    .option(
      '--out <file>',
      'with --target or --pages: write the replay with those inputs',
      outputPath,
    )
    .option('--json', 'print one JSON object')
    .action((path: string, options: Options) =>
      options.pages === undefined ? solve(path, options) : solvePages(path, options.pages, options),
    );
  withExamples(
    command,
    'tdx solve game.json --frame 120 --tap 6',
    'tdx solve game.json --target "0,17 0,18 1,18 2,18" --out answer.json',
    'tdx solve setup.json --pages opener.fumen --tap 6 --out opener.json',
  );
}

export function tapOption(): Option {
  return new Option('--tap <n>', 'at most one press in any n frames; 6 is ten a second')
    .argParser(wholeNumber(1, SLOWEST_TAP))
    .default(1);
}

function parseTarget(text: string): Cell[] {
  const words = text
    .replace(/\s*,\s*/g, ',')
    .trim()
    .split(/\s+/);
  const cells = words.map((word) => word.split(',').map(Number) as Cell);
  const isWellFormed = words.every((word) => /^\d+,-?\d+$/.test(word));
  if (isWellFormed && isFourCells(cells)) return cells;
  throw new InvalidArgumentError('It must be four different cells, as "0,17 0,18 1,18 2,18".');
}

/** The game on a frame, or after its last input. The recorder and the hands get the inputs up to there. */
function playTo(
  replay: Replay,
  frame: number | undefined,
  recorder: InputRecorder,
  hands: Hands,
): AnyGame {
  const game = startGame(replay);
  const first = game.frame;
  for (const buttons of parseInputs(replay.inputs)) {
    if (game.frame === frame || game.phase === 'over') break;
    hands.see(game, buttons);
    game.step(buttons);
    recorder.add(buttons);
  }
  need(
    frame === undefined || frame === game.frame,
    `--frame must be from ${grouped(first)} to ${grouped(game.frame)}, the frames of this replay`,
  );
  return game;
}

function checkInField(target: Cell[], { ruleSet }: AnyGame): void {
  const isOutside = ([x, y]: Cell): boolean =>
    x >= COLUMNS || y >= ruleSet.rows || (ruleSet.hasCeiling && y < 0);
  const outside = target.find(isOutside);
  if (!outside) return;
  throw new InputError(
    `--target has ${outside}, outside the field; X is 0 to ${COLUMNS - 1} from the left, ` +
      `and Y is 0 to ${ruleSet.rows - 1} from the top`,
  );
}

function describeAnswer(game: AnyGame, found: Placement[], { target, tap }: Options): string[] {
  const from = `frame ${grouped(game.frame)}`;
  if (game.phase === 'over') return [`The game is over on ${from}; --frame picks an earlier one.`];
  const piece = `From ${from}${tap > 1 ? ` with --tap ${tap}` : ''}, the ${game.active?.piece ?? game.next}`;
  if (found.length === 0) {
    return [
      `${piece} cannot lock${target ? ` on ${makeCells(target)}` : ' before the game ends'}.`,
    ];
  }
  const rows = found.map(({ cells, frames, inputs }) => [makeCells(cells), `${frames}`, inputs]);
  return [
    target ? `${piece} can lock there.` : `${piece} has ${counted(found.length, 'placement')}.`,
    ...alignColumns([['Cells', 'Frames', 'Inputs'], ...rows]),
  ];
}

function search(game: AnyGame, { target, tap, fewest }: Options, hands: Hands): Placement[] {
  const onProgress = (share: number): void =>
    showProgress(`Searching: ${Math.round(share * 100)}% of the limit of work is used`);
  try {
    return placements(game, { target, tap, fewest, wait: hands.wait(tap), onProgress });
  } finally {
    showProgress();
  }
}

function solve(path: string, options: Options): void {
  const { frame, target, fewest, out } = options;
  need(
    out === undefined || target !== undefined,
    '--out needs --target, to know which way to write',
  );
  const replay = readReplay(path);
  const [recorder, hands] = [new InputRecorder(), new Hands()];
  const game = inFile(path, () => playTo(replay, frame, recorder, hands));
  if (target) checkInField(target, game);
  const found = inFile(path, () => search(game, options, hands));

  if (out !== undefined && found.length > 0) {
    for (const buttons of parseInputs(found[0].inputs)) recorder.add(buttons);
    // The old words and notes may tell of inputs that are now gone.
    const way = fewest === 'frames' ? 'quickest way' : 'way with the fewest presses';
    const comment = `Computer-played from frame ${game.frame}: the ${way} to ${makeCells(found[0].cells)}.`;
    const answer = { ...replay, comment, meta: undefined, inputs: recorder.inputs };
    writeOutput(out, makeReplay(answer), [path]);
  }
  if (options.json) print(JSON.stringify({ frame: game.frame, placements: found }));
  else print(describeAnswer(game, found, options).join('\n'));
  if (target && found.length === 0) process.exitCode = Exit.Divergence;
}

function solvePages(path: string, fumen: string, { tap, out, json }: Options): void {
  if (out === undefined) throw new InputError('--pages needs --out, for the replay that it writes');
  const setup = readReplay(path);
  if (setup.mode === 'versus') {
    throw new InputError(`${printable(path)}: is a versus match; pages are played by one player`);
  }
  const { pages } = parsePages(readUpTo(fumen, MAX_FILE_BYTES), fumen);
  checkOutput(out, [path, fumen]);
  if (setup.inputs) note(`${path}: its inputs are left out, and the pages start from its set-up`);

  try {
    const onPage = (page: number, last: number): void => showProgress(`Page ${page} of ${last}`);
    const { replay, summary, ...result } = inFile(fumen, () =>
      playPages(setup, pages, tap, onPage),
    );
    writeOutput(out, makeReplay(replay), [path, fumen]);
    showProgress();
    const { unreached } = result;
    if (unreached) process.exitCode = Exit.Divergence;
    if (json) print(JSON.stringify({ ok: !unreached, ...result }));
    else print(`${unreached ? `${unreached.message}\n` : ''}Wrote ${printable(out)}: ${summary}.`);
  } finally {
    showProgress();
  }
}
