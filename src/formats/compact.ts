import { makeReplay, type ReplayOptions } from '../replay/replay.ts';

/** A replay file on one line, to travel inside a movie or a link. */
export function makeCompactReplay(replay: ReplayOptions): string {
  return JSON.stringify(JSON.parse(makeReplay(replay)));
}
