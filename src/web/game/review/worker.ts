// The search takes a while for each piece, so it runs beside the page.

import { lossesOf, type Question } from './losses.ts';

addEventListener('message', ({ data }: MessageEvent<Question>) => {
  for (const loss of lossesOf(data)) postMessage(loss);
  postMessage(null);
});
