import type { Command } from 'commander';
import { LINES_CAP } from '../engine/dx/counters.ts';
import { gamePower, nextProfilePower, shownPower } from '../engine/dx/power.ts';
import { alignColumns } from '../text/messages.ts';
import { grouped, UINT32_MAX } from '../text/numbers.ts';
import { wholeNumber, withExamples } from './arguments.ts';
import { print } from './output.ts';

interface Options {
  score: number;
  lines: number;
  softDrop: number;
  power: number;
  games: number;
  json?: true;
}

export function addCommand(program: Command): void {
  const command = program
    .command('power')
    .description("work out a game's power as the cartridge does, overflows included")
    .requiredOption('--score <n>', 'the internal score', wholeNumber(0, UINT32_MAX))
    .requiredOption('--lines <n>', 'the lines cleared', wholeNumber(0, LINES_CAP))
    .option('--soft-drop <n>', 'the rows fallen in soft drops', wholeNumber(0, 0xffff), 0)
    .option('--power <n>', "the profile's power before the game", wholeNumber(0, 0xffff), 0)
    .option('--games <n>', 'the games played before it', wholeNumber(0, UINT32_MAX), 0)
    .option('--json', 'print one JSON object')
    .action(run);
  withExamples(command, 'tdx power --score 72000 --lines 24');
}

function run(options: Options): void {
  const lines = options.lines & 0xffff;
  const power = gamePower(options.score, lines, options.softDrop);
  const profilePower = nextProfilePower(options.power, options.games, power);
  if (options.json) {
    print(JSON.stringify({ power, profilePower, shownPower: shownPower(profilePower) }));
    return;
  }
  const wrapped = lines === options.lines ? '' : `(the line counter wraps to ${grouped(lines)})`;
  const table = alignColumns([
    ["This game's power", String(power), wrapped],
    ["The profile's new power", String(profilePower)],
    ['Shown as', String(shownPower(profilePower))],
  ]);
  print(table.join('\n'));
}
