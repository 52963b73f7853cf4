// A game as a fumen with a page for each placement.

import { type EncodePage, encoder } from 'tetris-fumen';
import { cellsOf } from '../engine/geometry.ts';
import { type AnyGame, startGame } from '../engine/index.ts';
import { need } from '../engine/input-error.ts';
import { type FrameChoice, gameAt, playInputs } from '../input/play.ts';
import type { Replay } from '../replay/replay.ts';
import { grouped } from '../text/numbers.ts';
import { makeComment, makePage } from './fumen.ts';
import { MAX_CODE_LENGTH } from './fumen-code.ts';

/** What a page takes when its field follows from the page before. */
const SHORTEST_PAGE = 3;
const TOO_LONG = `has too many placements for a fumen of ${grouped(MAX_CODE_LENGTH)} characters; end it on an earlier frame`;

/** The piece that has just stopped falling, over the field as it was. Nothing if it did not lock. */
function lockedPage(game: AnyGame): EncodePage | undefined {
  const { ruleSet, lastPiece: locked } = game;
  const cells = cellsOf(ruleSet, locked).filter(([, y]) => y >= 0);
  // The end of Ultra, or of a round, leaves a piece in mid-air.
  if (cells.some(([x, y]) => game.cell(x, y) !== locked.piece)) return undefined;
  const rows = game.view().board.map((row) => [...row]);
  for (const [x, y] of cells) rows[y][x] = '.';
  const before = rows.map((row) => row.join(''));
  return makePage(ruleSet, before, locked);
}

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
  let wasFalling = false;
  for (const game of playInputs(startGame(replay), replay)) {
    const isFalling = game.side.phase === 'falling';
    const page = wasFalling && !isFalling ? lockedPage(game) : undefined;
    if (page) need(pages.push(page) * SHORTEST_PAGE <= MAX_CODE_LENGTH, TOO_LONG);
    if (game.frame === lastFrame) break;
    wasFalling = isFalling;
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
