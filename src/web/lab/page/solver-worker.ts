import { type FumenQuestion, playFumen } from '../model/fumen-game.ts';
import { type Question, solve } from '../model/solution.ts';

addEventListener('message', ({ data }: MessageEvent<Question | FumenQuestion>) => {
  if ('fumen' in data) playFumen(data, (news) => postMessage(news));
  else postMessage(solve(data));
});
