// What the page hears and records of a match, against the computer or between two people.

import type { VersusLiveGame } from '../../../engine/versus/game.ts';
import type { Contestant } from '../../../engine/versus/state.ts';
import type { Replay } from '../../../replay/replay.ts';
import type { Cue } from '../../shared/sound/effects.ts';
import { DxSounds } from './dx-sounds.ts';
import { MoveCounter } from './move-counter.ts';

/** The `meta` of a match that two people played. */
export const BETWEEN_PEOPLE = { opponent: 'person' };

export function isBetweenPeople({ meta }: Replay): boolean {
  return meta?.opponent === BETWEEN_PEOPLE.opponent;
}

/** Follows one side from round to round. */
export class MatchSide {
  readonly totals = { score: 0, lines: 0 };
  readonly moves: MoveCounter;
  readonly sounds: DxSounds;
  readonly #match: VersusLiveGame['state'];
  readonly #own: Contestant;
  #endedRounds = { ...this.totals };
  #pending: number;

  constructor({ state }: VersusLiveGame, side: number) {
    this.#match = state;
    this.#own = state.sides[side];
    this.#pending = this.#own.pending;
    this.moves = new MoveCounter(this.#own.game);
    this.sounds = new DxSounds(this.#own.game);
  }

  afterStep(cues: Cue[]): void {
    const { game, pending } = this.#own;
    const { roundOver } = this.#match;
    this.moves.afterStep(cues);
    this.sounds.afterStep(cues);
    if (pending < this.#pending) cues.push('garbage');
    // What still waits when a round ends never rises.
    this.#pending = roundOver ? 0 : pending;
    this.totals.score = this.#endedRounds.score + game.shownScore;
    this.totals.lines = this.#endedRounds.lines + game.cappedLines;
    if (roundOver) this.#endedRounds = { ...this.totals };
  }
}
