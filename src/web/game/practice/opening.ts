// Positions that come from outside: a fumen, a replay, a movie or a link of the lab.

import { need } from '../../../engine/input-error.ts';
import { parseAny } from '../../../formats/formats.ts';
import { countFrames, MAX_SEEKABLE_FRAMES } from '../../../input/inputs.ts';
import { cutReplay, inputsOf } from '../../../input/play.ts';
import { type Replay, resolveReplay } from '../../../replay/replay.ts';
import { printable } from '../../../text/messages.ts';
import { grouped } from '../../../text/numbers.ts';
import type { Shell } from '../context.ts';
import { position, practise } from './practice.ts';

/** A fumen takes the level of a chosen game that has its rules, and with no floor the mode too. */
function playedAs(fumen: Replay, chosen?: Replay): Replay {
  if (chosen?.rules !== fumen.rules || 'opponent' in chosen) return fumen;
  const floor = 'height' in fumen && {
    height: fumen.height,
    ...(fumen.height > 0 && { mode: fumen.mode }),
  };
  return resolveReplay({ ...chosen, ...floor, start: fumen.start });
}

/**
 * Practises a position. A whole game is shown instead, so that a frame can be chosen.
 *
 * @param chosen The game that is chosen on the mode screen.
 * @throws {InputError} With one line that names the cause.
 */
export function openPosition(shell: Shell, bytes: Uint8Array, name: string, chosen?: Replay): void {
  // Most fumens have the guideline's colours, even those of TGM's players.
  const rules = chosen?.rules === 'dx' ? undefined : chosen?.rules;
  const opened = parseAny(bytes, name, { rules });
  const replay = opened.pages ? playedAs(opened.replay, chosen) : opened.replay;
  const frames = Math.max(...inputsOf(replay).map((inputs) => countFrames(inputs)));
  need(
    frames <= MAX_SEEKABLE_FRAMES,
    `${printable(name)}: lasts over ${grouped(MAX_SEEKABLE_FRAMES)} frames, which is all that the game can show`,
  );
  const back = { screen: 'practice' } as const;
  if (opened.at === undefined && frames > 0) shell.go({ screen: 'watch', replay, back });
  else practise(shell, position(cutReplay(replay, opened.at ?? 0), back));
  const { notes = [], pages = 1 } = opened;
  const news = notes.map((note) => `The game ${note}.`);
  if (pages > 1) news.push(`This is page 1 of ${grouped(pages)}. The lab opens the others.`);
  if (news.length > 0) shell.notify(news.join(' '), 'news');
}
