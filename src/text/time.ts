// Both games' clocks count 60 frames as a second.

const two = (number: number): string => String(Math.floor(number)).padStart(2, '0');

/** 03:00 */
export function minutesAndSeconds(seconds: number): string {
  return `${two(seconds / 60)}:${two(seconds % 60)}`;
}

/** 03:00.25 */
export function preciseTime(frames: number): string {
  return `${minutesAndSeconds(frames / 60)}.${two(((frames % 60) * 100) / 60)}`;
}
