import { PlayCounts, playOut } from './games.ts';

/** Plays so many pieces, or to the game's end, and gives the counts. */
export function playPieces(game, player, step, pieces) {
  const counts = new PlayCounts();
  playOut(game, player, step, counts, () => counts.pieces >= pieces);
  return counts;
}

/** The buttons of the next so many frames. */
export function playFrames(game, player, step, frames) {
  return Array.from({ length: frames }, () => {
    const buttons = player.buttons();
    step(game, buttons);
    return buttons;
  });
}

/** The state as a person knows it: setting a key, or reading what is still to be dealt, throws. */
export function onlyVisible(
  state,
  hidden = ['randomizer', 'dealt', 'pieces', 'generator', 'holes'],
) {
  return new Proxy(state, {
    get(target, key) {
      if (hidden.includes(key)) throw new Error(`read ${key}`);
      const value = target[key];
      const isPlain = typeof value !== 'object' || value === null || ArrayBuffer.isView(value);
      return isPlain || key === 'timing' ? value : onlyVisible(value, hidden);
    },
    set(_, key) {
      throw new Error(`wrote ${String(key)}`);
    },
  });
}
