import type { Command } from 'commander';
import * as dxPieces from '../engine/dx/pieces.ts';
import * as dx from '../engine/dx/randomizer.ts';
import { InputError } from '../engine/input-error.ts';
import * as tgmPieces from '../engine/tgm/pieces.ts';
import * as tgm from '../engine/tgm/randomizer.ts';
import { UINT32_MAX } from '../replay/schema.ts';
import { alignColumns } from '../text/columns.ts';
import { counted } from '../text/numbers.ts';
import { choice, wholeNumber, withExamples } from './arguments.ts';
import { print, printAll } from './output.ts';

interface RuleSet {
  letters: string;
  /** A function that deals one piece id a call. */
  dealer(seed: number): () => number;
  /** Rows of published shares. */
  published: string[][];
  gapVariance?: number;
}

const percentages = (shares: readonly number[], digits: number): string[] =>
  shares.map((share) => share.toFixed(digits));

const RULE_SETS: Record<string, RuleSet> = {
  dx: {
    letters: dxPieces.PIECE_LETTERS,
    dealer: (seed) => dx.deal.bind(null, dx.createRandomizer(seed)),
    published: [
      ['These rules, with a fair roll', ...percentages(dx.PIECE_SHARES.rules, 2)],
      [
        'The cartridge, about 10,000 pieces (Hard Drop wiki)',
        ...percentages(dx.PIECE_SHARES.cartridge, 1),
      ],
    ],
  },
  tgm1: {
    letters: tgmPieces.PIECE_LETTERS,
    dealer: (seed) => tgm.deal.bind(null, tgm.createRandomizer(seed)),
    published: [['These rules, with a fair draw', ...percentages(Array(7).fill(100 / 7), 2)]],
    gapVariance: 10.14,
  },
};

interface Options {
  seed: number;
  count: number;
  rules: string;
  stats?: true;
}

export function addPieces(program: Command): void {
  const command = program
    .command('pieces')
    .description('print the pieces that a seed deals')
    .requiredOption('--seed <n>', "the randomizer's seed", wholeNumber(0, UINT32_MAX))
    .requiredOption('--count <n>', 'how many pieces', wholeNumber(0, 1_000_000_000))
    .addOption(choice('--rules <name>', 'the rule set', Object.keys(RULE_SETS)))
    .option('--stats', 'print their shares beside the published ones')
    .action((options: Options) => (options.stats ? printStats(options) : printAll(line(options))));
  withExamples(
    command,
    'tdx pieces --seed 1 --count 30',
    'tdx pieces --seed 1 --count 1000000 --rules tgm1 --stats',
  );
}

function* line({ seed, count, rules }: Options): Generator<string, void> {
  const { letters, dealer } = RULE_SETS[rules];
  const deal = dealer(seed);
  for (let dealt = 0; dealt < count; dealt++) yield letters[deal()];
  yield '\n';
}

function printStats({ seed, count, rules }: Options): void {
  if (count === 0) throw new InputError('--stats needs a --count of at least 1');
  const { letters, dealer, published, gapVariance } = RULE_SETS[rules];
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
  const shares = percentages(
    counts.map((dealt) => (dealt / count) * 100),
    2,
  );
  const own = [`Seed ${seed}, ${counted(count, 'piece')}`, ...shares];
  print(alignColumns([['%', ...letters], own, ...published]).join('\n'));
  if (gaps.count === 0) return;
  const variance = gaps.squares / gaps.count - (gaps.sum / gaps.count) ** 2;
  const beside = gapVariance ? ` (published: about ${gapVariance})` : '';
  print(`\nVariance of the gap between like pieces: ${variance.toFixed(2)}${beside}`);
}
