import { extname } from 'node:path';
import type { Command } from 'commander';
import { SCALE } from '../art/bitmap.ts';
import type { GifPart } from '../art/encoders.ts';
import { renderGif, STILLS, type Still } from '../art/render.ts';
import { InputError, need } from '../engine/input-error.ts';
import { type FrameChoice, gameAt } from '../input/play.ts';
import { inFile } from '../text/messages.ts';
import { grouped } from '../text/numbers.ts';
import { frameChoice, outputPath, wholeNumber, withExamples } from './arguments.ts';
import { readReplay, streamOutput, writeOutput } from './files.ts';
import { showProgress } from './output.ts';

/** Then a frame lasts about a second. */
const SLOWEST = 60;
const PARTS_BETWEEN_REPORTS = 50;

interface Options {
  out: string;
  frame?: FrameChoice;
  from?: FrameChoice;
  to?: FrameChoice;
  scale?: number;
  slow?: number;
}

export function addCommand(program: Command): void {
  const command = program
    .command('render')
    .description('draw a frame of a replay, or a span of frames as a GIF')
    .argument('<replay>', 'a replay file')
    .requiredOption('--out <file>', 'its ending chooses: .png, .svg, .wiki or .gif', outputPath)
    .option('--frame <n>', 'the frame of a .png, .svg or .wiki (default: the last)', frameChoice)
    .option('--from <n>', "a GIF's first frame (default: the replay's first)", frameChoice)
    .option('--to <n>', "a GIF's last frame (default: the replay's last)", frameChoice)
    .option(
      '--scale <n>',
      `enlarge each pixel so many times (default: ${SCALE.usual})`,
      wholeNumber(1, SCALE.most),
    )
    .option('--slow <n>', 'make a GIF take so many times as long', wholeNumber(1, SLOWEST))
    .action(run);
  withExamples(
    command,
    'tdx render game.json --out end.png',
    'tdx render game.json --out board.wiki --frame 600',
    'tdx render game.json --out move.gif --from 600 --to 900',
  );
}

async function run(path: string, options: Options): Promise<void> {
  const ending = extname(options.out).slice(1).toLowerCase();
  if (ending === 'gif') await writeGif(path, options);
  else if (Object.hasOwn(STILLS, ending)) writeStill(path, ending as Still, options);
  else
    throw new InputError(
      `${options.out}: must end in .png, .svg, .wiki or .gif, to name its format`,
    );
}

function writeStill(path: string, still: Still, options: Options): void {
  const { out, frame = 'last', scale } = options;
  for (const flag of ['from', 'to', 'slow'] as const) {
    need(options[flag] === undefined, `--${flag} is only for a .gif; a .${still} takes --frame`);
  }
  need(still !== 'wiki' || scale === undefined, '--scale is not for a .wiki, which is text');
  const replay = readReplay(path);
  const game = inFile(path, () => gameAt(replay, frame));
  writeOutput(out, STILLS[still](game, scale ?? SCALE.usual), [path]);
}

async function writeGif(path: string, options: Options): Promise<void> {
  need(options.frame === undefined, '--frame is not for a .gif, which takes --from and --to');
  const replay = readReplay(path);
  const { to, parts } = inFile(path, () => renderGif(replay, { scale: SCALE.usual, ...options }));
  // The first part plays up to --from in one go, and Ctrl-C has to wait while a file is open.
  const first = parts.next().value as GifPart;
  function* chunks(): Generator<Uint8Array, void> {
    yield first.bytes;
    let count = 0;
    for (const { bytes, frame } of parts) {
      if (++count % PARTS_BETWEEN_REPORTS === 0)
        showProgress(`Frame ${grouped(frame)} of ${grouped(to)}`);
      yield bytes;
    }
  }
  await streamOutput(options.out, chunks(), [path]).finally(showProgress);
}
