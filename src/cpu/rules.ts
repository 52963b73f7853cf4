import type { PieceLetter } from '../engine/game.ts';
import type { RuleSet } from '../engine/rule-set.ts';
import type { PieceState } from '../engine/search-rules.ts';
import type { Shape } from './shapes.ts';
import { makeShapes } from './shapes.ts';
import type { Stack } from './stack.ts';

export interface Playing extends PieceState {
  frame: number;
  timer: number;
  next: number;
}

export interface Geometry {
  /** Rows of the field, with the hidden one. */
  rows: number;
  /** By piece id, and then by rotation. */
  shapes: readonly (readonly Shape[])[];
  spawns: readonly { x: number; y: number; rotation: number }[];
}

export function geometryOf({ rows, pieceLetters, shape, spawn }: RuleSet): Geometry {
  const pieces = [...pieceLetters] as PieceLetter[];
  const shapes = pieces.map((piece) => makeShapes((rotation) => shape(piece, rotation)));
  return { rows, shapes, spawns: pieces.map(spawn) };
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
