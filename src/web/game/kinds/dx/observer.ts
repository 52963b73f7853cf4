// What the page hears, shows and records of DX.

import { ULTRA_FRAMES } from '../../../../engine/dx/counters.ts';
import { makeBoard } from '../../../../engine/dx/field.ts';
import { GOAL_LINES } from '../../../../engine/dx/phases.ts';
import type { DxState } from '../../../../engine/dx/state.ts';
import { listenTo, type StepEvent } from '../../../../engine/events.ts';
import { stackOf } from '../../../../engine/geometry.ts';
import type { GameOf } from '../../../../engine/index.ts';
import type { DxReplay } from '../../../../replay/replay.ts';
import { timingKind } from '../../../../replay/versions.ts';
import { counted, grouped, minutesAndSeconds, preciseTime } from '../../../../text/numbers.ts';
import type { Cue } from '../../../shared/sound/effects.ts';
import type { Urgency } from '../../../shared/sound/music.ts';
import type { Course, Gauges, Observer } from '../observer.ts';

/** Heights of the stack, in rows. */
const URGENT_AT = [11, 14];
const ALARM_AT = 17;

/** Listens to one player's field. */
export class DxSounds {
  urgency: Urgency = 0;
  readonly #game: DxState;
  readonly #heard: () => StepEvent[];
  /** The direction in which the piece is held against a wall, which is heard once. */
  #stuck = 0;

  constructor(game: DxState) {
    this.#game = game;
    this.#heard = listenTo(game);
    if (game.phase === 'falling') this.#measure([]);
  }

  afterStep(cues: Cue[]): void {
    const [events, { direction }] = [this.#heard(), this.#game];
    if (events.includes('spawn')) this.#measure(cues);
    const moved = events.some((event) => ['spawn', 'shift', 'kick'].includes(event));
    if (moved || direction !== this.#stuck) this.#stuck = 0;
    const meetsWall = events.includes('refusedShift') && this.#stuck === 0;
    if (meetsWall) this.#stuck = direction;
    if (meetsWall || events.includes('refusedTurn')) cues.push('refused');
  }

  /** At a spawn, when full rows have gone and garbage has risen. */
  #measure(cues: Cue[]): void {
    const height = stackOf(makeBoard(this.#game.field)).length;
    this.urgency = URGENT_AT.filter((rows) => height >= rows).length as Urgency;
    if (height >= ALARM_AT) cues.push('alarm');
  }
}

export function dxGauges(side: DxState): () => Gauges {
  // DX has one timer for the delay and the repeats, so a full charge shows only in how it got there.
  let last = { direction: 0, charge: 0, phase: side.phase };
  return () => {
    const { direction, das, phase, rest, lockFrames, config, rules } = side;
    const { dasDelay, lockDelay } = config.timing;
    const isLost = !rules.dasCharges && last.phase === 'entry' && phase === 'falling';
    const wasAtTheEnd = !isLost && direction === last.direction && last.charge >= dasDelay - 1;
    const charge = direction === 0 ? 0 : wasAtTheEnd ? dasDelay : Math.max(dasDelay - das, 0);
    last = { direction, charge, phase };
    return {
      charge: [charge, dasDelay],
      lock: [phase === 'falling' ? rest : 0, lockFrames || lockDelay],
    };
  };
}

const COURSES: Record<DxReplay['mode'], Course | undefined> = {
  marathon: undefined,
  '40lines': {
    title: 'Splits',
    every: 10,
    end: GOAL_LINES,
    distance: ({ lines }) => lines,
    figure: ({ frame }) => frame,
    label: (_, to) => counted(to, 'line'),
    text: preciseTime,
    lessIsBetter: true,
  },
  ultra: {
    title: 'Splits',
    every: 60,
    end: ULTRA_FRAMES / 60,
    distance: ({ frame }) => Math.floor(frame / 60),
    figure: ({ score }) => score,
    label: (_, to) => minutesAndSeconds(to),
    text: grouped,
    lessIsBetter: false,
  },
};

export function dxObserver(game: GameOf<'dx'>, replay: DxReplay): Observer {
  const { mode, height } = replay;
  const { state } = game;
  let { level } = game;
  const sounds = new DxSounds(state);
  return {
    course: COURSES[mode],
    gauges: dxGauges(state),
    urgency: () => sounds.urgency,
    afterStep(cues): void {
      sounds.afterStep(cues);
      if (game.level > level) cues.push('levelUp');
      level = game.level;
    },
    summary: () => ({
      kind: mode,
      score: state.shownScore,
      lines: state.cappedLines,
      frames: game.frame,
      height,
      power: state.power,
      timing: timingKind(replay),
    }),
  };
}
