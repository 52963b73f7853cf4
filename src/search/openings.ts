// What the hands can do between pieces. Only what they hold at the spawn counts, with the age of
// the direction and of the last press. So each button that is not down from the first frame on may
// as well go down on one and the same later frame.

import { copyState, type Playing } from '../cpu/rules.ts';
import { countButtons, type Pruner, type Terms } from './pruning.ts';

/** `first` is held for `firstFrames`, and `later` for the rest of `frames`. */
export interface Opening {
  first: number;
  firstFrames: number;
  later: number;
  frames: number;
  presses: number;
  /** The frames after it for which `tap` forbids a press. */
  wait: number;
}

/**
 * Plays each opening that can matter and lets the piece spawn. A piece that is falling has one, of
 * no frames. The state that is given out with it lasts only until the next.
 */
export function* openingsOf<State extends Playing>(
  pruner: Pruner<State>,
  game: State,
  terms: Terms,
): Generator<[Opening, State]> {
  const { rules } = pruner;
  const { tap, wait } = terms;
  if (game.phase === 'falling') {
    yield [{ first: 0, firstFrames: 0, later: 0, frames: 0, presses: 0, wait }, game];
    return;
  }
  const [trunk, branch] = [0, 1].map(() => rules.scratch(game, game.field.slice()));
  let frames = 0;
  trunk.copyCounters(game);
  for (; trunk.phase !== 'falling' && trunk.phase !== 'over'; frames++) rules.step(trunk, 0);

  const masks = pruner.openings(game, terms);
  /** The frames that pass before the earliest press that is both allowed and of use. */
  const quiet = Math.max(wait, frames - pruner.longestCharge(game) - tap);
  for (const first of masks) {
    const presses = countButtons(first & ~game.held);
    if (presses > 0 && quiet > 0) continue;
    const barredFor = presses > 0 ? tap : wait;
    const additions = masks.filter((mask) => mask !== first && (mask & first) === first);
    copyState(game, trunk);
    rules.step(trunk, first);
    for (let firstFrames = 1; firstFrames < frames; firstFrames++) {
      for (const later of firstFrames < Math.max(quiet, barredFor) ? [] : additions) {
        copyState(trunk, branch);
        for (let frame = firstFrames; frame < frames; frame++) rules.step(branch, later);
        if (branch.phase !== 'falling') continue;
        const total = presses + countButtons(later & ~first);
        const left = Math.max(0, firstFrames + tap - frames);
        yield [{ first, firstFrames, later, frames, presses: total, wait: left }, branch];
      }
      rules.step(trunk, first);
    }
    if (trunk.phase !== 'falling') continue;
    const left = Math.max(0, barredFor - frames);
    yield [{ first, firstFrames: frames, later: first, frames, presses, wait: left }, trunk];
  }
}

export function masksOfOpening({ first, firstFrames, later, frames }: Opening): number[] {
  return Array.from({ length: frames }, (_, frame) => (frame < firstFrames ? first : later));
}
