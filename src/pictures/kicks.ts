// Every piece's rotations and kicks, found by asking games.

import { Button } from '../engine/button.ts';
import type { DxHandling } from '../engine/dx/handling.ts';
import type { ActivePiece, PieceLetter } from '../engine/game.ts';
import { cellsOf, EMPTY_ROW } from '../engine/geometry.ts';
import { type AnyGame, RULE_SETS, startGame } from '../engine/index.ts';
import type { Cell, Kick, RuleSet, RulesName, Turn } from '../engine/rule-set.ts';
import { describeStop } from '../explain/turns.ts';
import { resolveReplay } from '../replay/replay.ts';

/** The keys of a replay that choose how pieces turn. */
export interface RotationSystem {
  rules: RulesName;
  kicks?: string;
  handling?: Partial<DxHandling>;
}

export const ROTATION_SYSTEMS: readonly RotationSystem[] = Object.values(RULE_SETS).flatMap(
  ({ id: rules, kicks }) =>
    kicks.length > 0 ? kicks.map((name) => ({ rules, kicks: name })) : { rules },
);

export interface ChartedTurn {
  button: 'A' | 'B';
  /** The rotation that it leads to. */
  to: number;
  /** What is tried, in order, if it does not fit in place. */
  kicks: readonly Kick[];
  /** The rule by which a block in some place leaves it with no kick after all. */
  exception?: string;
}

export interface ChartedRotation {
  ruleSet: RuleSet;
  piece: PieceLetter;
  rotation: number;
  turns: ChartedTurn[];
}

/** Clear of the walls, the ceiling and the floor. */
const MID_AIR = { x: 3, y: 8 };

function gameWith(system: RotationSystem, active: ActivePiece, block?: Cell): AnyGame {
  const board = Array<string>(RULE_SETS[system.rules].rows).fill(EMPTY_ROW);
  if (block) board[block[1]] = [...EMPTY_ROW].with(block[0], 'X').join('');
  return startGame(resolveReplay({ ...system, start: { board, active } }));
}

function chartTurn(system: RotationSystem, active: ActivePiece, button: 'A' | 'B'): ChartedTurn {
  const { ruleSet } = gameWith(system, active);
  const turn = ruleSet.turnOf(Button[button]) as Turn;
  const to = (active.rotation + turn) & 3;
  const cells = cellsOf(ruleSet, active);
  const entered = cellsOf(ruleSet, { ...active, rotation: to }).filter(
    ([x, y]) => !cells.some((cell) => cell[0] === x && cell[1] === y),
  );
  // On the floor a piece has all its kicks. One that enters no new cell is never blocked.
  const drop = ruleSet.rows - 1 - Math.max(...cells.map(([, y]) => y));
  const { kicks } = gameWith(system, { ...active, y: active.y + drop }).kickPlan(turn);
  if (kicks.length === 0 || entered.length === 0) return { button, to, kicks: [] };
  const plans = entered.map((block) => gameWith(system, active, block).kickPlan(turn));
  return { button, to, kicks, exception: plans.map(describeStop).find(Boolean) };
}

/** A row for each piece, with its four rotations. */
export function kickChart(system: RotationSystem): ChartedRotation[][] {
  const { ruleSet } = startGame(resolveReplay(system as unknown));
  return Array.from(ruleSet.pieceLetters as Iterable<PieceLetter>, (piece) =>
    [0, 1, 2, 3].map((rotation) => {
      const active = { piece, rotation, ...MID_AIR };
      const turns = (['A', 'B'] as const).map((button) => chartTurn(system, active, button));
      return { ruleSet, piece, rotation, turns };
    }),
  );
}
