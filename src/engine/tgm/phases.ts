// The changes of phase: spawning, locking, and the delays between the two.

import type { GameResult } from '../game.ts';
import { COLUMNS } from '../rule-set.ts';
import { charge, turnOf } from './controls.ts';
import { countRows, fits, removeFullRows, writePiece } from './field.ts';
import { EVERY_TGM_MODE, gravityAt, ONE_ROW, VARIANTS } from './modes.ts';
import { drop, tryMove } from './movement.ts';
import { pieceId, SPAWN_X } from './pieces.ts';
import { deal } from './randomizer.ts';
import { countLock, countSpawn } from './scoring.ts';
import type { TgmPhase, TgmState } from './state.ts';

export function dealPreview(game: TgmState): void {
  const { pieces } = game.config;
  game.next = game.dealt < pieces.length ? pieceId(pieces[game.dealt++]) : deal(game.randomizer);
}

function begin(game: TgmState, phase: TgmPhase, frames: number): void {
  game.phase = phase;
  game.timer = frames;
}

function endGame(game: TgmState, result: GameResult): void {
  game.phase = 'over';
  game.result = result;
}

/** One frame of any phase but `falling` and `over`. */
export function stepDelay(game: TgmState): void {
  const { phase } = game;
  if (--game.timer > 0) {
    // Deliberate: of all the frames between two pieces, only these 25 and the spawn charge.
    if (phase === 'entry' && game.timer > 1) charge(game);
  } else if (phase === 'ready' || phase === 'entry') {
    spawn(game);
  } else if (phase === 'flash' && countRows(game.field, COLUMNS) > 0) {
    begin(game, 'clearing', EVERY_TGM_MODE.clearDelay);
  } else {
    removeFullRows(game.field);
    begin(game, 'entry', EVERY_TGM_MODE.entryDelay);
  }
}

function spawn(game: TgmState): void {
  charge(game);
  if (game.phase === 'ready') game.clock = 1;
  else countSpawn(game);
  game.phase = 'falling';
  game.gravity = gravityAt(game.config.mode, game.level);
  game.count = 0;
  game.rest = 0;
  game.soft = 0;
  game.floorKicked = false;
  game.piece = game.next;
  game.x = SPAWN_X;
  game.y = VARIANTS[game.config.kicks].spawnY;
  game.rotation = 0;
  dealPreview(game);

  const turn = turnOf(game.held);
  if (turn !== 0 && tryMove(game, 0, 0, turn)) game.tell?.('initialRotation');
  if (fits(game.field, game.piece, game.x, game.y, game.rotation)) {
    game.tell?.('spawn');
    drop(game, (game.gravity / ONE_ROW) | 0);
  } else {
    writePiece(game.field, game.piece, game.x, game.y, game.rotation);
    endGame(game, 'topout');
  }
}

export function lock(game: TgmState): void {
  writePiece(game.field, game.piece, game.x, game.y, game.rotation);
  game.tell?.('lock');
  countLock(game);
  if (game.level === EVERY_TGM_MODE.lastLevel) endGame(game, 'finished');
  else begin(game, 'flash', EVERY_TGM_MODE.flashDelay);
}
