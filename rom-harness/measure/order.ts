// Which comes first when two of a turn, a shift and a fall share a frame. In each experiment one
// block stops one of the two, unless the other has gone before it.

import { Button } from '../../src/engine/button.ts';
import { type DxHandling, HANDLING } from '../../src/engine/dx/handling.ts';
import type { Cell } from '../../src/engine/rule-set.ts';
import type { Baselines } from './baselines.ts';
import { type Found, finding, leftOut, Unmeasurable } from './findings.ts';
import { MID_AIR } from './rig.ts';

type Part = DxHandling['order'][number];

interface Race {
  /** In the engine's order. */
  steps: readonly [Part, Part];
  /** Of a T. */
  rotation: number;
  /** Within its box. */
  block: Cell;
  /** The step that takes the piece clear of the block. */
  frees: Part;
}

const RACES = {
  turnShift: { steps: ['turn', 'shift'], rotation: 1, block: [2, 0], frees: 'turn' },
  turnFall: { steps: ['turn', 'fall'], rotation: 2, block: [1, 0], frees: 'fall' },
  shiftFall: { steps: ['shift', 'fall'], rotation: 2, block: [3, 1], frees: 'fall' },
} satisfies Record<string, Race>;

const BUTTONS: Record<Part, number> = { turn: Button.A, shift: Button.Right, fall: 0 };

function firstOf(baselines: Baselines, { steps, rotation, block, frees }: Race): Part {
  const { rig } = baselines;
  const pose = baselines.pose('T', rotation);
  const frame = steps.includes('fall') ? rig.untilFall().ticks : baselines.inputDelay() + 1;
  /** If both steps seem to be made, the frames to the next fall. A kick downwards changes them. */
  const run = (blocks: Cell[]): number | undefined => {
    rig.restore(pose);
    rig.paint(blocks);
    rig.move(MID_AIR.x, MID_AIR.y);
    baselines.pressOn(frame, BUTTONS[steps[0]] | BUTTONS[steps[1]]);
    const now = rig.memory.active();
    const made = (step: Part): number => Number(steps.includes(step));
    const madeBoth =
      now.rotation === rotation + made('turn') &&
      now.x === MID_AIR.x + made('shift') &&
      now.y === MID_AIR.y + made('fall');
    return madeBoth ? rig.untilFall().ticks : undefined;
  };
  const unblocked = run([]);
  if (unblocked === undefined) throw new Unmeasurable('the ROM does not make both in one frame');
  if (run([[MID_AIR.x + block[0], MID_AIR.y + block[1]]]) === unblocked) return frees;
  return steps[0] === frees ? steps[1] : steps[0];
}

export function fallsBeforeTurning(baselines: Baselines): boolean {
  return firstOf(baselines, RACES.turnFall) === 'fall';
}

export function findOrder(baselines: Baselines): Found<'order'> {
  const findings = Object.entries(RACES).map(([id, race]) => {
    const [first, second] = race.steps;
    const label = `First of a ${first} and a ${second} in one frame`;
    return finding(`order.${id}`, label, first, () => firstOf(baselines, race));
  });
  const wins = (step: Part): number =>
    findings.filter(({ measured, engine }) => (measured ?? engine) === step).length;
  const value = [...HANDLING.order.values].sort((a, b) => wins(b) - wins(a));
  if (wins(value[0]) === value.length - 1) {
    return { findings, value, settled: findings.every(({ measured }) => measured !== undefined) };
  }
  const marked = findings.map((each) => leftOut(each, 'handling', 'no order gives all three'));
  return { findings: marked, settled: false };
}
