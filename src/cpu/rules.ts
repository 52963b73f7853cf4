import type { Shape } from './shapes.ts';
import type { Stack } from './stack.ts';

/** What the states of both rule sets have in common. */
export interface Playing {
  field: number[];
  frame: number;
  phase: string;
  timer: number;
  piece: number;
  x: number;
  y: number;
  rotation: number;
  next: number;
  held: number;
  /** All that decides how the piece moves, but for the field. */
  copyCounters(other: this): void;
}

export interface Geometry {
  /** Rows of the field, with the hidden one. */
  rows: number;
  /** By piece id, and then by rotation. */
  shapes: readonly (readonly Shape[])[];
  spawns: readonly { x: number; y: number; rotation: number }[];
}

/**
 * What the computer needs to know of a rule set. It tries its moves with the engine's own `step`,
 * on scratch states that have no way to the real game's randomizer.
 */
export interface Rules<State extends Playing> extends Geometry {
  /** What to hold to bring a piece to rest without locking it. */
  sinkButtons: number;
  step(state: State, buttons: number): void;
  /** A state with the game's settings and this field, and a randomizer of its own. */
  scratch(game: State, field: number[]): State;
  readStack(state: State, stack: Stack): void;
  /** Rows a frame, left alone and with Down held. */
  fallSpeed(state: State): number;
  dropSpeed(state: State): number;
}
