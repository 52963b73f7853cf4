/** Copies one list over another of the same length, and allocates nothing. */
export function copyList<Item>(from: readonly Item[], to: Item[]): void {
  for (let at = 0; at < from.length; at++) to[at] = from[at];
}

/** To start a list by `slice`. A literal shares its storage, and allocates at its first change. */
export function listOf<Item>(length: number, item: Item): readonly Item[] {
  return Array.from({ length }, () => item);
}
