/** After a stall the game catches up by this many frames at most, and lets the rest go. */
const MAX_CATCH_UP = 5;

/** Turns the display's ticks, at whatever rate, into the game's frames. */
export class FrameClock {
  #last: number | undefined;
  /** Half a frame in hand keeps a display at nearly the game's rate from fluttering at the start. */
  #owed = 0.5;

  /** How many frames are due at this time, in milliseconds. */
  due(now: number, framesPerSecond: number): number {
    this.#owed += ((now - (this.#last ?? now)) * framesPerSecond) / 1000;
    this.#last = now;
    const frames = Math.floor(this.#owed);
    this.#owed -= frames;
    return Math.min(frames, MAX_CATCH_UP);
  }
}

/**
 * Calls back on each refresh of the display.
 *
 * @returns The undo.
 */
export function onEachRefresh(tick: (now: number) => void): () => void {
  const run = (now: number): void => {
    // Asked for first, so that `tick` can cancel it.
    request = requestAnimationFrame(run);
    tick(now);
  };
  let request = requestAnimationFrame(run);
  return () => cancelAnimationFrame(request);
}

/**
 * Calls `step` at the game's rate on any display, and `draw` after each batch of steps.
 *
 * @returns The undo.
 */
export function runAtRate(framesPerSecond: number, step: () => void, draw: () => void): () => void {
  const clock = new FrameClock();
  return onEachRefresh((now) => {
    const frames = clock.due(now, framesPerSecond);
    for (let frame = 0; frame < frames; frame++) step();
    if (frames > 0) draw();
  });
}
