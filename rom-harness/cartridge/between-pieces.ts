// What a cartridge does between a lock and the next spawn. No player can see its phase codes or
// time its counters, so these are information and never a divergence.

import { hex } from '../gameboy/memory-map.ts';
import type { Published } from '../sides/cartridge-machine.ts';

const WATCHED = ['score', 'shownScore', 'lines', 'cappedLines', 'level', 'board'] as const;

export interface Happening {
  /** Such as "phase $04" or "score changes". */
  event: string;
  /** Whether the lock made full rows. */
  clear: boolean;
  /** Frames after the lock's own. */
  earliest: number;
  latest: number;
  count: number;
}

export class BetweenPieces {
  /** In the order of their first appearance. */
  readonly happenings: Happening[] = [];
  #frame = 0;
  #clear = false;
  #phaseCode: number | undefined;

  locked(clear: boolean): void {
    this.#frame = 0;
    this.#clear = clear;
    this.#phaseCode = undefined;
  }

  /** Takes each frame from the lock's to the spawn's. */
  observe(before: Published, seen: Published, phaseCode: number): void {
    if (phaseCode !== this.#phaseCode) this.#note(`phase ${hex(phaseCode)}`);
    for (const name of WATCHED) if (seen[name] !== before[name]) this.#note(`${name} changes`);
    this.#phaseCode = phaseCode;
    this.#frame++;
  }

  #note(event: string): void {
    const [clear, frame] = [this.#clear, this.#frame];
    const known = this.happenings.find((each) => each.event === event && each.clear === clear);
    if (!known) {
      this.happenings.push({ event, clear, earliest: frame, latest: frame, count: 1 });
      return;
    }
    known.earliest = Math.min(known.earliest, frame);
    known.latest = Math.max(known.latest, frame);
    known.count++;
  }
}
