import type { AnyGame } from '../../../engine/index.ts';

export type MarkKind = 'spawn' | 'kick' | 'clear' | 'divergence';

export interface Mark {
  /** The number of inputs played when it shows. */
  at: number;
  kind: MarkKind;
}

/** Plays the input that leads to `at`, and notes what it brought about for the first player. */
export function stepAndMark(
  game: AnyGame,
  buttons: number,
  opponentButtons: number,
  at: number,
  marks: Mark[],
): void {
  const { side } = game;
  const { phase, lines } = side;
  const turn = game.askedTurn(buttons);
  if (turn && game.explainTurn(turn)?.outcome === 'kicked') marks.push({ at, kind: 'kick' });
  game.step(buttons, opponentButtons);
  // A new round of versus also changes the lines, but never from `falling`.
  if (phase === 'falling' && side.lines !== lines) marks.push({ at, kind: 'clear' });
  if (phase !== 'falling' && side.phase === 'falling') marks.push({ at, kind: 'spawn' });
}
