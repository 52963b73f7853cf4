// The search takes a while for each piece, so it runs beside the page.

import { lossesOf, type Question } from './losses.ts';

/** One worker's share: the pieces whose numbers leave `part` over, but for those that are known. */
export interface Job extends Question {
  part: number;
  parts: number;
  known: Set<number>;
}

addEventListener('message', ({ data }: MessageEvent<Job>) => {
  const { part, parts, known } = data;
  const isWanted = (number: number): boolean => number % parts === part && !known.has(number);
  for (const loss of lossesOf(data, isWanted)) postMessage(loss);
  postMessage(null);
});
