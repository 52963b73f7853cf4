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
  readonly moves = new MoveCounter();
  readonly sounds = new DxSounds();
  readonly #match: VersusLiveGame['state'];
  readonly #own: Contestant;
  #endedRounds = { ...this.totals };
  #pending: number;

  constructor({ state }: VersusLiveGame, side: number) {
    this.#match = state;
    this.#own = state.sides[side];
    this.#pending = this.#own.pending;
    this.sounds.hear(this.#own.game);
    this.#beforeStep();
  }

  afterStep(cues: Cue[]): void {
    const { game, pending } = this.#own;
    const { roundOver } = this.#match;
    this.moves.afterStep({ side: game }, cues);
    this.sounds.hear(game, cues);
    if (pending < this.#pending) cues.push('garbage');
    // What still waits when a round ends never rises.
    this.#pending = roundOver ? 0 : pending;
    this.totals.score = this.#endedRounds.score + game.shownScore;
    this.totals.lines = this.#endedRounds.lines + game.cappedLines;
    if (roundOver) this.#endedRounds = { ...this.totals };
    this.#beforeStep();
  }

  #beforeStep(): void {
    const { game } = this.#own;
    this.moves.beforeStep({ phase: this.#match.roundOver ? 'roundOver' : game.phase, side: game });
  }
}
