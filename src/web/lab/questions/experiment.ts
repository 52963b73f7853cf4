// A short experiment that a person can repeat on the real game, filmed under several tunings.

import { DxLiveGame, type DxView } from '../../../engine/dx/game.ts';
import type { DxHandling } from '../../../engine/dx/handling.ts';
import { startState } from '../../../engine/dx/setup.ts';
import type { DxState } from '../../../engine/dx/state.ts';
import { type DxTiming, gravityAt, LONGEST_DELAY, waitAt } from '../../../engine/dx/timing.ts';
import { type DxOptions, resolveDxSetup } from '../../../replay/dx-setup.ts';

/** A tuning with every key of its handling. */
export interface WholeTuning {
  timing: DxTiming;
  handling: DxHandling;
}

/** More than a piece needs to fall and lock with every delay at its longest. */
const PATIENCE = 24 * LONGEST_DELAY;
/** How long a film shows before and after the frames that are counted. */
const MARGIN_FRAMES = 8;
/** Four taps a second, which anybody can keep up. */
const TAP_FRAMES = 15;

/** Plays a game at a person's pace, and remembers the buttons. */
export class Performer {
  readonly masks: number[] = [];
  readonly game: DxLiveGame;

  constructor(game: DxLiveGame) {
    this.game = game;
  }

  /** How long a piece may rest at this level. */
  get lockFrames(): number {
    const { config, level } = this.game.state;
    return waitAt(config.timing, level, config.timing.lockDelay);
  }

  hold(buttons: number, frames: number): this {
    for (let frame = 0; frame < frames; frame++) {
      this.game.step(buttons);
      this.masks.push(buttons);
    }
    return this;
  }

  wait(frames: number): this {
    return this.hold(0, frames);
  }

  until(isDone: (state: DxState) => boolean, buttons = 0): this {
    for (let left = PATIENCE; left > 0 && !isDone(this.game.state); left--) this.hold(buttons, 1);
    return this;
  }

  /** One press, too short for auto-shift. */
  tap(button: number): this {
    const down = Math.min(5, this.game.state.config.timing.dasDelay);
    return this.hold(button, down).wait(TAP_FRAMES - down);
  }

  /** Taps two buttons by turns, for well over the lock delay. */
  alternate(first: number, second: number): this {
    const end = this.masks.length + this.lockFrames + 3 * TAP_FRAMES;
    while (this.masks.length < end) this.tap(first).tap(second);
    return this;
  }

  /** Lets the piece fall until its box is in this row. */
  fallTo(row: number, buttons = 0): this {
    return this.until(({ phase, y }) => phase === 'falling' && y >= row, buttons);
  }

  /** Lets it fall until a moment before its box reaches this row. */
  nearlyTo(row: number): this {
    return this.fallTo(row - 1).until(
      ({ config, level, fall }) => fall >= gravityAt(config.timing, level) - MARGIN_FRAMES,
    );
  }

  land(buttons = 0): this {
    return this.until(({ phase, resting }) => phase === 'falling' && resting, buttons);
  }
}

type Glimpse = Pick<DxState, 'x' | 'y' | 'rotation' | 'resting'> & { inPlay: boolean };

function glimpseOf({ phase, x, y, rotation, resting }: DxState): Glimpse {
  return { inPlay: phase === 'falling', x, y, rotation, resting };
}

const changes =
  (key: keyof Glimpse) =>
  (before: Glimpse, now: Glimpse): boolean =>
    before.inPlay && now.inPlay && before[key] !== now[key];

/** What a video shows from one frame to the next. */
const EVENTS = {
  spawn: (before, now) => !before.inPlay && now.inPlay,
  step: changes('x'),
  turn: changes('rotation'),
  fall: changes('y'),
  landing: (before, now) => now.inPlay && now.resting && !before.resting,
  lock: (before, now) => before.inPlay && !now.inPlay,
} satisfies Record<string, (before: Glimpse, now: Glimpse) => boolean>;

export interface Experiment {
  /** Of the Marathon. */
  level: number;
  /** A T comes first, unless this says otherwise. */
  start?: { pieces?: string; board?: string[] };
  /** What to do on the real game, and what to look for. */
  press: string;
  look: string;
  /** What is played before the film begins. */
  prepare?(hands: Performer): unknown;
  perform?(hands: Performer): unknown;
  /** Frames to count, from one event to another. The last buttons stay held until then. */
  count?: readonly [from: keyof typeof EVENTS, to: keyof typeof EVENTS];
}

export interface Film {
  /** One for each frame, and one before the first. */
  views: DxView[];
  /** The frames on which the count begins and ends. */
  counted?: readonly [from: number, to: number];
}

function gameOf(options: DxOptions): DxLiveGame {
  return new DxLiveGame(startState(resolveDxSetup(options)));
}

/** One position and one list of buttons, which can be filmed under any tuning. */
export class Rehearsal {
  readonly experiment: Experiment;
  readonly #start: DxOptions['start'];
  readonly #masks: number[];

  /** @param tuning The one under which the position is reached and the buttons are timed. */
  constructor(experiment: Experiment, tuning: WholeTuning) {
    const { level, start, prepare, perform } = experiment;
    const game = gameOf({ level, start: { pieces: 'TLJSZ', ...start }, ...tuning });
    prepare?.(new Performer(game));
    this.#start = { state: game.save() };
    const hands = new Performer(game);
    perform?.(hands);
    this.#masks = hands.masks;
    this.experiment = experiment;
  }

  /** The buttons that lead into a frame of a film. */
  buttonsInto(frame: number): number {
    return this.#masks[Math.min(frame, this.#masks.length) - 1] ?? 0;
  }

  /** `undefined` if nothing is counted, or if the events do not come. */
  counted(tuning: WholeTuning): Film['counted'] {
    const { count } = this.experiment;
    if (!count) return undefined;
    const game = gameOf({ start: this.#start, ...tuning });
    let from: number | undefined;
    for (let frame = 1; frame < PATIENCE; frame++) {
      const before = glimpseOf(game.state);
      game.step(this.buttonsInto(frame));
      if (!EVENTS[count[from ? 1 : 0]](before, glimpseOf(game.state))) continue;
      if (from) return [from, frame];
      from = frame;
    }
    return undefined;
  }

  /** A film for each tuning, all of one length. */
  films(tunings: readonly WholeTuning[]): Film[] {
    const counts = tunings.map((tuning) => this.counted(tuning));
    const ends = counts.map((counted) => (counted ? counted[1] + MARGIN_FRAMES : 0));
    const last = Math.max(this.#masks.length, ...ends);
    return tunings.map((tuning, index) => {
      const game = gameOf({ start: this.#start, ...tuning });
      const views = [game.view()];
      while (views.length <= last) {
        game.step(this.buttonsInto(views.length));
        views.push(game.view());
      }
      return { views, counted: counts[index] };
    });
  }
}
