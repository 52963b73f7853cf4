// One stream of buttons in, two streams of states, and their comparison out.

import { connect, defer, map, Observable, startWith, takeWhile, zip } from 'rxjs';
import { type ComparedFrame, Comparison, goesOn } from './compare.ts';
import type { Shown, Side } from './snapshot.ts';

const BURST_MILLISECONDS = 40;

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

function states<State extends Shown>(
  buttons$: Observable<number>,
  side: Side<State>,
): Observable<State> {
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
 * inputs, the game, or the first divergence.
 */
export function compareSides<State extends Shown>(
  buttons$: Observable<number>,
  engineSide: Side<State>,
  otherSide: Side<State>,
): Observable<ComparedFrame<State>> {
  return defer(() => {
    const comparison = new Comparison<State>(otherSide.partial);
    return buttons$.pipe(
      connect((shared$) =>
        zip(shared$.pipe(startWith(null)), states(shared$, engineSide), states(shared$, otherSide)),
      ),
      map((frame) => comparison.compare(...frame)),
      takeWhile(goesOn, true),
    );
  });
}
