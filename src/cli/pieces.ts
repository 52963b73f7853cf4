import type { Command } from 'commander';
import { RULE_SETS, RULES_NAMES } from '../engine/index.ts';
import { InputError } from '../engine/input-error.ts';
import type { RulesName } from '../engine/rule-set.ts';
import { alignColumns } from '../text/columns.ts';
import { counted, UINT32_MAX } from '../text/numbers.ts';
import { choice, wholeNumber, withExamples } from './arguments.ts';
import { print, printAll } from './output.ts';

const fixed = (shares: readonly number[], digits: number): string[] =>
  shares.map((share) => share.toFixed(digits));

interface Options {
  seed: number;
  count: number;
  rules: RulesName;
  stats?: true;
}

export function addCommand(program: Command): void {
  const command = program
    .command('pieces')
    .description('print the pieces that a seed deals')
    .requiredOption('--seed <n>', "the randomizer's seed", wholeNumber(0, UINT32_MAX))
    .requiredOption('--count <n>', 'how many pieces', wholeNumber(0, 1_000_000_000))
    .addOption(choice('--rules <name>', 'the rule set', RULES_NAMES))
    .option('--stats', 'print their shares beside the published ones')
    .action((options: Options) => (options.stats ? printStats(options) : printAll(line(options))));
  withExamples(
    command,
    'tdx pieces --seed 1 --count 30',
    'tdx pieces --seed 1 --count 1000000 --rules tgm1 --stats',
  );
}

function* line({ seed, count, rules }: Options): Generator<string, void> {
  const { pieceLetters: letters, dealer } = RULE_SETS[rules];
  const deal = dealer(seed);
  for (let dealt = 0; dealt < count; dealt++) yield letters[deal()];
  yield '\n';
}

function printStats({ seed, count, rules }: Options): void {
  if (count === 0) throw new InputError('--stats needs a --count of at least 1');
  const { pieceLetters: letters, dealer, dealing } = RULE_SETS[rules];
  const deal = dealer(seed);
  const counts = Array.from(letters, () => 0);
  const lastSeen = [...counts];
  const gaps = { count: 0, sum: 0, squares: 0 };
  for (let place = 0; place < count; place++) {
    const piece = deal();
    if (counts[piece]++ > 0) {
      const gap = place - lastSeen[piece];
      gaps.count++;
      gaps.sum += gap;
      gaps.squares += gap * gap;
    }
    lastSeen[piece] = place;
  }
  const shares = fixed(
    counts.map((dealt) => (dealt / count) * 100),
    2,
  );
  const own = [`Seed ${seed}, ${counted(count, 'piece')}`, ...shares];
  const published = dealing.shares.map(({ source, percentages, decimals }) => [
    source,
    ...fixed(percentages, decimals),
  ]);
  print(alignColumns([['%', ...letters], own, ...published]).join('\n'));
  if (gaps.count === 0) return;
  const variance = gaps.squares / gaps.count - (gaps.sum / gaps.count) ** 2;
  const beside = dealing.gapVariance ? ` (published: about ${dealing.gapVariance})` : '';
  print(`\nVariance of the gap between like pieces: ${variance.toFixed(2)}${beside}`);
}
