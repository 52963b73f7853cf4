/** Copies one list over another of the same length, and allocates nothing. */
export function copyList<Item>(from: readonly Item[], to: Item[]): void {
  for (let at = 0; at < from.length; at++) to[at] = from[at];
}
