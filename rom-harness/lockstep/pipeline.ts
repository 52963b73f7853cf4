// One stream of buttons in, two streams of states, and their comparison out.

import { connect, defer, map, Observable, startWith, takeWhile, zip } from 'rxjs';
import { makeInputs } from '../../src/input/inputs.ts';
import { type Divergence, differingFields } from './compare.ts';
import type { Side, Snapshot } from './snapshot.ts';

const REPORTED_INPUTS = 60;
const BURST_MILLISECONDS = 40;

/** Both sides' state after one frame. */
export interface ComparedFrame {
  /** The frame's input; `null` for the state before any input. */
  buttons: number | null;
  engine: Snapshot;
  rom: Snapshot;
  /** Set when the two differ, which ends the stream. */
  divergence: Divergence | null;
}

/**
 * Emits the masks as fast as they are taken, in bursts. Between bursts the event loop runs, so
 * that timers, signals and an unsubscription get through.
 */
export function inBursts(masks: Iterable<number>): Observable<number> {
  return new Observable((subscriber) => {
    const iterator = masks[Symbol.iterator]();
    const burst = (): void => {
      const deadline = performance.now() + BURST_MILLISECONDS;
      try {
        while (!subscriber.closed && performance.now() < deadline) {
          const { done, value } = iterator.next();
          if (done) subscriber.complete();
          else subscriber.next(value);
        }
      } catch (error) {
        subscriber.error(error);
      }
      if (!subscriber.closed) timer = setTimeout(burst);
    };
    let timer = setTimeout(burst);
    return () => clearTimeout(timer);
  });
}

function states(buttons$: Observable<number>, side: Side): Observable<Snapshot> {
  return buttons$.pipe(
    map((buttons) => {
      side.step(buttons);
      return side.snapshot;
    }),
    startWith(side.snapshot),
  );
}

/**
 * Compares two sides on their present frame and after each input. The stream ends with the
 * inputs, the game, or the first divergence. It remembers one frame and the last inputs.
 */
export function compareSides(
  buttons$: Observable<number>,
  engineSide: Side,
  romSide: Side,
): Observable<ComparedFrame> {
  return defer(() => {
    const recent: number[] = [];
    let previous: Snapshot | undefined;
    const compare = ([buttons, engine, rom]: [
      number | null,
      Snapshot,
      Snapshot,
    ]): ComparedFrame => {
      if (buttons !== null && recent.push(buttons) > REPORTED_INPUTS) recent.shift();
      const fields = differingFields(engine, rom, previous);
      previous = engine;
      const divergence =
        fields.length === 0
          ? null
          : { frame: engine.frame, fields, lastInputs: makeInputs(recent), engine, rom };
      return { buttons, engine, rom, divergence };
    };
    return buttons$.pipe(
      connect((shared$) =>
        zip(shared$.pipe(startWith(null)), states(shared$, engineSide), states(shared$, romSide)),
      ),
      map(compare),
      takeWhile(({ divergence, engine }) => !divergence && engine.phase !== 'over', true),
    );
  });
}
