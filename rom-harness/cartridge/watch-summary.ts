// What a watch over a cartridge tells of each video frame, and the sum of it all.

import type { Tuning } from '../../src/engine/dx/handling.ts';
import type { DxSavedState } from '../../src/engine/dx/save.ts';
import type { Divergence } from '../compare/comparison.ts';
import { emptyTally, type Tally } from '../compare/tally.ts';
import { PUBLISHED } from '../gameboy/fields.ts';
import { hex } from '../gameboy/memory-map.ts';
import type { Published } from '../sides/cartridge-machine.ts';
import type { CartridgeSide } from '../sides/cartridge-side.ts';
import { Rivals } from './rivals.ts';

/** Its `frame` counts video frames from power-on. */
export interface CartridgeDivergence extends Omit<Divergence, 'engine' | 'rom'> {
  engine: Published;
  rom: Published;
  /** Single changes under which the engine would have done as the ROM did, such as `dropAnew: no`. */
  fits: string[];
  /** The engine at the last spawn that both sides had, and the buttons up to this frame. */
  fromSpawn: { state: DxSavedState; inputs: string };
}

/** Why nothing is being compared. All but the first end at the next spawn. */
export type Waiting = 'menus' | 'divergence' | 'pause' | 'implausible' | 'unknown';

export type WatchEvent =
  | { kind: 'waiting'; reason: Waiting }
  /** A piece has spawned, and the engine has taken the ROM's state. */
  | { kind: 'attached' }
  | { kind: 'matched' }
  /** After a lock. The next spawn, or the game's end, will tell whether this frame matched. */
  | { kind: 'between' }
  /** The ROM dropped this frame of a game. */
  | { kind: 'lag' }
  | { kind: 'diverged'; divergence: CartridgeDivergence }
  /** Told once a game. `matched` is whether the engine followed it to this end. */
  | { kind: 'over'; matched: boolean };

export interface DifferenceKind {
  /** In words, such as "when a piece locks". */
  kind: string;
  count: number;
  first: CartridgeDivergence;
}

interface Skipped {
  name: string;
  reason: string;
  /** Absent for what is never compared. */
  frames?: number;
}

/** No player can see a cartridge's phase codes or time its counters, so this is no divergence. */
interface Happening {
  /** Such as "phase $04" or "score changes". */
  event: string;
  /** Whether the lock made full rows. */
  clear: boolean;
  /** Frames after the lock's own. */
  earliest: number;
  latest: number;
  count: number;
}

const COUNTERS = ['score', 'shownScore', 'lines', 'cappedLines', 'level', 'board'] as const;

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
function kindOf({ fields, engine, rom }: CartridgeDivergence): string {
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

export class WatchSummary {
  /** Since power-on. */
  videoFrames = 0;
  /** Frames compared, those that diverged included. Those between pieces count once a spawn matches. */
  frames = 0;
  /** Frames of a game that the ROM dropped. */
  lag = 0;
  /** The other frames of a game, and how many of them for each reason. */
  uncompared = 0;
  readonly uncomparedReasons: Record<string, number> = {};
  /** Games seen to end. */
  games = 0;
  divergences = 0;
  /** These two are in the order of their first appearance. */
  readonly kinds: DifferenceKind[] = [];
  readonly betweenPieces: Happening[] = [];
  readonly skipped: Skipped[] = [...NEVER_COMPARED];
  /** The last `whyImplausible` that kept the engine from attaching. */
  implausibleMemory?: string;
  /** The mechanics that were reached, and those to which each divergence may be laid. */
  readonly tally: Tally = emptyTally();
  readonly suspects: string[][] = [];
  readonly rivals: Rivals;
  /** Frames since the last lock. They stand as uncompared until a spawn or the end has matched. */
  #pending = 0;
  #wait = { clear: false, phaseCode: -1 };

  constructor(tuning: Tuning) {
    this.rivals = new Rivals(tuning);
  }

  /** The rules of which nothing that was compared says anything, by their ids. */
  get untried(): string[] {
    return [...new Set(this.rivals.untried.map(({ rule }) => rule))];
  }

  count(event: WatchEvent): void {
    this.videoFrames++;
    if (event.kind === 'lag') this.lag++;
    if (event.kind === 'over') this.games++;
    if (event.kind === 'attached') this.#pending = 0;
    if (event.kind === 'between') {
      this.#pending++;
      this.#leaveOut(UNCONFIRMED, 1);
    }
    if (event.kind === 'waiting' && event.reason !== 'menus') {
      this.#leaveOut(WHY_WAITING[event.reason], 1);
    }
    if (event.kind === 'matched' || (event.kind === 'over' && event.matched)) {
      this.frames += this.#pending + 1;
      if (this.#pending > 0) this.#leaveOut(UNCONFIRMED, -this.#pending);
      this.#pending = 0;
    }
    if (event.kind !== 'diverged') return;

    this.frames++;
    this.divergences++;
    const kind = kindOf(event.divergence);
    const known = this.kinds.find((each) => each.kind === kind);
    if (known) known.count++;
    else this.kinds.push({ kind, count: 1, first: event.divergence });
  }

  #leaveOut(reason: string, frames: number): void {
    const reasons = this.uncomparedReasons;
    this.uncompared += frames;
    reasons[reason] = (reasons[reason] ?? 0) + frames;
    if (reasons[reason] === 0) delete reasons[reason];
  }

  readonly skip = (name: string, reason: string): void => {
    const known = this.skipped.find((each) => each.name === name && each.reason === reason);
    if (known) known.frames = (known.frames ?? 0) + 1;
    else this.skipped.push({ name, reason, frames: 1 });
  };

  /** Takes each frame from a lock's to the spawn's, before it is counted. */
  observeWait({ before, now, phaseCode }: CartridgeSide, isClearing: boolean): void {
    if (this.#pending === 0) this.#wait = { clear: isClearing, phaseCode: -1 };
    const [{ clear }, frame] = [this.#wait, this.#pending];
    const events = COUNTERS.flatMap((name) =>
      now[name] === before[name] ? [] : `${name} changes`,
    );
    if (phaseCode !== this.#wait.phaseCode) events.unshift(`phase ${hex(phaseCode)}`);
    this.#wait.phaseCode = phaseCode;
    for (const event of events) {
      const known = this.betweenPieces.find((each) => each.event === event && each.clear === clear);
      if (known) {
        known.earliest = Math.min(known.earliest, frame);
        known.latest = Math.max(known.latest, frame);
        known.count++;
      } else this.betweenPieces.push({ event, clear, earliest: frame, latest: frame, count: 1 });
    }
  }
}
