// A question for each rule of the handling. Each has two answers, and the first is the default's.

import { Button } from '../../../engine/button.ts';
import type { DxHandling } from '../../../engine/dx/handling.ts';
import type { Experiment, Performer } from './experiment.ts';

const { Left, Right, Down, A, B } = Button;

type Part = DxHandling['order'][number];
type ListKey = 'restarts' | 'cancels';
type SingleKey = Exclude<keyof DxHandling, ListKey | 'order' | 'kicks'>;

/** A new key of the handling, or a new member of a list, makes the compiler ask for its question. */
export type RuleId =
  | `order.${'turn.shift' | 'turn.fall' | 'shift.fall'}`
  | { [Key in ListKey]: `${Key}.${DxHandling[Key][number]}` }[ListKey]
  | SingleKey
  | 'kicks.I';

export type Answer = boolean | string | number;

export interface RuleQuestion {
  /** For the list of questions. */
  name: string;
  asks: string;
  /** Each with what its picture shows. */
  answers: readonly (readonly [value: Answer, shows: string])[];
  /** The first that tells the answers apart is shown. */
  experiments: readonly Experiment[];
  /** Set where no count of frames is needed, and yet only a video can tell. */
  needsVideo?: true;
}

/** The two parts that a question about the order compares. True puts the first one first. */
export function partsOf(id: string): [Part, Part] {
  return id.split('.').slice(1) as [Part, Part];
}

/** The row of a T's box when it stands on the floor, pointing down or sideways. */
export const FLOOR = 16;
export const FINDING_THE_LOCK =
  'Find the lock by its sound, or by a change in the piece’s look. Here the piece loses its outline.';
const LEDGE = { board: ['....OO....', '....OO....'] };

/** A T that points right, with its back to the left wall. */
const toTheWall = (hands: Performer): Performer =>
  hands
    .fallTo(0)
    .tap(B)
    .until(({ x }) => x < 0, Left);

const KEEPS_ALIVE = 'The piece stays in play for as long as you keep it up.';
const LOCKS_ANYWAY = 'The piece locks after about a second all the same.';
const WHETHER_IT_LOCKS = 'Watch whether the next piece comes while you are still tapping.';

/** Lets most of the lock delay pass, and then leaves the piece in the air. */
function lateMove(press: string, button: number, more: Partial<Experiment>): Experiment {
  return {
    level: 0,
    press,
    look: 'The piece drops a row and lands again. Watch how long it then lies before the next piece comes.',
    perform(hands) {
      hands.wait(Math.floor(hands.lockFrames * 0.75)).tap(button);
      hands.land().wait(hands.lockFrames - 1);
    },
    ...more,
  };
}

function cutsTheWait(press: string, button: number): Experiment {
  return {
    level: 9,
    press: `Let a new piece appear and hang at the top. Tap ${press} once, as soon as you see it.`,
    look: 'Watch whether it starts to fall with your tap, or hangs on for the rest of its half second.',
    perform: (hands) => hands.fallTo(0).wait(10).tap(button).wait(TAIL),
  };
}

/** Frames at a film's end, in which to take in what has happened. */
const TAIL = 30;

export const RULE_QUESTIONS: Readonly<Record<RuleId, RuleQuestion>> = {
  dropAnew: {
    name: 'Down across pieces',
    asks: 'Must Down be pressed anew for each piece?',
    answers: [
      [true, 'The next piece hangs and falls slowly, although Down is held.'],
      [false, 'The next piece rushes down too.'],
    ],
    experiments: [
      {
        level: 0,
        press: 'Hold Down until the piece locks, and keep holding it.',
        look: 'Watch the next piece.',
        prepare: (hands) => hands.fallTo(8),
        perform(hands) {
          hands.until(({ phase }) => phase !== 'falling', Down);
          hands.fallTo(1, Down).hold(Down, TAIL);
        },
      },
    ],
  },
  dropWhileShifting: {
    name: 'Down with a direction',
    asks: 'Does a soft drop work while a direction is held?',
    answers: [
      [false, 'The piece falls as slowly as ever.'],
      [true, 'The piece rushes down the wall.'],
    ],
    experiments: [
      {
        level: 0,
        press:
          'Hold Left until the piece is at the wall. Keep Left held, and roll your thumb to hold Down as well.',
        look: 'Watch how fast it falls while both are held.',
        prepare: (hands) => hands.fallTo(1),
        perform: (hands) => hands.hold(Left, TAIL).hold(Left | Down, 24),
      },
    ],
  },
  dropPoints: {
    name: 'Soft-drop points',
    asks: 'When does a soft drop score its points?',
    answers: [
      ['row', 'The score rises with each row.'],
      ['lock', 'The score stays as it was. Points come only if Down is held to the lock.'],
    ],
    experiments: [
      {
        level: 0,
        press: 'Hold Down until the piece is about half-way down, and let go.',
        look: 'Read the score while the piece is still in the air.',
        prepare: (hands) => hands.fallTo(1),
        perform: (hands) => hands.wait(10).fallTo(10, Down).wait(TAIL),
      },
    ],
  },
  'cancels.down': {
    name: 'Down and the first wait',
    asks: 'Does Down end a new piece’s wait at the top?',
    answers: [
      [true, 'It starts down at once.'],
      [false, 'It hangs for about a second first.'],
    ],
    experiments: [
      {
        level: 0,
        press: 'Press and hold Down as soon as a new piece appears, and not before.',
        look: 'Watch when it starts to drop.',
        perform: (hands) => hands.fallTo(0).wait(10).hold(Down, TAIL),
      },
    ],
  },
  'cancels.shift': {
    name: 'A shift and the first wait',
    asks: 'Does a shift end a new piece’s wait at the top?',
    answers: [
      [false, 'It moves, hangs on, and then falls.'],
      [true, 'It starts to fall as it moves.'],
    ],
    experiments: [cutsTheWait('Left', Left)],
  },
  'cancels.turn': {
    name: 'A turn and the first wait',
    asks: 'Does a turn end a new piece’s wait at the top?',
    answers: [
      [false, 'It turns, hangs on, and then falls.'],
      [true, 'It starts to fall as it turns.'],
    ],
    experiments: [cutsTheWait('A', A)],
  },
  'restarts.shift': {
    name: 'A shift and the lock delay',
    asks: 'Does a shift restart the lock delay?',
    answers: [
      [false, LOCKS_ANYWAY],
      [true, KEEPS_ALIVE],
    ],
    experiments: [
      {
        level: 0,
        press:
          'Let a piece land on the bare floor, without Down. Tap Left and Right by turns, about four taps a second.',
        look: WHETHER_IT_LOCKS,
        prepare: (hands) => hands.nearlyTo(FLOOR),
        perform: (hands) => hands.land().alternate(Left, Right),
      },
    ],
  },
  'restarts.turn': {
    name: 'A turn and the lock delay',
    asks: 'Does a plain turn restart the lock delay?',
    answers: [
      [false, LOCKS_ANYWAY],
      [true, KEEPS_ALIVE],
    ],
    experiments: [
      {
        level: 0,
        press:
          'Let a T, J or L land unturned on the bare floor, without Down. Tap A and B by turns, about four taps a second.',
        look: WHETHER_IT_LOCKS,
        prepare: (hands) => hands.nearlyTo(FLOOR),
        perform: (hands) => hands.land().alternate(A, B),
      },
    ],
  },
  'restarts.kick': {
    name: 'A kick and the lock delay',
    asks: 'Does a kick restart the lock delay?',
    answers: [
      [true, KEEPS_ALIVE],
      [false, LOCKS_ANYWAY],
    ],
    experiments: [
      {
        level: 0,
        press:
          'Turn a T once with B, move it to the left wall, and let it land in the bare corner, without Down. Tap B and A by turns, B first, about four taps a second.',
        look: WHETHER_IT_LOCKS,
        prepare: (hands) => toTheWall(hands).nearlyTo(FLOOR),
        perform: (hands) => hands.land().alternate(B, A),
      },
    ],
  },
  'restarts.fall': {
    name: 'A fall and the lock delay',
    asks: 'Does falling a row restart the lock delay?',
    answers: [
      [true, 'It lies for a whole second again.'],
      [false, 'It locks almost at once, with only the time that it had left.'],
    ],
    // The move that leaves the ground must not be one that restarts the delay itself.
    experiments: [
      lateMove(
        'Turn a T once with B, and let it land on the bare floor, without Down. Just before it would lock, tap B again.',
        B,
        { prepare: (hands) => hands.fallTo(0).tap(B).land() },
      ),
      lateMove(
        'Let a T land with its stem on the left edge of another piece, without Down. Just before it would lock, tap Left.',
        Left,
        { start: LEDGE, prepare: (hands) => hands.land() },
      ),
      lateMove(
        'Turn a T once with B, and let it land in the bare left corner, without Down. Just before it would lock, tap A.',
        A,
        { prepare: (hands) => toTheWall(hands).land() },
      ),
    ],
  },
  'kicks.I': {
    name: 'Kicks of the I',
    asks: 'Does the I piece kick?',
    answers: [
      [true, 'It turns flat, and is pushed off the wall.'],
      [false, 'It stays upright. The report then gives the I no kicks at all.'],
    ],
    experiments: [
      {
        level: 0,
        start: { pieces: 'I' },
        press:
          'Let an I fall a few rows, and turn it once with A. Move it to the left wall, and tap Right once, so that one column is free beside it. Tap A.',
        look: 'Watch whether that last turn happens.',
        prepare: (hands) => hands.fallTo(4),
        perform(hands) {
          hands.tap(A).until(({ x }) => x < -1, Left);
          hands.wait(10).tap(Right).wait(10).tap(A).wait(TAIL);
        },
      },
    ],
  },
  dasCharges: {
    name: 'Auto-shift between pieces',
    asks: 'Does auto-shift stay charged from one piece to the next?',
    answers: [
      [true, 'It moves within one auto-shift repeat.'],
      [false, 'It waits for the whole auto-shift delay.'],
    ],
    experiments: [
      {
        level: 0,
        press: 'Hold Left while a piece lands and locks at the wall, and keep holding it.',
        look: 'Count from the frame on which the next piece appears to its first step sideways.',
        prepare(hands) {
          hands.land(Left).hold(Left, hands.lockFrames - 10);
        },
        perform: (hands) => hands.hold(Left, 1),
        count: ['spawn', 'step'],
      },
    ],
  },
  dropLock: {
    name: 'The soft drop’s lock',
    asks: 'How soon does a soft drop lock a piece that has landed?',
    answers: [
      ['rest', 'It locks on the very next frame.'],
      ['step', 'It locks when the drop’s next row would be due.'],
    ],
    experiments: [
      {
        level: 0,
        press: 'Hold Down until the piece locks on the floor.',
        look: `Count from the frame on which it reaches the floor to the lock. ${FINDING_THE_LOCK}`,
        prepare: (hands) => hands.fallTo(FLOOR - 5),
        perform: (hands) => hands.hold(Down, 1),
        count: ['landing', 'lock'],
      },
    ],
  },
  'order.turn.shift': {
    name: 'Turn or shift first',
    asks: 'Within one frame, does a turn come before a shift?',
    answers: [
      [true, 'It jumps up a row, and ends a column clear of the wall.'],
      [false, 'It keeps its row, and still touches the wall.'],
    ],
    needsVideo: true,
    experiments: [
      {
        level: 0,
        press:
          'Turn a T once with B, move it to the left wall, and let it fall a few rows. Press Right and A at the same instant. Do so with several pieces.',
        look: 'Step through the video, and use only a try in which the piece moved on one frame alone. If it moved on two, your presses were apart.',
        prepare: (hands) => toTheWall(hands).fallTo(6),
        perform: (hands) => hands.wait(10).tap(Right | A),
      },
    ],
  },
  'order.turn.fall': {
    name: 'Turn or fall first',
    asks: 'Within one frame, does a turn come before the fall?',
    answers: [
      [true, 'The drop comes one frame sooner than a row usually takes.'],
      [false, 'The drop takes as long as any row.'],
    ],
    experiments: [
      {
        level: 0,
        press:
          'Turn a T once with B, and let it land on the bare floor, without Down. Tap B again, which leaves it a row above the floor.',
        look: 'Count from that turn to the drop, and compare it with the frames between two earlier drops.',
        prepare: (hands) => hands.fallTo(0).tap(B).land(),
        perform: (hands) => hands.wait(4).tap(B),
        count: ['turn', 'fall'],
      },
    ],
  },
  'order.shift.fall': {
    name: 'Shift or fall first',
    asks: 'Within one frame, does a shift come before the fall?',
    answers: [
      [true, 'The drop comes one frame sooner than a row usually takes.'],
      [false, 'The drop takes as long as any row.'],
    ],
    experiments: [
      {
        level: 0,
        start: LEDGE,
        press:
          'Let a piece land on the edge of another, without Down. Tap Left or Right once, so that it slips off.',
        look: 'Count from that step to the drop, and compare it with the frames between two earlier drops.',
        prepare: (hands) => hands.land(),
        perform: (hands) => hands.wait(4).tap(Left),
        count: ['step', 'fall'],
      },
    ],
  },
};
