// Waits that belong to the page. The rules stand still during them, so no replay holds them.

/** A moment to get from the menu's key to the game's. */
export const READY_FRAMES = 45;

/** Each of the three numbers that are counted down after a pause. */
export const COUNT_FRAMES = 30;
export const RESUME_FRAMES: number = 3 * COUNT_FRAMES;

/** How long the end of a round or a game stays on screen. */
export const END_FRAMES = 100;

/** The same for a drill, which is tried many times over. */
export const VERDICT_FRAMES = 30;
