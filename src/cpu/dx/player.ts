import { Button } from '../../engine/button.ts';
import { cellIndex, ROWS } from '../../engine/dx/field.ts';
import { pieceCells, pieceLetter } from '../../engine/dx/pieces.ts';
import type { DxState } from '../../engine/dx/state.ts';
import type { VersusState } from '../../engine/versus/state.ts';
import { greedy } from '../greedy.ts';
import type { Player, Style } from '../player.ts';

export function dxPlayer(game: DxState, style: Style, _seed: number): Player {
  return {
    buttons: greedy(
      game,
      ROWS,
      (x, y) => game.field[cellIndex(x, y)] !== 0,
      (rotation) => pieceCells(pieceLetter(game.piece), rotation),
      Button.A,
      style === 'hard' ? 5 : style === 'easy' ? 24 : 12,
    ),
  };
}

export function versusPlayer(match: VersusState, side: 0 | 1, style: Style, seed: number): Player {
  return dxPlayer(match.sides[side].game, style, seed);
}
