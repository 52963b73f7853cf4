import { Option } from 'commander';
import { SLOWEST_TAP } from '../search/placements.ts';
import { wholeNumber } from './arguments.ts';

export function tapOption(): Option {
  return new Option('--tap <n>', 'at most one press in any n frames; 6 is ten a second')
    .argParser(wholeNumber(1, SLOWEST_TAP))
    .default(1);
}
