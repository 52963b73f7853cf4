// A game as a fumen with a page for each placement.

import { type EncodePage, encoder } from 'tetris-fumen';
import { listenTo } from '../engine/events.ts';
import { startGame } from '../engine/index.ts';
import { need } from '../engine/input-error.ts';
import { type FrameChoice, gameAt, playInputs } from '../input/play.ts';
import type { Replay } from '../replay/replay.ts';
import { grouped } from '../text/numbers.ts';
import { makeComment, makePage } from './fumen.ts';
import { MAX_CODE_LENGTH } from './fumen-code.ts';

/** What a page takes when its field follows from the page before. */
const SHORTEST_PAGE = 3;
const TOO_LONG = `has too many placements for a fumen of ${grouped(MAX_CODE_LENGTH)} characters; end it on an earlier frame`;

/**
 * Each page has one of the first player's pieces where it locked.
 *
 * @throws {InputError} If there is no page, or more than could be read back.
 */
export function makePlacementFumen(
  replay: Replay,
  upTo: FrameChoice = 'last',
  notes: string[] = [],
): string {
  const lastFrame = upTo === 'last' ? undefined : gameAt(replay, upTo).frame;
  const pages: EncodePage[] = [];
  const game = startGame(replay);
  const heard = listenTo(game.side);
  let { board } = game.view();
  for (const { frame } of playInputs(game, replay)) {
    const events = heard();
    if (events.includes('spawn')) ({ board } = game.view());
    if (events.includes('lock')) {
      pages.push(makePage(game.ruleSet, board, game.lastPiece));
      need(pages.length * SHORTEST_PAGE <= MAX_CODE_LENGTH, TOO_LONG);
    }
    if (frame === lastFrame) break;
  }
  need(
    pages.length > 0,
    `places no piece${lastFrame === undefined ? '' : ` by frame ${grouped(lastFrame)}`}, so the fumen would have no page`,
  );
  pages[0].comment = makeComment(replay.comment ?? '', '', notes);
  const code = encoder.encode(pages);
  need(code.replace(/^.*@|\?/g, '').length <= MAX_CODE_LENGTH, TOO_LONG);
  return code;
}
