// The changes of phase: spawning, locking, the end of a clear, and the end of the game.

import { CLEAR_EVENTS } from '../events.ts';
import type { GameResult } from '../game.ts';
import { countClear, scoreDropAtLock } from './counters.ts';
import { fitsRow, removeFullRows, writePiece } from './field.ts';
import { bringIn } from './movement.ts';
import { pieceId, SPAWN_ROTATION, SPAWN_X, SPAWN_Y } from './pieces.ts';
import { gamePower, nextProfilePower } from './power.ts';
import { deal } from './randomizer.ts';
import type { DxState } from './state.ts';
import { waitAt } from './timing.ts';

export const GOAL_LINES = 40;

export function dealPreview(game: DxState): void {
  const { pieces } = game.config;
  game.next = game.dealt < pieces.length ? pieceId(pieces[game.dealt++]) : deal(game.randomizer);
}

export function beginEntry(game: DxState): void {
  game.phase = 'entry';
  game.timer = game.config.timing.entryDelay;
}

export function spawn(game: DxState): void {
  const { timing } = game.config;
  const piece = game.next;
  const y = SPAWN_Y[piece];
  game.fall = game.rest = 0;
  if (!game.rules.dasCharges) game.das = timing.dasDelay;
  bringIn(game, piece, SPAWN_X, y, SPAWN_ROTATION[piece]);
  dealPreview(game);
  if (fitsRow(game.blockedRows, y)) {
    game.timer = waitAt(timing, game.level, timing.firstFall);
    game.tell?.('spawn');
  } else {
    endGame(game, 'topout');
  }
}

export function lock(game: DxState): void {
  const rows = writePiece(game.field, game.piece, game.x, game.y, game.rotation);
  if (game.rest < game.lockFrames) game.tell?.('softDrop');
  game.tell?.('lock');
  if (game.rules.dropAnew) game.armed = 0;
  if (game.rules.dropPoints === 'lock') scoreDropAtLock(game);
  if (rows === 0) {
    beginEntry(game);
    return;
  }
  game.tell?.(CLEAR_EVENTS[rows - 1]);
  countClear(game, rows);
  if (game.config.mode === '40lines' && game.cappedLines >= GOAL_LINES) {
    endGame(game, 'finished');
    return;
  }
  game.phase = 'clearing';
  game.timer = game.config.timing.lineClearDelay;
}

export function finishClear(game: DxState): void {
  removeFullRows(game.field);
  beginEntry(game);
}

export function endGame(game: DxState, result: GameResult): void {
  const { profile } = game.config;
  game.phase = 'over';
  game.result = result;
  game.power = gamePower(game.score, game.lines, game.softDrop);
  game.profilePower = nextProfilePower(profile.power, profile.games, game.power);
}
