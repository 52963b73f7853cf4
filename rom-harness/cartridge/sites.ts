// Where a piece can go and where it would kick, and how to stack so that a rare kick becomes
// possible. Several kicks need a roof over the piece, which ordinary play never builds.

import { DX_RULES } from '../../src/cpu/dx/rules.ts';
import { SURVIVE } from '../../src/cpu/dx/weights.ts';
import { stackCost } from '../../src/cpu/judge.ts';
import { type Position, packPose, unpackPose } from '../../src/cpu/rules.ts';
import { Stack } from '../../src/cpu/stack.ts';
import { blockedRows, ROWS, removeFullRows, writePiece } from '../../src/engine/dx/field.ts';
import { KICK_REACH, type KickTurn, kickIndex } from '../../src/engine/dx/kicks.ts';
import { bringIn } from '../../src/engine/dx/movement.ts';
import type { DxState } from '../../src/engine/dx/state.ts';
import { COLUMNS } from '../../src/engine/rule-set.ts';
import { NO_SPOT, PoseMap } from '../../src/search/poses.ts';

/** How many of the best stacks with a site are searched for a way to it. */
const MOST_STACKS_SEARCHED = 40;

const map = new PoseMap(DX_RULES);
const stack = new Stack();

/** A pose that a piece can reach, as the last move of a shortest way there. */
export interface Reached extends Position {
  button: number;
  from?: Reached;
  /** As in `PoseMap.spotAt`. */
  spot: number;
}

/** By pose, nearest first, if time were no object. */
export function reachable(game: DxState): Map<number, Reached> {
  const start = DX_RULES.poseOf(game);
  map.draw(game.clone(), [start]);
  const found = new Map<number, Reached>();
  const add = (at: number, button: number, from?: Reached): void => {
    const reached = { x: 0, y: 0, rotation: 0, button, from, spot: map.spotAt(at) };
    unpackPose(at, reached);
    found.set(at, reached);
  };
  add(start, 0);
  for (const [at, from] of found) {
    for (const [move, { button }] of DX_RULES.motions.entries()) {
      if (!found.has(map.after(at, move))) add(map.after(at, move), button, from);
    }
  }
  return found;
}

export function wayTo(end: Reached): Reached[] {
  return end.from ? [...wayTo(end.from), end] : [];
}

/** The poses at which this turn is blocked and has room for its kick, or else for the usual one. */
export function kickSites({ field, rules }: DxState, kick: KickTurn): number[] {
  const { piece, rotation, turn, usual } = kick;
  const [{ dx, dy } = { dx: usual[0], dy: usual[1] }] =
    rules.kicks[kickIndex(piece, rotation, turn)].kicks;
  const turned = (rotation + turn) & 3;
  const sites: number[] = [];
  for (let x = -2; x < COLUMNS - 1; x++) {
    const room = ~blockedRows(field, piece, x + dx, turned) << KICK_REACH;
    const rows =
      ~blockedRows(field, piece, x, rotation) &
      blockedRows(field, piece, x, turned) &
      (room >> (KICK_REACH + dy));
    for (let y = 0; rows >> y > 0; y++) if ((rows >> y) & 1) sites.push(packPose(x, y, rotation));
  }
  return sites;
}

/** How bad the stack looks, and how many rows high it is. */
export function judged(game: DxState): { cost: number; height: number } {
  DX_RULES.readStack(game, stack);
  return { cost: stackCost(SURVIVE, stack, ROWS - 1), height: stack.height };
}

function withSpawned(game: DxState, piece: number): DxState {
  const spawned = game.clone();
  const { x, y, rotation } = DX_RULES.spawns[piece];
  bringIn(spawned, piece, x, y, rotation);
  return spawned;
}

interface LockedAt {
  at: Reached;
  /** The game with the piece written, and any full rows gone. */
  after: DxState;
}

function landings(game: DxState): LockedAt[] {
  const bySpot = new Map<number, LockedAt>();
  for (const at of reachable(game).values()) {
    if (at.spot === NO_SPOT || bySpot.has(at.spot)) continue;
    const after = game.clone();
    writePiece(after.field, game.piece, at.x, at.y, at.rotation);
    removeFullRows(after.field);
    bySpot.set(at.spot, { at, after });
  }
  return [...bySpot.values()];
}

/** Of these, the one with the best stack on which one of the kicks is within its piece's reach. */
function bestWithSite(options: LockedAt[], kicks: readonly KickTurn[]): Reached | undefined {
  return options
    .filter(({ after }) => kicks.some((kick) => kickSites(after, kick).length > 0))
    .map((landing) => ({ ...landing, ...judged(landing.after) }))
    .sort((a, b) => a.cost - b.cost)
    .slice(0, MOST_STACKS_SEARCHED)
    .find(({ after }) =>
      kicks.some((kick) => {
        const sites = kickSites(after, kick);
        if (sites.length === 0) return false;
        const poses = reachable(withSpawned(after, kick.piece));
        return sites.some((site) => poses.has(site));
      }),
    )?.at;
}

/**
 * Where to lock the falling piece so that the preview can make one of these kicks. Failing that,
 * so that the two together leave a site for a later piece.
 */
export function landingForKicks(game: DxState, kicks: readonly KickTurn[]): Reached | undefined {
  const first = landings(game);
  const previewKicks = kicks.filter(({ piece }) => piece === game.next);
  const both = (): LockedAt[] =>
    first.flatMap(({ at, after }) =>
      landings(withSpawned(after, game.next)).map((second) => ({ ...second, at })),
    );
  return bestWithSite(first, previewKicks) ?? bestWithSite(both(), kicks);
}
