// Which comes first when two of a turn, a shift and a fall share a frame. In each experiment one
// block stops one of the two, unless the other has gone before it.

import { Button } from '../../../src/engine/button.ts';
import type { Cell } from '../../../src/engine/rule-set.ts';
import type { Finding } from '../report.ts';
import type { Baselines } from './baselines.ts';
import { finding, Unmeasurable } from './findings.ts';
import { MID_AIR } from './rig.ts';

type Step = 'turn' | 'shift' | 'fall';

interface Race {
  id: string;
  /** In the engine's order. */
  steps: readonly [Step, Step];
  /** Of a T. */
  rotation: number;
  /** Within its box. */
  block: Cell;
  /** The step that takes the piece clear of the block. */
  frees: Step;
}

const RACES: readonly Race[] = [
  { id: 'turnShift', steps: ['turn', 'shift'], rotation: 1, block: [2, 0], frees: 'turn' },
  { id: 'turnFall', steps: ['turn', 'fall'], rotation: 2, block: [1, 0], frees: 'fall' },
  { id: 'shiftFall', steps: ['shift', 'fall'], rotation: 2, block: [3, 1], frees: 'fall' },
];

const BUTTONS: Record<Step, number> = { turn: Button.A, shift: Button.Right, fall: 0 };

function firstOf(baselines: Baselines, { steps, rotation, block, frees }: Race): Step {
  const { rig } = baselines;
  const pose = baselines.pose('T', rotation);
  const frame = steps.includes('fall') ? rig.untilFall().ticks : baselines.inputDelay() + 1;
  /** Whether both steps were made, with no kick. */
  const bothHappen = (blocks: Cell[]): boolean => {
    rig.restore(pose);
    rig.paint(blocks);
    rig.move(MID_AIR.x, MID_AIR.y);
    baselines.pressOn(frame, BUTTONS[steps[0]] | BUTTONS[steps[1]]);
    const now = rig.memory.active();
    const made = (step: Step): number => Number(steps.includes(step));
    return (
      now.rotation === rotation + made('turn') &&
      now.x === MID_AIR.x + made('shift') &&
      now.y === MID_AIR.y + made('fall')
    );
  };
  if (!bothHappen([])) throw new Unmeasurable('the ROM does not make both in one frame');
  if (bothHappen([[MID_AIR.x + block[0], MID_AIR.y + block[1]]])) return frees;
  return steps[0] === frees ? steps[1] : steps[0];
}

export function* measureOrder(baselines: Baselines): Generator<Finding, void> {
  for (const race of RACES) {
    const [first, second] = race.steps;
    yield finding(
      `order.${race.id}`,
      `First of a ${first} and a ${second} in one frame`,
      first,
      () => firstOf(baselines, race),
    );
  }
}
