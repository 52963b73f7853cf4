import type { Command } from 'commander';
import { PIECE_LETTERS } from '../engine/dx/pieces.ts';
import { createRandomizer, deal, PIECE_SHARES } from '../engine/dx/randomizer.ts';
import { InputError } from '../replay/errors.ts';
import { UINT32_MAX } from '../replay/schema.ts';
import { alignColumns } from '../text/columns.ts';
import { counted } from '../text/numbers.ts';
import { choice, wholeNumber, withExamples } from './arguments.ts';
import { print, printAll } from './output.ts';

interface Options {
  seed: number;
  count: number;
  stats?: true;
}

export function addPieces(program: Command): void {
  const command = program
    .command('pieces')
    .description('print the pieces that a seed deals')
    .requiredOption('--seed <n>', "the randomizer's seed", wholeNumber(0, UINT32_MAX))
    .requiredOption('--count <n>', 'how many pieces', wholeNumber(0, 1_000_000_000))
    .addOption(choice('--rules <name>', 'the rule set', ['dx']))
    .option('--stats', 'print their shares beside the published ones')
    .action((options: Options) => (options.stats ? printShares(options) : printAll(line(options))));
  withExamples(
    command,
    'tdx pieces --seed 1 --count 30',
    'tdx pieces --seed 1 --count 1000000 --stats',
  );
}

function* line({ seed, count }: Options): Generator<string, void> {
  const randomizer = createRandomizer(seed);
  for (let dealt = 0; dealt < count; dealt++) yield PIECE_LETTERS[deal(randomizer)];
  yield '\n';
}

function printShares({ seed, count }: Options): void {
  if (count === 0) throw new InputError('--stats needs a --count of at least 1');
  const randomizer = createRandomizer(seed);
  const counts = Array.from(PIECE_LETTERS, () => 0);
  for (let dealt = 0; dealt < count; dealt++) counts[deal(randomizer)]++;
  const row = (label: string, shares: readonly number[], digits: number): string[] => [
    label,
    ...shares.map((share) => share.toFixed(digits)),
  ];
  const table = alignColumns([
    ['%', ...PIECE_LETTERS],
    row(
      `Seed ${seed}, ${counted(count, 'piece')}`,
      counts.map((n) => (n / count) * 100),
      2,
    ),
    row('These rules, with a fair roll', PIECE_SHARES.rules, 2),
    row('The cartridge, about 10,000 pieces (Hard Drop wiki)', PIECE_SHARES.cartridge, 1),
  ]);
  print(table.join('\n'));
}
