// Splits, which are worked out from a game's frames and so need nothing stored but its replay.

import { type AnyGame, startGame } from '../../../engine/index.ts';
import { playInputs } from '../../../input/play.ts';
import type { Replay } from '../../../replay/replay.ts';
import type { Course } from '../kinds/observer.ts';
import { Session } from '../play/session.ts';

export interface Split {
  label: string;
  /** `unfinished` is the part that the game ended in, and `ahead` one that is still to come. */
  state: 'done' | 'unfinished' | 'ahead';
  own?: string;
  best?: string;
  /** Own less best, with its sign. */
  gap?: string;
  isBetter?: boolean;
}

/** One game's way along its course. */
export class Splits {
  readonly #course: Course;
  readonly #start: number;
  /** The figure on first reaching each distance, from `#start` on. */
  readonly #figures: number[] = [];
  #latest = 0;

  private constructor(course: Course, game: AnyGame) {
    this.#course = course;
    this.#start = Math.min(course.distance(game), course.end);
  }

  /** The splits at a replay's end, if its kind of game has any. */
  static of(replay: Replay): Splits | undefined {
    const { course } = new Session(replay).observer;
    if (!course) return undefined;
    const game = startGame(replay);
    const splits = new Splits(course, game);
    for (const _ of playInputs(game, replay)) splits.afterStep(game);
    return splits;
  }

  get title(): string {
    return this.#course.title;
  }

  get #reached(): number {
    return this.#start + this.#figures.length - 1;
  }

  /** Tells whether the game has just passed a mark. */
  afterStep(game: AnyGame): boolean {
    const { distance, figure, every, end } = this.#course;
    const before = this.#reached;
    this.#latest = figure(game);
    while (this.#reached < Math.min(distance(game), end)) this.#figures.push(this.#latest);
    const now = this.#reached;
    return now > before && (now === end || Math.floor(now / every) > Math.floor(before / every));
  }

  #between(from: number, to: number, figure = this.#figures[to - this.#start]): number | undefined {
    const base = this.#course.laps ? this.#figures[from - this.#start] : 0;
    return base === undefined || figure === undefined ? undefined : figure - base;
  }

  /** A game stays at a distance for a while. Of its figures there, the one that is nearest to another's. */
  #nearest(from: number, distance: number, other = 0): number | undefined {
    const arrival = this.#between(from, distance);
    const departure =
      this.#between(from, distance + 1) ?? this.#between(from, distance, this.#latest);
    if (arrival === undefined || departure === undefined) return undefined;
    return Math.max(arrival, Math.min(other, departure));
  }

  /** Up to the part that is being played, or in which the game has ended. */
  rows(best: Splits | undefined, isOver: boolean): Split[] {
    const { every, end, laps, label, text, lessIsBetter } = this.#course;
    const rows: Split[] = [];
    for (let from = this.#start; from < end && from <= this.#reached; ) {
      const mark = Math.min(from - (from % every) + every, end);
      const state = mark <= this.#reached ? 'done' : isOver ? 'unfinished' : 'ahead';
      const isCut = state === 'unfinished';
      const to = isCut ? this.#reached : mark;
      const own = this.#between(from, to, isCut ? this.#latest : undefined);
      let theirs: number | undefined;
      // Totals can be compared only between games that began at the same distance.
      if (best && (laps || best.#start === this.#start))
        theirs = isCut ? best.#nearest(from, to, own) : best.#between(from, to);
      const row: Split = { label: label(from, to), state };
      if (own !== undefined) row.own = text(own);
      if (theirs !== undefined) row.best = text(theirs);
      if (own !== undefined && theirs !== undefined) {
        const gap = own - theirs;
        // A gap of under a minute needs no minutes.
        row.gap = '−±+'[Math.sign(gap) + 1] + text(Math.abs(gap)).replace(/^00:0?|^0(?=\d:)/, '');
        if (gap !== 0) row.isBetter = gap < 0 === lessIsBetter;
      }
      rows.push(row);
      from = mark;
    }
    return rows;
  }
}
