// The one adapter between a rule set and all that searches it: the computer players, the exact
// search for placements, and the players that probe a cartridge.

import { Button } from '../engine/button.ts';
import { copyList } from '../engine/copy.ts';
import type { PieceLetter } from '../engine/game.ts';
import type { RuleSet } from '../engine/rule-set.ts';
import { makeShapes, type Shape, type Stack } from './stack.ts';

export const SIDEWAYS = Button.Left | Button.Right;

/** A piece's box in the field. */
export interface Position {
  x: number;
  y: number;
  rotation: number;
}

/** What the states of the solo rule sets have in common. */
export interface Playing extends Position {
  readonly field: number[];
  frame: number;
  phase: string;
  timer: number;
  piece: number;
  next: number;
  held: number;
  /** All that decides how the piece moves, but for the field. */
  copyCounters(other: this): void;
}

/** The counters and the field, but neither the settings nor the pieces to come. */
export function copyState<State extends Playing>(from: State, to: State): void {
  to.copyCounters(from);
  copyList(from.field, to.field);
}

export interface Geometry {
  /** Rows of the field, with the hidden one. */
  rows: number;
  /** By piece id, and then by rotation. */
  shapes: readonly (readonly Shape[])[];
  spawns: readonly Position[];
}

export function geometryOf({ rows, pieceLetters, shape, spawn }: RuleSet): Geometry {
  const pieces = [...pieceLetters] as PieceLetter[];
  const shapes = pieces.map((piece) => makeShapes((rotation) => shape(piece, rotation)));
  return { rows, shapes, spawns: pieces.map(spawn) };
}

/** A pose is a position as one number below this. Its top bit is the rule set's own. */
export const POSES = 1 << 12;
export const POSE_FLAG = POSES >> 1;
/** No box is further than this above or left of the field. */
const MARGIN = 4;

export function packPose(x: number, y: number, rotation: number): number {
  return ((y + MARGIN) << 6) | ((x + MARGIN) << 2) | rotation;
}

export function unpackPose(pose: number, into: Position): void {
  into.x = ((pose >> 2) & 15) - MARGIN;
  into.y = ((pose >> 6) & 31) - MARGIN;
  into.rotation = pose & 3;
}

/** A spot is the four cells that a piece covers, as one number below `POSE_FLAG`. */
export function spotOf({ left, low, outline }: Shape, x: number, y: number): number {
  return packPose(x + left, y + low, outline);
}

/** Searchers try their moves on scratch states, which have no way to the real game's randomizer. */
export interface Rules<State extends Playing> extends Geometry {
  step(state: State, buttons: number): void;
  /** A state with the game's settings and this field, a randomizer of its own, and no time limit. */
  scratch(game: State, field: number[]): State;
  readStack(state: State, stack: Stack): void;

  /** Both turns, both shifts and a fall of one row, in that order. A frame is made of these. */
  motions: readonly { button: number; make(state: State): void }[];
  /** All that decides where those take the piece. Rotations that behave alike are one pose. */
  poseOf(state: State): number;
  setPose(state: State, pose: number): void;

  /** What to hold to bring a piece to rest without locking it. */
  sinkButtons: number;
  /** Rows a frame, left alone and with Down held. */
  fallSpeed(state: State): number;
  dropSpeed(state: State): number;
}
