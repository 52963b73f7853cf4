/** Each grade that score alone earns, with the score that it needs. */
// biome-ignore format: a table
const GRADES: readonly (readonly [grade: string, score: number])[] = [
  ['9', 0], ['8', 400], ['7', 800], ['6', 1400], ['5', 2000], ['4', 3500], ['3', 5500],
  ['2', 8000], ['1', 12_000], ['S1', 16_000], ['S2', 22_000], ['S3', 30_000], ['S4', 40_000],
  ['S5', 52_000], ['S6', 66_000], ['S7', 82_000], ['S8', 100_000], ['S9', 120_000],
];

/** From the lowest to the highest. */
export const GRADE_NAMES: readonly string[] = [...GRADES.map(([grade]) => grade), 'GM'];

/** What GM asks for at three levels: at least this score, in at most this many frames. */
export const GATES: readonly { level: number; score: number; clock: number }[] = [
  { level: 300, score: 12_000, clock: 15_300 },
  { level: 500, score: 40_000, clock: 27_000 },
  { level: 999, score: 126_000, clock: 48_600 },
];

export function gradeOf(score: number, gatesPassed: readonly boolean[]): string {
  if (gatesPassed.every(Boolean)) return 'GM';
  return GRADE_NAMES[GRADES.findLastIndex(([, needed]) => score >= needed)];
}

/** The score for the next grade; `null` from S9 on, where score alone does no more. */
export function nextGradeScore(score: number): number | null {
  return GRADES.find(([, needed]) => score < needed)?.[1] ?? null;
}
