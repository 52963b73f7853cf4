// The computer players. Each sees what a person sees, and plays through the same buttons.

export { dxPlayer, versusPlayer } from './dx/player.ts';
export type { Habits, Player, Style } from './player.ts';
export { tgmPlayer } from './tgm/player.ts';
