import type { DxPhase, DxState } from '../dx/state.ts';
import { nextGeneratorState, scramble } from '../generator.ts';

export const ROUNDS_TO_WIN = 3;

/** So many rows of garbage top any field out, so no more are kept. */
export const MAX_PENDING = 20;

/** `roundOver` lasts one frame, and shows the fields as the round left them. */
export type VersusPhase = DxPhase | 'roundOver';

/** One player of a match. */
export interface Contestant {
  /** This round's Marathon. */
  game: DxState;
  wins: number;
  /** How many rows wait to rise, and the hole of each, oldest first. */
  pending: number;
  holes: Uint8Array;
}

export function createContestant(game: DxState): Contestant {
  return { game, wins: 0, pending: 0, holes: new Uint8Array(MAX_PENDING) };
}

/** All that a match holds. Side 0 takes a replay's `inputs`, and side 1 `opponent.inputs`. */
export class VersusState {
  readonly sides: readonly Contestant[];
  /** The level at which each round starts. */
  level: number;
  /** The generator of holes and seeds, as a signed 32-bit integer. */
  generator: number;
  frame = 0;
  round = 1;
  roundOver = false;

  constructor(sides: readonly Contestant[], level: number, generator: number) {
    this.sides = sides;
    this.level = level;
    this.generator = generator | 0;
  }

  get phase(): VersusPhase {
    if (!this.roundOver) return this.sides[0].game.phase;
    return Math.max(this.sides[0].wins, this.sides[1].wins) < ROUNDS_TO_WIN ? 'roundOver' : 'over';
  }

  copyFrom(other: VersusState): void {
    this.level = other.level;
    this.generator = other.generator;
    this.frame = other.frame;
    this.round = other.round;
    this.roundOver = other.roundOver;
    for (let index = 0; index < this.sides.length; index++) {
      const side = this.sides[index];
      const { game, wins, pending, holes } = other.sides[index];
      side.game.copyFrom(game);
      side.wins = wins;
      side.pending = pending;
      side.holes.set(holes);
    }
  }

  clone(): VersusState {
    const copy = new VersusState(
      this.sides.map(({ game }) => createContestant(game.clone())),
      0,
      0,
    );
    copy.copyFrom(this);
    return copy;
  }
}

/**
 * The match's next number, as a signed 32-bit integer. It is scrambled because the randomizer runs
 * on the same sequence: a round seeded straight from it would deal the last round's pieces again.
 */
export function drawNumber(match: { generator: number }): number {
  match.generator = nextGeneratorState(match.generator);
  return scramble(match.generator);
}
