// Every delay of the game, in frames. Nothing here changes with the level.

export const FRAMES_PER_SECOND = 59.84;

/** READY and GO. The first piece spawns on this frame. */
export const READY_FRAMES = 171;
export const FLASH_FRAMES = 4;
export const CLEAR_FRAMES = 41;
export const ENTRY_FRAMES = 27;

/** From a direction's first shift to its second. Later ones come every frame. */
export const DAS_FRAMES = 15;
/** A piece that lands on frame F locks on F + 30. */
export const LOCK_FRAMES = 30;
