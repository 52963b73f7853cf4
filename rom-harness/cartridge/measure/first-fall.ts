// What cuts short the wait before a new piece's first fall.

import { Button } from '../../../src/engine/button.ts';
import type { Finding } from '../report.ts';
import { exact, finding, Unmeasurable } from './findings.ts';
import type { Survey } from './survey.ts';

const MOVES = { 'a shift': Button.Right, 'a turn': Button.A };

/** A move on the first frame that it can act, at the level where gravity alone would gain most. */
function moveCuts(survey: Survey, level: number, button: number): boolean {
  const { rig } = survey;
  const actsOn = survey.inputDelay() + 1;
  const hang = survey.hang(level);
  if (actsOn >= hang) throw new Unmeasurable('the wait is over before a press can act');

  rig.restore(survey.level(level));
  // An O may not turn at all.
  rig.swapFor('T');
  const before = rig.memory.active();
  survey.pressOn(actsOn, button);
  const { x, y, rotation } = rig.memory.active();
  if (x === before.x && rotation === before.rotation) {
    throw new Unmeasurable('the piece cannot be steered in the wait');
  }
  return y > before.y || actsOn + rig.untilFall().ticks < hang;
}

function downCuts(survey: Survey): boolean {
  const { rig } = survey;
  const level = survey.levelWithMost((each) => (heldBack(survey, each) ? survey.hang(each) : 0));
  const hang = survey.hang(level);
  rig.restore(survey.level(level));
  if (rig.untilFall(Button.Down).ticks < hang) return true;
  const slowest = survey.levelWithMost((each) => Number(survey.gravity(each)));
  rig.restore(survey.level(slowest));
  const softDrop = exact(survey.framesARow(Button.Down), 'the soft drop');
  if (softDrop < Math.min(hang, Number(survey.gravity(slowest)))) return false;
  throw new Unmeasurable('a soft drop is too slow to tell whether Down ends the wait');
}

/** How much later than gravity alone a new piece falls. */
function heldBack(survey: Survey, level: number): number {
  return Math.max(0, survey.hang(level) - exact(survey.gravity(level), 'gravity'));
}

export function firstFallCancel(survey: Survey): Finding {
  return finding('firstFall.cancel', 'The first-fall wait is cut short by', 'Down', () => {
    const level = survey.levelWithMost((each) => heldBack(survey, each));
    if (heldBack(survey, level) === 0) throw new Unmeasurable('there is no such wait');
    const moves = Object.entries(MOVES).filter(([, button]) => moveCuts(survey, level, button));
    const cuts = [...(downCuts(survey) ? ['Down'] : []), ...moves.map(([name]) => name)];
    return cuts.join(', ') || 'nothing';
  });
}
