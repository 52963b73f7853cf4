/** The side of the square that one of the game's pixels becomes. */
export const SCALE = { usual: 2, most: 16 } as const;
