// The choice among a piece's landings, with a look at where the piece after it could go.

import { lockCost, stackCost } from './judge.ts';
import { Lookahead, type Outlook } from './lookahead.ts';
import type { Landing, MoveSearch } from './moves.ts';
import type { Playing, Rules } from './rules.ts';
import { Stack } from './stack.ts';

export interface Candidate<State> {
  landing: Landing<State>;
  /** The cost of the lock itself, and that with the stack that it leaves. */
  own: number;
  cost: number;
}

export class Chooser<State extends Playing> {
  readonly #rules: Rules<State>;
  readonly #search: MoveSearch<State>;
  readonly #after = new Stack();
  readonly #lookahead: Lookahead;

  constructor(rules: Rules<State>, search: MoveSearch<State>) {
    this.#rules = rules;
    this.#search = search;
    this.#lookahead = new Lookahead(rules);
  }

  /**
   * The search's best landings by the stack that each leaves, best first.
   *
   * @param error Gives an amount by which to misjudge a landing.
   */
  shortlist({ weights, pending }: Outlook, count: number, error = () => 0): Candidate<State>[] {
    const best: Candidate<State>[] = [];
    for (const landing of this.#search.landings) {
      const { shape, row, time } = landing;
      const cleared = this.#after.place(this.#search.stack, shape, landing.column, row);
      const own = lockCost(weights, shape, row, cleared) + weights.frame * time + error();
      const cost = own + stackCost(weights, this.#after, this.#rules.rows - pending);
      let at = best.length;
      for (; at > 0 && best[at - 1].cost > cost; at--) if (at < count) best[at] = best[at - 1];
      if (at < count) best[at] = { landing, own, cost };
    }
    return best;
  }

  /** The landing that does best once the preview is placed too. */
  choose(outlook: Outlook, candidates: Candidate<State>[], next: number): Landing<State> {
    let best = candidates[0];
    let lowest = Infinity;
    for (const candidate of candidates) {
      const cost = this.costWith(outlook, candidate, next);
      if (cost < lowest) {
        best = candidate;
        lowest = cost;
      }
    }
    return best.landing;
  }

  /** A candidate's cost when this piece follows it and takes its own best place. */
  costWith(outlook: Outlook, { landing, own, cost }: Candidate<State>, piece: number): number {
    this.#after.place(this.#search.stack, landing.shape, landing.column, landing.row);
    const rest = this.#lookahead.cost(outlook, this.#after, piece);
    return own + outlook.weights.caution * (cost - own) + rest;
  }
}
