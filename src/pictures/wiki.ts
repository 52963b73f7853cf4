// The <playfield> markup of tetris.wiki, as harddrop.com/wiki/Help:Playfield describes it.

import type { GameView } from '../engine/game.ts';
import { activeOf, cellsOf, EMPTY_ROW } from '../engine/geometry.ts';
import type { AnyGame } from '../engine/index.ts';
import type { RuleSet } from '../engine/rule-set.ts';

function playfield(view: GameView, ruleSet: RuleSet): string {
  // G is the wiki's grey block.
  const cells = view.board.map((row) => [...row.replace(/[X=]/g, 'G')]);
  const active = activeOf(view);
  if (active) for (const [x, y] of cellsOf(ruleSet, active)) if (y >= 0) cells[y][x] = active.piece;
  const [hidden, ...visible] = cells.map((row) => row.join(''));
  const rows = hidden === EMPTY_ROW ? visible : [hidden, ...visible];
  return `<playfield>\n${rows.join('\n')}\n</playfield>\n`;
}

/** Each player's field with its piece. The hidden row is there only if something is in it. */
export function makeWiki(game: AnyGame): string {
  const view = game.view();
  const sides = 'opponent' in view ? [view, view.opponent] : [view];
  return sides.map((side) => playfield(side, game.ruleSet)).join('');
}
