import type { JSX } from 'preact';
import type { GameRecord } from '../../../profiles/records.ts';

/** Marks a game that was not played with the published timing. */
export function TimingTag({ game }: { game: GameRecord }): JSX.Element | null {
  if (!('timing' in game) || game.timing === 'published') return null;
  return <span class="tag">{game.timing} timing</span>;
}
