// The games that a beam search follows. All have placed the same number of pieces.

export interface Ranked {
  cost: number;
  lines: number;
  /** Equal for games with the same stack. */
  hash: number;
}

/** For each number of lines, the reserve is this share of the width. */
const RESERVE_SHARE = 1 / 8;

/**
 * The cheapest games are kept. Those alone would all wait for a Tetris until they top out, so a
 * reserve of dearer ones is kept too: the cheapest few that have cleared more lines.
 */
export class Beam<Game extends Ranked> {
  readonly #width: number;
  readonly #games = new Map<number, Game>();
  /** As of the last sorting: the cost at which the beam is full, and the reserve for so many lines. */
  #fullAt = Infinity;
  readonly #reserveFullAt = new Map<number, number>();
  #unsorted = 0;

  constructor(width: number) {
    this.#width = width;
  }

  /** It may say yes to a game that is dropped later. */
  hasRoomFor(cost: number, lines: number): boolean {
    return cost < this.#fullAt || cost < (this.#reserveFullAt.get(lines) ?? Infinity);
  }

  offer(game: Game): void {
    if ((this.#games.get(game.hash)?.cost ?? Infinity) <= game.cost) return;
    this.#games.set(game.hash, game);
    if (++this.#unsorted > this.#width / 4) this.sorted();
  }

  /** Drops those that there is no room for, and gives the rest, cheapest first. */
  sorted(): Game[] {
    const all = [...this.#games.values()].sort((a, b) => a.cost - b.cost);
    const fewest = all.reduce((least, { lines }) => Math.min(least, lines), Infinity);
    const reserve = Math.ceil(this.#width * RESERVE_SHARE);
    /** How many are kept that have at least so many lines over the fewest. */
    const rivals: number[] = [];
    this.#fullAt = all[this.#width - 1]?.cost ?? Infinity;
    this.#unsorted = 0;
    return all.filter(({ cost, lines, hash }, at) => {
      if (at >= this.#width && rivals[lines - fewest] >= reserve) return !this.#games.delete(hash);
      for (let extra = 0; extra <= lines - fewest; extra++) {
        rivals[extra] = (rivals[extra] ?? 0) + 1;
        if (rivals[extra] === reserve) this.#reserveFullAt.set(fewest + extra, cost);
      }
      return true;
    });
  }
}
