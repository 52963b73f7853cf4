// The engine as a side, and what it can be compared with.

import { type DxSetup, startState } from '../../src/engine/dx/setup.ts';
import type { DxState } from '../../src/engine/dx/state.ts';
import { step } from '../../src/engine/dx/step.ts';
import { RULE_SETS, type SoloGame } from '../../src/engine/index.ts';
import { InputError } from '../../src/engine/input-error.ts';
import { type DxReplay, isSoloDx, type Replay, type SoloReplay } from '../../src/replay/replay.ts';
import type { Snapshot, Value } from '../gameboy/fields.ts';
import { snapshotsOf } from '../gameboy/snapshot.ts';

/** What any side may show of a frame: a snapshot, or a trace line. */
export interface FrameState {
  frame: number;
  [name: string]: Value | readonly Value[];
}

/** One implementation, in one game. */
export interface Side<State extends FrameState = Snapshot> {
  /** The state after the last step. A snapshot never changes once it is handed out. */
  readonly snapshot: State;
  /** It may leave fields out, and is compared on those that it gives. */
  readonly partial?: boolean;
  step(buttons: number): void;
  /** A step is immediate. So a side that has to wait does it here, before each frame and the first. */
  fetch?(): Promise<void>;
  /** Fails if the side has more to show after a whole game. */
  expectEnd?(cause: string): Promise<void>;
  /** Its lines may end here, though the inputs do not. */
  readonly mayBeOver?: boolean;
  /** The last of what a program wrote to standard error. */
  readonly stderr?: string;
  /** Lets go of an emulator, a file or a program, even during a wait. */
  close?(): void;
}

export class EngineSide implements Side {
  snapshot: Snapshot;
  readonly game: DxState;
  readonly #read: () => Snapshot;

  constructor(setup: DxSetup) {
    this.game = startState(setup);
    this.#read = snapshotsOf(this.game);
    this.snapshot = this.#read();
  }

  step(buttons: number): void {
    step(this.game, buttons);
    this.snapshot = this.#read();
  }
}

/** A side that deals its own pieces, so that the engine has to follow it from one of its spawns. */
export interface Leader<Game extends SoloGame = SoloGame> extends Side<FrameState> {
  /** What its last step was. After one that `brokeOff`, such as a pause, its piece is lost track of. */
  readonly move: 'played' | 'spawned' | 'dropped' | 'brokeOff';
  /** Set where its waits between pieces must be the engine's. Otherwise they are its own. */
  readonly longestWait?: number;
  /** The engine's game, if this side begins as that does. */
  readonly opening?: Game;
  /** The engine in its state at the spawn that it shows, or a frame before, if that can be known. */
  gameAtSpawn(): Game | undefined;
  /** Plays its last step on that game, and lends it what the engine cannot work out. */
  play(game: Game): void;
  /** What it would show in that game's state, of the fields that it can be held to. */
  viewOf(game: Game): Partial<FrameState>;
}

/** A build of the test ROM, and how to run it. */
export interface RomChoice {
  rom: Uint8Array;
  emulator?: string;
  screen?: boolean;
}

/** An implementation that can play any number of games, each as a side. */
export interface Counterpart {
  /** What a report calls it. */
  readonly noun: 'ROM' | 'trace' | 'program';
  /** Set for the test ROM: plain data, from which a worker can make the same. */
  readonly choice?: RomChoice;
  /** What a ROM runs in. */
  readonly emulator?: { id: string; name: string };
  /** It shows no more than a trace's keys, and takes neither a saved state nor a handling. */
  readonly partial?: boolean;
  /** It has waits or pieces of its own, and so each side is a `Leader`. */
  readonly resync?: boolean;
  open(replay: SoloReplay): Side<FrameState>;
  /** The nearest buttons that it can be given, where that is not all of them. */
  deliverable?(buttons: number): number;
}

/** Refuses a match, which no other side can be compared on. */
export function solo(replay: Replay): SoloReplay {
  if (replay.mode !== 'versus') return replay;
  throw new InputError('only games for one player can be compared, and this is a versus replay');
}

/** Refuses a replay that the test ROM has no rules for. */
export function soloDx(replay: Replay): DxReplay {
  if (isSoloDx(replay)) return replay;
  const kind = replay.rules === 'dx' ? 'versus' : RULE_SETS[replay.rules].name;
  throw new InputError(`the test ROM covers DX only, for one player, and this is a ${kind} replay`);
}
