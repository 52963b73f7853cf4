import { Button } from '../../engine/button.ts';
import { COLUMNS, ROWS } from '../../engine/tgm/field.ts';
import { pieceCells, pieceLetter } from '../../engine/tgm/pieces.ts';
import type { TgmState } from '../../engine/tgm/state.ts';
import { greedy } from '../greedy.ts';
import type { Player } from '../player.ts';

export function tgmPlayer(game: TgmState): Player {
  return {
    buttons: greedy(
      game,
      ROWS,
      (x, y) => y >= 0 && game.field[y * COLUMNS + x] !== 0,
      (rotation) => pieceCells(pieceLetter(game.piece), rotation),
      Button.B,
      1,
    ),
  };
}
