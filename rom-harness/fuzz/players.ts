// Sources of buttons for made-up games. Each looks at the engine's state and gives one mask.

import { Button } from '../../src/engine/button.ts';
import { copyList } from '../../src/engine/copy.ts';
import { RULE_BUTTONS } from '../../src/engine/dx/controls.ts';
import {
  columnHeight,
  type Field,
  fits,
  isBlocked,
  ROWS,
  writePiece,
} from '../../src/engine/dx/field.ts';
import type { DxState } from '../../src/engine/dx/state.ts';
import { step } from '../../src/engine/dx/step.ts';
import { ANTICLOCKWISE, CLOCKWISE, COLUMNS } from '../../src/engine/rule-set.ts';
import { Random } from '../random.ts';

export type FuzzPlayer = (game: DxState) => number;

const { Left, Right, Down, A, B } = Button;
export const STEERING: number = Left | Right | A | B;
export const EVERY_BUTTON = 0x1ff;

/** Holds random sets of the allowed buttons, each for up to so many frames. */
export function masher(seed: number, allowed: number, longest: number): () => number {
  const random = new Random(seed);
  let buttons = 0;
  let left = 0;
  return () => {
    if (left === 0) [buttons, left] = [random.uint32() & allowed, random.between(1, longest)];
    left--;
    return buttons;
  };
}

function repeater(cycle: readonly number[]): FuzzPlayer {
  let frame = 0;
  return () => cycle[frame++ % cycle.length];
}

/** Of the ways to tap towards a wall between opposite turns, the one that gets highest from here. */
function bestClimb(game: DxState, wall: number): number[] {
  const cycles = [
    [A, B],
    [B, A],
  ].flatMap(([turn, back]) => [
    [turn, back | wall],
    [turn, wall, back, 0],
    [turn, wall, back, wall],
  ]);
  const rows = cycles.map((cycle) => {
    const trial = game.clone();
    for (let frame = 0; frame < 12; frame++) step(trial, cycle[frame % cycle.length]);
    return trial.phase === 'falling' ? trial.y : ROWS;
  });
  return cycles[rows.indexOf(Math.min(...rows))];
}

/** Goes to a wall and down it, then climbs it, or at least keeps the piece from locking. */
export function climber(random: Random): FuzzPlayer {
  const wall = random.pick([Left, Right]);
  const turn = random.pick([A, B]);
  const toTheWall = [turn, wall, random.pick([0, turn]), wall, 0, wall, 0, wall, 0, wall, 0];
  let climb: FuzzPlayer | undefined;
  return (game) => {
    if (toTheWall.length > 0) return toTheWall.shift() as number;
    if (game.y >= 4 || game.resting) climb ??= repeater(bestClimb(game, wall));
    return climb ? climb(game) : Down;
  };
}

/** Drops to the stack first and moves there, where turns are cramped. */
function wriggler(random: Random): FuzzPlayer {
  const wriggle = masher(random.uint32(), STEERING, 2);
  let landed = false;
  return (game) => {
    landed ||= game.resting;
    return landed ? wriggle() : Down;
  };
}

/** Wanders down the field, and asks for a turn whenever the plain one is blocked. */
function kicker(random: Random): FuzzPlayer {
  const wander = masher(random.uint32(), Left | Right | Down, 2);
  return (game) => {
    const { field, piece, x, y, rotation } = game;
    const [button, turn] = random.chance(0.5) ? [A, CLOCKWISE] : [B, ANTICLOCKWISE];
    const blocked = !fits(field, piece, x, y, (rotation + turn) & 3);
    if (blocked || random.chance(0.1)) return button & ~game.held;
    return wander() & (game.resting ? ~Down : EVERY_BUTTON);
  };
}

/** A way to play one piece, and the entry that follows it. */
type Mood = (random: Random) => FuzzPlayer;

const MOODS: readonly Mood[] = [
  wriggler,
  kicker,
  kicker,
  climber,
  (random) => masher(random.uint32(), STEERING, 2),
  (random) => masher(random.uint32(), EVERY_BUTTON, 3),
  (random) => masher(random.uint32(), RULE_BUTTONS, 20),
  (random) => repeater([random.pick([0, Left, Right, Left | Right | Down])]),
];

/** Presses Down anew whenever a lock has disarmed it. */
export const dropper: FuzzPlayer = (game) => (game.held & Down && !game.armed ? 0 : Down);

/**
 * Stacks soundly, but plays a share of its pieces in some other mood. A mood soon passes, since
 * frames in which nothing locks find the least.
 */
export function moodyPlayer(random: Random, share: number): FuzzPlayer {
  const stacker = stackingPlayer({ tetrises: random.chance(0.6), softDrop: true });
  const framesAMood = random.pick([12, 30, 30, 70, 300]);
  let mood: FuzzPlayer | undefined;
  let framesLeft = 0;
  let wasFalling = false;
  let first = true;
  return (game) => {
    const falling = game.phase === 'falling';
    if (falling && !wasFalling) {
      mood = random.chance(share) ? random.pick(MOODS)(random) : undefined;
      // A piece that the set-up placed is there to be turned or locked on the spot.
      if (first && random.chance(0.8))
        mood = game.resting && random.chance(0.6) ? dropper : kicker(random);
      framesLeft = framesAMood;
    }
    first = false;
    wasFalling = falling;
    if (!mood) return stacker(game);
    return framesLeft-- > 0 ? mood(game) : dropper(game);
  };
}

export interface StackerStyle {
  /** Keeps the right column open for Tetrises while the stack is low. */
  tetrises: boolean;
  /** Holds Down once the piece is over its place. */
  softDrop: boolean;
}

/** Higher is better: low, flat and without holes. */
function rate(field: Field, cleared: number, keepWell: boolean): number {
  let score = keepWell && cleared < 4 ? -4 * cleared : 8 * cleared;
  let left = columnHeight(field, 0);
  for (let x = 0; x < COLUMNS; x++) {
    const height = columnHeight(field, x);
    const isWell = keepWell && x === COLUMNS - 1;
    for (let y = ROWS - height; y < ROWS; y++) if (!isBlocked(field, x, y)) score -= 7;
    score -= isWell ? 2 * (height - cleared) : 0.5 * height + Math.abs(height - left);
    left = height;
  }
  return score;
}

type Target = Pick<DxState, 'x' | 'rotation'>;

function bestTarget(game: DxState, tetrises: boolean): Target {
  const { field, piece } = game;
  const tallest = Math.max(...Array.from({ length: COLUMNS }, (_, x) => columnHeight(field, x)));
  const keepWell = tetrises && tallest < 9;
  const trial = field.slice();
  let best = { x: game.x, rotation: game.rotation, score: -Infinity };
  for (let rotation = 0; rotation < 4; rotation++) {
    for (let x = -2; x < COLUMNS - 1; x++) {
      let { y } = game;
      if (!fits(field, piece, x, y, rotation)) continue;
      while (fits(field, piece, x, y + 1, rotation)) y++;
      copyList(field, trial);
      const cleared = writePiece(trial, piece, x, y, rotation);
      const score = rate(trial, cleared, keepWell) + 0.2 * y;
      if (score > best.score) best = { x, rotation, score };
    }
  }
  return best;
}

/**
 * A cheap player for test games. It drops each piece straight down where a simple score likes it
 * best, so that games really stack and clear. It is no opponent: it taps 30 times a second.
 */
export function stackingPlayer({ tetrises, softDrop }: StackerStyle): FuzzPlayer {
  let target: Target | undefined;
  return (game) => {
    if (game.phase !== 'falling') {
      target = undefined;
      return 0;
    }
    target ??= bestTarget(game, tetrises);
    const turns = (target.rotation - game.rotation) & 3;
    const shifts = target.x - game.x;
    if (turns === 0 && shifts === 0) return softDrop ? Down : 0;
    // A tap needs a frame with the button up.
    if (game.held !== 0) return 0;
    return [0, A, A, B][turns] | (shifts < 0 ? Left : 0) | (shifts > 0 ? Right : 0);
  };
}
