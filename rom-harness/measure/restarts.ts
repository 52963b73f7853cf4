// Which moves restart the lock delay. A piece lands in a hollow, rests a while, and makes one move.

import { Button } from '../../src/engine/button.ts';
import { DEFAULT_HANDLING, type DxHandling, HANDLING } from '../../src/engine/dx/handling.ts';
import { pieceCells } from '../../src/engine/dx/pieces.ts';
import type { PieceLetter } from '../../src/engine/game.ts';
import { ANTICLOCKWISE, type Cell, CLOCKWISE, type Turn } from '../../src/engine/rule-set.ts';
import type { Baselines } from './baselines.ts';
import { attempt, type Found, finding, once, Unmeasurable } from './findings.ts';
import { allBut, has, moved } from './kick-trials.ts';
import { MID_AIR } from './rig.ts';

type Restart = DxHandling['restarts'][number];
type Steering = Exclude<Restart, 'fall'>;

/** What one press does to a piece. With no turn, it is a shift to the right. */
export interface PressedMove {
  piece: PieceLetter;
  rotation: number;
  turn: Turn | 0;
  by: Readonly<Cell>;
}

const LABELS: Record<Restart, string> = {
  shift: 'A shift',
  turn: 'A plain turn',
  kick: 'A kick',
  fall: 'A fall',
};
const SHIFT: PressedMove = { piece: 'T', rotation: 1, turn: 0, by: [1, 0] };
const TURN: PressedMove = { piece: 'T', rotation: 1, turn: ANTICLOCKWISE, by: [0, 0] };

/** A lock delay with room for a move in its middle. */
const AMPLE = 4;

/**
 * Blocks on which the piece lands from so many rows above, and among which the move leaves it just
 * `drop` rows to fall. Some kicks have no such hollow.
 */
function hollowFor(move: PressedMove, above: number, drop: number): Cell[] | undefined {
  const { piece, rotation, turn } = move;
  const [x, y] = move.by;
  const cells = (turned: number, right: number, down: number): Cell[] =>
    moved(pieceCells(piece, (rotation + turned) & 3), MID_AIR.x + right, MID_AIR.y + down);
  const open = [...cells(turn, x, y), ...cells(turn, x, y + drop)];
  for (let up = 0; up <= above; up++) open.push(...cells(0, 0, -up));

  const mustNotFit = [cells(0, 0, 1), cells(turn, x, y + drop + 1)];
  if (turn !== 0 && (x !== 0 || y !== 0)) mustNotFit.push(cells(turn, 0, 0));
  const fits = (shape: Cell[]): boolean => shape.every((cell) => has(open, cell));
  return mustNotFit.some(fits) ? undefined : allBut(open);
}

/** Whether the lock delay is whole again after the first of these moves that has a hollow. */
function isRestarted(baselines: Baselines, moves: readonly PressedMove[], drop: 0 | 1): boolean {
  const { rig } = baselines;
  const level = baselines.levelWithMost(baselines.rest, AMPLE);
  const lockDelay = baselines.rest(level);
  if (lockDelay < 2) throw baselines.alike('a piece locks as soon as it rests');
  // The fall must last until a late press is on its way.
  const above = Math.min(Math.max(1, baselines.inputDelay()), MID_AIR.y);
  const move = moves.find((each) => hollowFor(each, above, drop));
  if (!move) throw new Unmeasurable('no kick was found with which to try it');

  rig.restore(baselines.level(level));
  rig.placeInMidAir(move.piece, move.rotation);
  rig.paint(hollowFor(move, above, drop));
  rig.move(MID_AIR.x, MID_AIR.y - above);
  const falling = rig.save();
  let landing = 0;
  for (let row = 0; row < above; row++) landing += rig.untilFall().ticks;

  const button = move.turn === 0 ? Button.Right : move.turn === CLOCKWISE ? Button.A : Button.B;
  // On the first frame there is something to restart only if the frame's fall comes before the
  // move. That is so where the second frame of two is too late.
  for (const actsOn of lockDelay === 2 ? [2, 1] : [Math.ceil(lockDelay / 2)]) {
    rig.restore(falling);
    baselines.pressOn(landing + actsOn, button);
    const { x, y, rotation } = rig.memory.active();
    if (x !== MID_AIR.x + move.by[0] || rotation !== ((move.rotation + move.turn) & 3)) continue;
    if (y < MID_AIR.y + move.by[1] + drop) rig.untilFall();
    const toLock = rig.ticksToLock();
    return drop > 0 ? toLock >= lockDelay : actsOn + toLock > lockDelay;
  }
  throw new Unmeasurable('the ROM did not make this move');
}

/** @param kicks Those that the ROM was seen to make. */
export function findRestarts(
  baselines: Baselines,
  kicks: readonly PressedMove[],
): Found<'restarts'> {
  const moves: Record<Steering, readonly PressedMove[]> = {
    shift: [SHIFT],
    turn: [TURN],
    kick: kicks,
  };
  const steerings = Object.keys(moves) as Steering[];
  const restarts: (kind: Restart) => boolean = once((kind: Restart) => {
    if (kind !== 'fall') return isRestarted(baselines, moves[kind], 0);
    // The piece has to lose its footing by a move that restarts nothing itself.
    const way = steerings.find((each) => attempt(() => restarts(each)) === false);
    if (way) return isRestarted(baselines, moves[way], 1);
    // Passes on the reason, if one of the three is not known.
    for (const each of steerings) restarts(each);
    throw baselines.alike('every move that leads to a fall has restarted it already');
  });

  const kinds = HANDLING.restarts.values;
  const findings = kinds.map((kind) =>
    finding(
      `restart.${kind}`,
      `${LABELS[kind]} restarts the lock delay`,
      DEFAULT_HANDLING.restarts.includes(kind),
      () => restarts(kind),
    ),
  );
  const value = kinds.filter((_, at) => findings[at].measured ?? findings[at].engine);
  return { findings, value, settled: findings.every(({ measured }) => measured !== undefined) };
}
