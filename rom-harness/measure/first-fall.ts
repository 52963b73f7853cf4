// What cuts short the wait before a new piece's first fall.

import { Button } from '../../src/engine/button.ts';
import { DEFAULT_HANDLING, type DxHandling, HANDLING } from '../../src/engine/dx/handling.ts';
import type { Baselines } from './baselines.ts';
import { attempt, type Found, finding, Unmeasurable } from './findings.ts';
import { dropPace } from './soft-drop.ts';

type Cancel = DxHandling['cancels'][number];

const NAMES: Record<Cancel, string> = { down: 'Down', shift: 'a shift', turn: 'a turn' };
const wording = (cancels: readonly Cancel[]): string =>
  cancels.map((cancel) => NAMES[cancel]).join(', ') || 'nothing';

/** Whether a piece first falls sooner with Down held than its wait, where that shows, would let it. */
function dropsInWait({ hang, dropHang, exactGravity }: Baselines, level: number): boolean {
  return hang(level) > exactGravity(level) && dropHang(level) < hang(level);
}

/** Tells of a level whether its wait keeps back a soft drop that is otherwise due. */
export function holdsDownBack(baselines: Baselines): (level: number) => boolean {
  const { frames, isBound } = dropPace(baselines);
  return (level) =>
    !isBound && baselines.dropHang(level) > frames && !dropsInWait(baselines, level);
}

function downCuts(baselines: Baselines): boolean {
  const isHeld = holdsDownBack(baselines);
  const level = baselines.levelWhere((each) => dropsInWait(baselines, each) || isHeld(each));
  if (level === undefined) throw baselines.alike('no wait shows against a soft drop');
  return !isHeld(level);
}

/**
 * Makes the move on a piece's first frame. A wait that gravity hides may still keep back a soft
 * drop, and then shows with Down held.
 */
function moveCuts(baselines: Baselines, button: number): boolean {
  const { hang, dropHang } = baselines;
  // A wait of two frames looks the same uncut as when it is cut after the first frame's fall.
  for (const longerThan of [2, 1]) {
    const shows = (level: number): boolean =>
      hang(level) > Math.max(baselines.exactGravity(level), longerThan);
    const plain = baselines.levelWhere(shows);
    const isHeld = plain === undefined ? holdsDownBack(baselines) : undefined;
    const level = plain ?? baselines.levelWhere((at) => isHeld?.(at) && dropHang(at) > longerThan);
    if (level === undefined) continue;

    const [down, wait] = isHeld ? [Button.Down, dropHang(level)] : [0, hang(level)];
    const { ticks, steered } = baselines.firstFall(level, button | down, down);
    if (!steered) throw new Unmeasurable('the piece cannot be steered in the wait');
    if (ticks < wait || longerThan === 2) return ticks < wait;
  }
  throw baselines.alike('no wait is long enough to show it');
}

export function findCancels(baselines: Baselines): Found<'cancels'> {
  const experiments: Record<Cancel, () => boolean> = {
    down: () => downCuts(baselines),
    shift: () => moveCuts(baselines, Button.Right),
    turn: () => moveCuts(baselines, Button.A),
  };
  const usual = DEFAULT_HANDLING.cancels;
  const doubts: string[] = [];
  const value = HANDLING.cancels.values.filter((cancel) => {
    const cuts = attempt(experiments[cancel]);
    if (typeof cuts === 'boolean') return cuts;
    doubts.push(`for ${NAMES[cancel]}, ${cuts.message}`);
    return usual.includes(cancel);
  });
  const label = 'The first-fall wait is cut short by';
  const result = finding('firstFall.cancel', label, wording(usual), () => {
    const [measured, note] = [wording(value), doubts.join('; ')];
    if (doubts.length === 0) return measured;
    if (measured === wording(usual)) throw new Unmeasurable(note);
    return { measured, note };
  });
  return { findings: [result], value, settled: doubts.length === 0 };
}
