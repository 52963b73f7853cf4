// What the page hears and records of a match, against the computer or between two people.

import type { GameOf } from '../../../../engine/index.ts';
import type { VersusLiveGame } from '../../../../engine/versus/game.ts';
import type { Contestant } from '../../../../engine/versus/state.ts';
import type { Replay, VersusReplay } from '../../../../replay/replay.ts';
import { timingKind } from '../../../../replay/versions.ts';
import type { Cue } from '../../../shared/sound/effects.ts';
import type { Urgency } from '../../../shared/sound/music.ts';
import { DxSounds, dxGauges } from '../dx/observer.ts';
import { MoveCounter, type Observer, type Opposition } from '../observer.ts';

/** The `meta` of a match that two people played. */
export const BETWEEN_PEOPLE = { opponent: 'person' };

export function isBetweenPeople({ meta }: Replay): boolean {
  return meta?.opponent === BETWEEN_PEOPLE.opponent;
}

/** Follows one side from round to round. */
class MatchFollower {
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

export function versusObserver(
  game: GameOf<'versus'>,
  replay: VersusReplay,
  rivals: Opposition,
): Observer {
  const { state } = game;
  const isLink = isBetweenPeople(replay);
  const sides = (isLink ? [0, 1] : [0]).map((side) => new MatchFollower(game, side));
  const totalsOf = (side: number) => ({
    ...sides[side].totals,
    frames: game.frame,
    wins: [side, 1 - side].map((each) => state.sides[each].wins),
    timing: timingKind(replay),
  });
  const { opponent, pair } = rivals;
  return {
    course: undefined,
    gauges: dxGauges(state.sides[0].game),
    urgency: () => Math.max(...sides.map(({ sounds }) => sounds.urgency)) as Urgency,
    afterStep(cues): void {
      const heard: Cue[] = [];
      for (const side of sides) side.afterStep(heard);
      // What both do on one frame sounds once.
      for (const cue of heard) if (!cues.includes(cue)) cues.push(cue);
    },
    summary: () =>
      isLink
        ? { kind: 'link', ...totalsOf(0), side: 0, against: pair?.second?.name ?? null }
        : {
            kind: 'versus',
            ...totalsOf(0),
            opponent: typeof opponent === 'string' ? opponent : 'imitation',
            imitated: typeof opponent === 'string' ? null : opponent.imitated,
          },
    secondSummary: () => ({
      ...totalsOf(1),
      result: game.view().opponent.result ?? 'topout',
      level: state.sides[1].game.level,
      pieces: sides[1].moves.pieces,
      clears: [...sides[1].moves.clears],
      side: 1,
      against: pair?.firstName ?? null,
    }),
  };
}
