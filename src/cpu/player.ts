export interface Player {
  /** Call once before each step. It reads the live state and never changes it. */
  buttons(): number;
}

/** How a person plays, for the computer to imitate. */
export interface Habits {
  /** Over whole games, delays included, at 3,600 frames a minute. */
  piecesPerMinute: number;
  /** The share of cleared lines that came from Tetrises, 0–1. */
  tetrisShare: number;
}

export type Style = 'easy' | 'normal' | 'hard' | Habits;
