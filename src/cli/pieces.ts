import { type Command, Option } from 'commander';
import { RULE_SETS, RULES_NAMES } from '../engine/index.ts';
import { InputError } from '../engine/input-error.ts';
import type { RulesName } from '../engine/rule-set.ts';
import {
  dealStats,
  droughtShares,
  LONG_DROUGHT,
  type PieceStats,
  PUBLISHED_DEALING,
} from '../explain/deal-stats.ts';
import { alignColumns } from '../text/messages.ts';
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
  json?: true;
}

export function addCommand(program: Command): void {
  const command = program
    .command('pieces')
    .description('print the pieces that a seed deals')
    .requiredOption('--seed <n>', "the randomizer's seed", wholeNumber(0, UINT32_MAX))
    .requiredOption('--count <n>', 'how many pieces', wholeNumber(0, 1_000_000_000))
    .addOption(choice('--rules <name>', 'the rule set', RULES_NAMES))
    .option('--stats', "print their shares beside the published ones, and each one's droughts")
    .addOption(
      new Option('--json', 'print the statistics as one JSON object').implies({ stats: true }),
    )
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

function printStats({ seed, count, rules, json }: Options): void {
  if (count === 0) throw new InputError('--stats needs a --count of at least 1');
  const [letters, dealing] = [RULE_SETS[rules].pieceLetters, PUBLISHED_DEALING[rules]];
  const { pieces, gapVariance } = dealStats(RULE_SETS[rules], seed, count);
  if (json) {
    print(JSON.stringify({ rules, seed, count, pieces, gapVariance, published: dealing }));
    return;
  }
  const shares = pieces.map(({ share }) => share);
  const own = [`Seed ${seed}, ${counted(count, 'piece')}`, ...fixed(shares, 2)];
  const published = dealing.shares.map(({ source, percentages, decimals }) => [
    source,
    ...fixed(percentages, decimals),
  ]);
  print(alignColumns([['%', ...letters], own, ...published]).join('\n'));
  if (gapVariance === null) return;
  const beside = dealing.gapVariance ? ` (published: about ${dealing.gapVariance})` : '';
  print(`\nVariance of the gap between like pieces: ${gapVariance.toFixed(2)}${beside}`);
  print('\nA drought is the number of other pieces between two of a kind.');
  print(alignColumns(droughtTable(pieces)).join('\n'));
}

function droughtTable(pieces: readonly PieceStats[]): string[][] {
  const shares = pieces.map(({ droughts }) => droughtShares(droughts));
  return [
    ['Droughts', ...pieces.map(({ piece }) => piece)],
    ['Mean', ...pieces.map(({ droughts }) => droughts.mean?.toFixed(2) ?? '-')],
    ['Longest', ...pieces.map(({ droughts }) => String(droughts.longest ?? '-'))],
    ...Array.from({ length: LONG_DROUGHT + 1 }, (_, length) => [
      `% of length ${length}${length === LONG_DROUGHT ? ' or more' : ''}`,
      ...shares.map((own) => own[length]?.toFixed(2) ?? '-'),
    ]),
  ];
}
