// A count of frames for each key of the timing. A later one may build on those before it.

import { Button } from '../../../engine/button.ts';
import type { DxTiming } from '../../../engine/dx/timing.ts';
import type { Experiment } from './experiment.ts';
import { FINDING_THE_LOCK, FLOOR } from './rule-questions.ts';

const { Right, Down } = Button;

type DelayQuestion = Experiment & Required<Pick<Experiment, 'count'>> & { asks: string };

const LANDING_TO_LOCK = {
  press: 'Let a piece land by itself, and press nothing.',
  look: `Count from the frame on which it reaches the floor to the lock. ${FINDING_THE_LOCK}`,
  prepare: (hands) => hands.nearlyTo(FLOOR),
  count: ['landing', 'lock'],
} satisfies Partial<Experiment>;

export const DELAY_QUESTIONS: Readonly<Record<keyof DxTiming, DelayQuestion>> = {
  gravity: {
    asks: 'How long does a piece take to fall a row?',
    level: 0,
    press: 'Let a piece fall by itself.',
    look: 'Count from one drop to the next. The published table may be one apart throughout, so an answer that is one apart moves every level. Any other changes level 0 alone.',
    prepare: (hands) => hands.nearlyTo(3),
    count: ['fall', 'fall'],
  },
  dasDelay: {
    asks: 'How long does a held direction wait before it repeats?',
    level: 0,
    press: 'With a piece in the air, press Right and hold it.',
    look: 'Count from its first step sideways to its second.',
    prepare: (hands) => hands.fallTo(1),
    perform: (hands) => hands.wait(4).hold(Right, 1),
    count: ['step', 'step'],
  },
  dasRepeat: {
    asks: 'How fast does a held direction repeat?',
    level: 0,
    press: 'With a piece in the air, press Right and hold it.',
    look: 'Count from its second step sideways to its third.',
    prepare: (hands) => hands.fallTo(1).hold(Right, 1),
    perform: (hands) => hands.hold(Right, 1),
    count: ['step', 'step'],
  },
  softDrop: {
    asks: 'How fast is a soft drop?',
    level: 0,
    press: 'With a piece in the air, hold Down.',
    look: 'Once it is dropping, count from one row to the next.',
    prepare: (hands) => hands.fallTo(1),
    perform: (hands) => hands.wait(4).hold(Down, 1),
    count: ['fall', 'fall'],
  },
  lockDelay: { asks: 'How long may a piece rest before it locks?', level: 9, ...LANDING_TO_LOCK },
  gravityMargin: {
    asks: 'How much longer than a row’s fall may a piece rest at a slow level?',
    level: 0,
    ...LANDING_TO_LOCK,
  },
  firstFall: {
    asks: 'How long does a new piece hang before it first falls?',
    level: 9,
    press: 'Let a new piece appear, and press nothing.',
    look: 'Count from the frame on which it appears to its first drop.',
    count: ['spawn', 'fall'],
  },
  entryDelay: {
    asks: 'How soon after a lock does the next piece come?',
    level: 0,
    press: 'Drop a piece so that it clears no line.',
    look: `Count from the lock to the frame on which the next piece appears. ${FINDING_THE_LOCK}`,
    prepare: (hands) => hands.fallTo(FLOOR - 3),
    perform: (hands) => hands.until(({ phase }) => phase !== 'falling', Down).wait(1),
    count: ['lock', 'spawn'],
  },
  lineClearDelay: {
    asks: 'How much longer does the next piece take after a line clear?',
    level: 0,
    start: { pieces: 'IT', board: ['J........L', 'JJJ....LLL'] },
    press: 'Clear one line.',
    look: `Count from the lock to the frame on which the next piece appears. The count includes the entry delay. ${FINDING_THE_LOCK}`,
    prepare: (hands) => hands.fallTo(FLOOR - 3),
    perform: (hands) => hands.until(({ phase }) => phase !== 'falling', Down).wait(1),
    count: ['lock', 'spawn'],
  },
};
