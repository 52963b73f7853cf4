import type { Command } from 'commander';
import { chooseEmulator } from '../../rom-harness/emulators/choose.ts';
import { RomSide } from '../../rom-harness/sides/rom-side.ts';
import { type AnyGame, startGame } from '../engine/index.ts';
import { need } from '../engine/input-error.ts';
import { playInputs } from '../input/play.ts';
import type { Replay } from '../replay/replay.ts';
import { choice, withExamples } from './arguments.ts';
import { readReplay, readRomReplay, readTestRom } from './files.ts';
import { printAll } from './output.ts';

interface Options {
  side: 'engine' | 'rom';
  last?: true;
  rom?: string;
  screen?: true;
  emulator?: string;
}

export function addCommand(program: Command): void {
  const command = program
    .command('trace')
    .description("print a replay's state on each frame, one JSON object a line")
    .argument('<replay>', 'a replay file')
    .addOption(choice('--side <side>', 'which implementation plays it', ['engine', 'rom']))
    .option('--last', 'print only the last line')
    .option('--rom <file>', 'with --side rom: another build of the test ROM')
    .option('--screen', 'with --side rom: run it with the screen on')
    .option('--emulator <name>', 'with --side rom: what runs it, as for verify')
    .action((path: string, options: Options) => printAll(lines(path, options)));
  withExamples(command, 'tdx trace game.json', 'tdx trace game.json --side rom --last');
}

function start(
  path: string,
  { side, rom, screen, emulator }: Options,
): [RomSide | AnyGame, Replay] {
  if (side === 'rom') {
    const replay = readRomReplay(path);
    const { boot } = chooseEmulator(emulator);
    const options = { boot, rom: readTestRom(rom), screen: screen ?? false };
    return [new RomSide(replay, options), replay];
  }
  const replay = readReplay(path);
  need(rom === undefined && !screen, '--rom and --screen need --side rom');
  need(emulator === undefined, '--emulator needs --side rom');
  return [startGame(replay), replay];
}

function* lines(path: string, options: Options): Generator<string, void> {
  const [game, replay] = start(path, options);
  const line = (): string => `${JSON.stringify(game.view())}\n`;
  for (const _ of playInputs(game, replay)) if (!options.last) yield line();
  if (options.last) yield line();
}
