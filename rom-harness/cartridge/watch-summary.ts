// The running summary of a comparison with a cartridge.

import { PUBLISHED } from '../gameboy/fields.ts';
import { hex } from '../gameboy/memory-map.ts';
import type { Published } from '../sides/cartridge-machine.ts';
import type { Happening } from './between-pieces.ts';
import type { Rivals } from './rivals.ts';
import type { CartridgeDivergence, Waiting, WatchEvent } from './watch-event.ts';

export interface DifferenceKind {
  /** In words, such as "when a piece locks". */
  kind: string;
  count: number;
  first: CartridgeDivergence;
}

export interface Skipped {
  name: string;
  reason: string;
  /** Absent for what is never compared. */
  frames?: number;
}

export interface WatchSummary {
  /** Since power-on. */
  videoFrames: number;
  /** Frames compared, those that diverged included. Those between pieces count once a spawn matches. */
  frames: number;
  /** Frames of a game that the ROM dropped. */
  lag: number;
  /** The other frames of a game, and how many of them for each reason. */
  uncompared: number;
  uncomparedReasons: Record<string, number>;
  /** Games seen to end. */
  games: number;
  divergences: number;
  /** In the order of their first appearance. */
  kinds: DifferenceKind[];
  skipped: Skipped[];
  /** The rules of which nothing that was compared says anything, by their ids. */
  readonly untried: string[];
  betweenPieces: readonly Happening[];
  /** The last `whyImplausible` that kept the engine from attaching. */
  implausibleMemory?: string;
}

const NEVER_COMPARED: readonly Skipped[] = [
  { name: 'each new preview', reason: 'taken from the ROM, since its generator is not known' },
  {
    name: 'all between a lock and a spawn',
    reason: 'only their two frames, and the state at the spawn',
  },
  {
    name: "the phase code and the internal score at a game's end",
    reason: 'the retail game has codes of its own, and overwrites the score to work out power',
  },
  { name: 'timers and power', reason: 'they have no published address' },
  { name: '$AF86 and $AF96', reason: "the gravity counter's and speed's encodings are not known" },
  { name: '$AC09', reason: 'the profile is no part of the rules' },
  {
    name: `unknown tiles from ${hex(PUBLISHED.board, 4)}`,
    reason: 'they all read as the block X',
  },
];

const UNCONFIRMED = 'between a lock and a spawn that differed, or was not seen';
const WHY_WAITING: Record<Exclude<Waiting, 'menus'>, string> = {
  divergence: 'after a divergence, until the next spawn',
  pause: 'after a press of Start, which may be a pause, until the next spawn',
  implausible: 'with a piece at whose spawn memory made no sense',
  unknown: 'with a piece that did not spawn afresh, or under a button held since the menus',
};

/** Names the rule that a divergence most likely comes from. */
export function kindOf({ fields, engine, rom }: CartridgeDivergence): string {
  const field = (name: keyof Published) => fields.find((each) => each.name === name);
  const phase = field('phase');
  if (phase) {
    if (engine.phase === 'over' || rom.phase === 'over') return 'when the game ends';
    return phase.previous === 'falling' ? 'when a piece locks' : 'when a piece spawns';
  }
  if (field('piece') || (field('x') ?? field('y') ?? field('rotation'))?.previous === null) {
    return 'what spawns, and where';
  }
  if (field('rotation') || (field('x') && field('y'))) return 'a turn or a kick';
  if (field('x')) return 'a shift';
  if (field('y')) return 'when a piece falls';
  if (field('board')) return 'the field';
  if (field('score') || field('shownScore') || field('softDrop')) return 'the score';
  if (field('next') || field('pieceCount')) return 'the preview';
  if (field('clock')) return 'the clock';
  return field('mode') || field('result') ? 'the mode or the result' : 'lines and levels';
}

export class SummaryKeeper {
  readonly summary: WatchSummary;
  /** Frames since the last lock. They stand as uncompared until a spawn or the end has matched. */
  #pending = 0;

  constructor(betweenPieces: readonly Happening[], rivals: Rivals) {
    this.summary = {
      videoFrames: 0,
      frames: 0,
      lag: 0,
      uncompared: 0,
      uncomparedReasons: {},
      games: 0,
      divergences: 0,
      kinds: [],
      skipped: [...NEVER_COMPARED],
      get untried() {
        return rivals.untriedRules;
      },
      betweenPieces,
    };
  }

  count(event: WatchEvent): void {
    const { summary } = this;
    summary.videoFrames++;
    if (event.kind === 'lag') summary.lag++;
    if (event.kind === 'over') summary.games++;
    if (event.kind === 'attached') this.#pending = 0;
    if (event.kind === 'between') {
      this.#pending++;
      this.#leaveOut(UNCONFIRMED, 1);
    }
    if (event.kind === 'waiting' && event.reason !== 'menus') {
      this.#leaveOut(WHY_WAITING[event.reason], 1);
    }
    if (event.kind === 'matched' || (event.kind === 'over' && event.matched)) {
      summary.frames += this.#pending + 1;
      if (this.#pending > 0) this.#leaveOut(UNCONFIRMED, -this.#pending);
      this.#pending = 0;
    }
    if (event.kind !== 'diverged') return;

    summary.frames++;
    summary.divergences++;
    const kind = kindOf(event.divergence);
    const known = summary.kinds.find((each) => each.kind === kind);
    if (known) known.count++;
    else summary.kinds.push({ kind, count: 1, first: event.divergence });
  }

  #leaveOut(reason: string, frames: number): void {
    const { uncomparedReasons: reasons } = this.summary;
    this.summary.uncompared += frames;
    reasons[reason] = (reasons[reason] ?? 0) + frames;
    if (reasons[reason] === 0) delete reasons[reason];
  }

  skip(name: string, reason: string): void {
    const { skipped } = this.summary;
    const known = skipped.find((each) => each.name === name && each.reason === reason);
    if (known) known.frames = (known.frames ?? 0) + 1;
    else skipped.push({ name, reason, frames: 1 });
  }
}
