// One stream of buttons in, both sides' states and their comparison out.

import { setImmediate } from 'node:timers/promises';
import { defer, map, Observable, startWith, takeWhile, tap } from 'rxjs';
import type { FrameState, Side } from '../sides/side.ts';
import { type ComparedFrame, Comparison, goesOn } from './comparison.ts';

const BURST_MILLISECONDS = 40;

/** It spans games, since short ones would otherwise never give way. */
let burstEnd = 0;

/**
 * Emits the masks as fast as the side takes them, in bursts. Between bursts the event loop runs, so
 * that timers, signals and an unsubscription get through.
 */
export function paced(masks: Iterable<number>, side: Pick<Side, 'fetch'>): Observable<number> {
  return new Observable((subscriber) => {
    const emit = async (): Promise<void> => {
      for (const buttons of masks) {
        if (performance.now() > burstEnd) {
          await setImmediate();
          burstEnd = performance.now() + BURST_MILLISECONDS;
        }
        if (subscriber.closed) return;
        if (side.fetch) await side.fetch();
        subscriber.next(buttons);
      }
      subscriber.complete();
    };
    // Not at once, so that the caller has its subscription first.
    Promise.resolve()
      .then(emit)
      .catch((error) => subscriber.error(error));
  });
}

/**
 * Compares two sides on their present frame and after each input. The stream ends with the
 * inputs, the game, or the first divergence. The other side steps first, so the engine may follow it.
 */
export function compareSides<State extends FrameState>(
  buttons$: Observable<number>,
  engineSide: Side<State>,
  otherSide: Side<State>,
): Observable<ComparedFrame<State>> {
  return defer(() => {
    const comparison = new Comparison<State>(otherSide.partial);
    return buttons$.pipe(
      tap((buttons) => {
        otherSide.step(buttons);
        engineSide.step(buttons);
      }),
      startWith(null),
      map((buttons) => comparison.compare(buttons, engineSide.snapshot, otherSide.snapshot)),
      takeWhile(goesOn, true),
    );
  });
}
