// How games and their results are put into words.

import type { GameRecord, OpponentKind } from '../../profiles/records.ts';
import type { Replay } from '../../replay/replay.ts';
import { grouped } from '../../text/numbers.ts';
import { preciseTime } from '../../text/time.ts';

export const GAME_NAMES = {
  marathon: 'Marathon',
  ultra: 'Ultra',
  '40lines': '40 Lines',
  versus: 'Vs. CPU',
  tgm: 'Grand Master',
} as const;

export const OPPONENT_NAMES: Record<OpponentKind, string> = {
  easy: 'Easy',
  normal: 'Normal',
  hard: 'Hard',
  imitation: 'Imitation',
};

export function replayName(replay: Replay): string {
  if (replay.rules === 'dx') return GAME_NAMES[replay.mode];
  return replay.mode === '20g' ? `${GAME_NAMES.tgm} 20G` : GAME_NAMES.tgm;
}

/** The mode, with whatever sets its table apart. */
export function recordName(game: GameRecord): string {
  const name = GAME_NAMES[game.kind];
  if (game.kind === 'tgm')
    return `${name}${game.mode === '20g' ? ' 20G' : ''}${game.kicks === 'tgm3' ? ', TGM3 kicks' : ''}`;
  if (game.kind === 'versus') return `${name}, ${OPPONENT_NAMES[game.opponent]}`;
  return game.height > 0 ? `${name}, height ${game.height}` : name;
}

/** The one figure that a game is judged by. */
export function headline(game: GameRecord): string {
  if (game.kind === 'tgm') return `Grade ${game.grade}`;
  if (game.kind === 'versus')
    return `${game.result === 'finished' ? 'Won' : 'Lost'} ${game.wins.join('-')}`;
  if (game.kind !== '40lines') return grouped(game.score);
  return game.result === 'finished' ? preciseTime(game.frames) : `${game.lines} of 40`;
}

export function dateText(date: number): string {
  return new Date(date).toLocaleDateString(undefined, { dateStyle: 'medium' });
}

export function dateAndTimeText(date: number): string {
  return new Date(date).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

/** A name for a downloaded file, which sorts by time. */
export function fileName(kind: string, date: number): string {
  const local = new Date(date - new Date(date).getTimezoneOffset() * 60_000);
  return `tdx-${kind}-${local.toJSON()?.slice(0, 19).replace(/[T:]/g, '-')}.json`;
}
