// What restarts the lock delay, and whether auto-shift charges between pieces.

import { Button } from '../../../src/engine/button.ts';
import type { Cell } from '../../../src/engine/rule-set.ts';
import type { Finding } from '../report.ts';
import type { Baselines } from './baselines.ts';
import { finding, Unmeasurable } from './findings.ts';
import { measureOrder } from './order.ts';
import { shiftFrames } from './timing.ts';

/** A T that rests at x = 3, and one press while it waits to lock. */
interface Move {
  id: string;
  label: string;
  engine: boolean;
  rotation: number;
  y: number;
  blocks?: Cell[];
  button: number;
  /** Whether the press did what the experiment is about. */
  made(change: { x: number; y: number; turned: boolean }): boolean;
}

const MOVES: readonly Move[] = [
  {
    id: 'shift',
    label: 'A shift',
    engine: false,
    rotation: 1,
    y: 16,
    button: Button.Right,
    made: ({ x, y }) => x === 1 && y === 0,
  },
  {
    id: 'turn',
    label: 'A plain turn',
    engine: false,
    rotation: 1,
    y: 16,
    button: Button.A,
    made: ({ x, y, turned }) => turned && x === 0 && y === 0,
  },
  {
    id: 'kick',
    label: 'A kick off the floor',
    engine: true,
    rotation: 0,
    y: 17,
    button: Button.A,
    made: ({ y, turned }) => turned && y < 0,
  },
  {
    id: 'fall',
    label: 'A fall off a ledge',
    engine: true,
    rotation: 1,
    y: 15,
    blocks: [[4, 18]],
    button: Button.Right,
    made: ({ x }) => x === 1,
  },
];

const X = 3;

function restartsLockDelay(baselines: Baselines, move: Move): boolean {
  const { rig } = baselines;
  const lockDelay = baselines.rest(baselines.startLevel);
  const delay = baselines.inputDelay();
  // On the first frame of the rest there would be nothing to restart.
  const actsOn = Math.max(2, delay + 1, Math.ceil(lockDelay / 2));
  if (actsOn >= lockDelay) throw new Unmeasurable('the lock delay is too short for a move in it');

  rig.restore(baselines.start());
  rig.placeInMidAir('T', move.rotation);
  rig.paint(move.blocks);
  rig.move(X, move.y - 1);
  rig.untilFall();
  baselines.pressOn(actsOn, move.button);
  const { x, y, rotation } = rig.memory.active();
  if (!move.made({ x: x - X, y: y - move.y, turned: rotation !== move.rotation })) {
    throw new Unmeasurable('the ROM did not make this move');
  }
  if (!move.blocks) return actsOn + rig.untilLock().ticks > lockDelay;
  if (y === move.y) rig.untilFall();
  return rig.untilLock().ticks >= lockDelay;
}

/** It charges if the new piece's shifts depend on how long before its spawn Right went down. */
function chargesBetweenPieces(baselines: Baselines): boolean {
  const { rig } = baselines;
  rig.restore(baselines.start());
  baselines.dropIntoWell(4);
  const locked = rig.save();
  const lastPress = rig.untilSpawn().ticks - baselines.inputDelay();
  if (lastPress < 2) throw new Unmeasurable('the ROM hardly reads the joypad between pieces');

  const patterns = [1, 2, lastPress].map((press) => {
    rig.restore(locked);
    for (let tick = 1; tick < press; tick++) rig.tick();
    rig.untilSpawn(Button.Right);
    return shiftFrames(rig, Button.Right, 3).join();
  });
  if (new Set(patterns).size > 1) return true;
  if (patterns[0] !== '1,2,3') return false;
  throw new Unmeasurable('auto-shift has no delay to charge');
}

export function* measureHandling(baselines: Baselines): Generator<Finding, void> {
  for (const move of MOVES) {
    yield finding(`restart.${move.id}`, `${move.label} restarts the lock delay`, move.engine, () =>
      restartsLockDelay(baselines, move),
    );
  }
  yield finding('dasCharges', 'Auto-shift charges between pieces', true, () =>
    chargesBetweenPieces(baselines),
  );
  yield* measureOrder(baselines);
}
