// What the engine can be compared with.

import type { Value } from '../lockstep/encodings.ts';
import type { Snapshot } from '../lockstep/fields.ts';
import type { SoloReplay } from '../lockstep/solo.ts';

/** What any side may show of a frame: a snapshot, or a trace line. */
export interface Shown {
  frame: number;
  [name: string]: Value | readonly Value[];
}

/** One implementation, in one game. */
export interface Side<State extends Shown = Snapshot> {
  /** The state after the last step. A snapshot never changes once it is handed out. */
  readonly snapshot: State;
  /** It may leave fields out, and is compared on those that it gives. */
  readonly partial?: boolean;
  step(buttons: number): void;
  /** A step is immediate. So a side that has to wait does it here, before each frame and the first. */
  fetch?(): Promise<void>;
  /** Fails if the side has more to show after a whole game. */
  expectEnd?(cause: string): Promise<void>;
  /** The last of what a program wrote to standard error. */
  readonly stderr?: string;
  /** Lets go of an emulator, a file or a program, even during a wait. */
  close?(): void;
}

/** An implementation that can play any number of games, each as a side. */
export interface Counterpart {
  /** What a report calls it. */
  readonly noun: 'ROM' | 'trace' | 'program';
  /** It shows no more than a trace's keys, and takes neither a saved state nor a handling. */
  readonly partial?: boolean;
  /** It has waits or pieces of its own, and so is compared piece by piece. */
  readonly resync?: boolean;
  open(replay: SoloReplay): Side<Shown>;
  /** The nearest buttons that it can be given, where that is not all of them. */
  deliverable?(buttons: number): number;
}
