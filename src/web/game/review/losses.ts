// The frames or presses lost on each piece, against the best way to the same cells.

import { Button } from '../../../engine/button.ts';
import { listenTo } from '../../../engine/events.ts';
import type { PieceLetter } from '../../../engine/game.ts';
import { cellsOf } from '../../../engine/geometry.ts';
import { type AnyGame, startGame } from '../../../engine/index.ts';
import { parseInputs } from '../../../input/inputs.ts';
import type { Replay } from '../../../replay/replay.ts';
import { SearchLimitError } from '../../../search/lock-search.ts';
import { type Fewest, Hands, placements } from '../../../search/placements.ts';
import { countButtons } from '../../../search/pruning.ts';

export interface LossQuery {
  replay: Replay;
  /** The point from which the player had the controls. */
  from: number;
  /** As in `placements`. */
  tap: number;
  fewest?: Fewest;
}

/** A piece's time begins at the lock before it, since a charge and an initial rotation begin there. */
export interface Loss {
  /** From 1. */
  number: number;
  piece: PieceLetter;
  /** The points at which its time began, and at which it locked. */
  from: number;
  to: number;
  /** Frames, or presses where those are to be fewest. */
  lost: number;
  /** The inputs of the best way, from `from`, or `undefined` if the search stopped at its limit. */
  best: string | undefined;
}

/** Down is left out: it is no fault of finesse to hurry a piece. */
function countSteering(masks: readonly number[], { side, ruleSet }: AnyGame): number {
  const steering = ruleSet.buttons & ~Button.Down;
  return masks.reduce(
    (sum, mask, at) => sum + countButtons(mask & ~(masks[at - 1] ?? side.held) & steering),
    0,
  );
}

/** A piece's time so far. */
interface PieceTime {
  at: number;
  game: AnyGame;
  wait: number;
  masks: number[];
}

function compare(
  { game, wait, masks }: PieceTime,
  locked: AnyGame,
  { tap, fewest }: LossQuery,
): Pick<Loss, 'lost' | 'best'> {
  const cost = (way: readonly number[]): number =>
    fewest === 'presses' ? countSteering(way, game) : way.length;
  try {
    const target = cellsOf(locked.ruleSet, locked.lastPiece);
    const [way] = placements(game, { tap, wait, fewest, target });
    // A player whose hands beat the limit has lost nothing.
    if (!way) return { lost: 0, best: '' };
    return {
      lost: Math.max(cost(masks) - cost([...parseInputs(way.inputs)]), 0),
      best: way.inputs,
    };
  } catch (error) {
    if (error instanceof SearchLimitError) return { lost: 0, best: undefined };
    throw error;
  }
}

/** One for each wanted piece that locked, in order. */
export function* lossesOf(
  query: LossQuery,
  isWanted: (number: number) => boolean = () => true,
): Generator<Loss, void> {
  const { replay, from, tap } = query;
  const game = startGame(replay);
  const [hands, heard] = [new Hands(), listenTo(game.side)];
  const begin = (at: number): PieceTime => ({
    at,
    game: game.clone(),
    wait: hands.wait(tap),
    masks: [],
  });
  let time = from === 0 ? begin(0) : undefined;
  let [at, number] = [0, 0];
  for (const buttons of parseInputs(replay.inputs)) {
    if (game.phase === 'over') return;
    hands.see(game, buttons);
    game.step(buttons);
    time?.masks.push(buttons);
    const hasLocked = heard().includes('lock');
    if (++at === from) time = begin(at);
    else if (time && hasLocked) {
      if (isWanted(++number)) {
        const { piece } = game.lastPiece;
        yield { number, piece, from: time.at, to: at, ...compare(time, game, query) };
      }
      time = begin(at);
    }
  }
}

/** One worker's share: the pieces whose numbers leave `part` over, but for those that are known. */
export function findShare(
  query: LossQuery,
  { part, parts, known }: { part: number; parts: number; known: ReadonlySet<number> },
  onLoss: (loss: Loss) => void,
): Loss[] {
  const isWanted = (number: number): boolean => number % parts === part && !known.has(number);
  return Array.from(lossesOf(query, isWanted), (loss) => {
    onLoss(loss);
    return loss;
  });
}
