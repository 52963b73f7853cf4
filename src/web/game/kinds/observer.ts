// What the page hears, shows and records of a running game. Each kind's folder has its own part.

import { listenTo, rowsCleared, type StepEvent, type Teller } from '../../../engine/events.ts';
import type { AnyGame } from '../../../engine/index.ts';
import type { LinkRecord, SoloRecord, TgmRecord, VersusRecord } from '../../../profiles/records.ts';
import type { Opponent, Pair } from '../../../profiles/suspended.ts';
import type { Cue } from '../../shared/sound/effects.ts';
import type { Urgency } from '../../shared/sound/music.ts';

type Shared = 'id' | 'date' | 'result' | 'startLevel' | 'level' | 'pieces' | 'clears';

export interface Opposition {
  opponent: Opponent;
  pair?: Pair;
}

export type Gauge = [frames: number, of: number];
/** The two timers that a player feels and cannot see. */
export type Gauges = { charge: Gauge; lock: Gauge };

/** A mode as a way with marks along it, and a figure that is read at each. */
export interface Course<Game = AnyGame> {
  title: string;
  every: number;
  end: number;
  distance(game: Game): number;
  figure(game: Game): number;
  /** Whether a split counts from the mark before, and not from the start. */
  laps?: boolean;
  label(from: number, to: number): string;
  text(figure: number): string;
  lessIsBetter: boolean;
}

export interface Observer {
  /** What its splits are read along, in a mode that has any. */
  course: Course | undefined;
  /** Call it after every frame, for as long as they are shown. */
  gauges(): Gauges;
  /** Adds what has happened on this frame to the cues. */
  afterStep(cues: Cue[]): void;
  /** How the music should sound now, where it follows the stack. */
  urgency?(): Urgency;
  /** The part of the game's record that belongs to its kind. */
  summary():
    | Omit<SoloRecord, Shared>
    | Omit<VersusRecord, Shared>
    | Omit<LinkRecord, Shared>
    | Omit<TgmRecord, Shared>;
  /** Between two people, all in which the second player's record differs from the first's. */
  secondSummary?(): Partial<LinkRecord>;
}

/** Listens to one player's pieces, and counts what the rules do not. */
export class MoveCounter {
  pieces = 0;
  /** Singles, doubles, triples and Tetrises, across all rounds. */
  readonly clears: number[] = [0, 0, 0, 0];
  readonly #heard: () => StepEvent[];

  constructor(side: Teller) {
    this.#heard = listenTo(side);
  }

  afterStep(cues: Cue[]): void {
    const events = this.#heard();
    if (events.includes('turn') || events.includes('kick')) cues.push('turn');
    else if (events.includes('shift')) cues.push('shift');
    if (!events.includes('lock')) return;
    this.pieces++;
    cues.push('lock');
    const rows = rowsCleared(events);
    if (rows === 0) return;
    this.clears[rows - 1]++;
    cues.push(rows === 4 ? 'tetris' : 'clear');
  }
}
