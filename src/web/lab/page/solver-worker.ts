import { type Question, solve } from '../model/solution.ts';

addEventListener('message', ({ data }: MessageEvent<Question>) => postMessage(solve(data)));
