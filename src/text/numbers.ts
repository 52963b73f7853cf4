// Numbers and times as they are shown.

export const UINT32_MAX = 0xffff_ffff;

/** 1234567 as 1,234,567, whatever the locale. */
export function grouped(number: number): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 frame", "1,200 frames". */
export function counted(number: number, noun: string): string {
  return `${grouped(number)} ${noun}${number === 1 ? '' : 's'}`;
}

export function hexDigits(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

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
