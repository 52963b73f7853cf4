// Sources of buttons for made-up games. Each looks at the engine's state and gives one mask.

import { Button } from '../../src/engine/button.ts';
import { RULE_BUTTONS } from '../../src/engine/dx/controls.ts';
import { fits, ROWS } from '../../src/engine/dx/field.ts';
import type { DxState } from '../../src/engine/dx/state.ts';
import { step } from '../../src/engine/dx/step.ts';
import { ANTICLOCKWISE, CLOCKWISE } from '../../src/engine/rule-set.ts';
import { Random } from '../random.ts';
import { Stacker } from './stacker.ts';

export type Player = (game: DxState) => number;

const { Left, Right, Down, A, B } = Button;
export const MOVES: number = Left | Right | A | B;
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

function repeater(cycle: readonly number[]): Player {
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
export function climber(random: Random): Player {
  const wall = random.pick([Left, Right]);
  const turn = random.pick([A, B]);
  const toTheWall = [turn, wall, random.pick([0, turn]), wall, 0, wall, 0, wall, 0, wall, 0];
  let climb: Player | undefined;
  return (game) => {
    if (toTheWall.length > 0) return toTheWall.shift() as number;
    if (game.y >= 4 || game.resting) climb ??= repeater(bestClimb(game, wall));
    return climb ? climb(game) : Down;
  };
}

/** Drops to the stack first and moves there, where turns are cramped. */
function wriggler(random: Random): Player {
  const wriggle = masher(random.uint32(), MOVES, 2);
  let landed = false;
  return (game) => {
    landed ||= game.resting;
    return landed ? wriggle() : Down;
  };
}

/** Wanders down the field, and asks for a turn whenever the plain one is blocked. */
function kicker(random: Random): Player {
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
type Mood = (random: Random) => Player;

const MOODS: readonly Mood[] = [
  wriggler,
  kicker,
  kicker,
  climber,
  (random) => masher(random.uint32(), MOVES, 2),
  (random) => masher(random.uint32(), EVERY_BUTTON, 3),
  (random) => masher(random.uint32(), RULE_BUTTONS, 20),
  (random) => repeater([random.pick([0, Left, Right, Left | Right | Down])]),
];

/** Presses Down anew whenever a lock has disarmed it. */
export const dropper: Player = (game) => (game.held & Down && !game.armed ? 0 : Down);

/**
 * Stacks soundly, but plays a share of its pieces in some other mood. A mood soon passes, since
 * frames in which nothing locks find the least.
 */
export function moodyPlayer(random: Random, share: number): Player {
  const stacker = new Stacker({ tetrises: random.chance(0.6), softDrop: true });
  const framesAMood = random.pick([12, 30, 30, 70, 300]);
  let mood: Player | undefined;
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
    if (!mood) return stacker.buttons(game);
    stacker.forget();
    return framesLeft-- > 0 ? mood(game) : dropper(game);
  };
}
