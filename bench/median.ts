export function median(all: readonly number[]): number {
  return all.toSorted((a, b) => a - b)[all.length >> 1];
}
