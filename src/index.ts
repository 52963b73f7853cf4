// The library. It works in Node and in browsers, and loads no emulator.
// Every later release keeps what is exported here.

import type { DxGame } from './engine/dx/game.ts';
import { startGame } from './engine/index.ts';
import type { TgmGame } from './engine/tgm/game.ts';
import type { VersusGame } from './engine/versus/game.ts';
import type { DxOptions } from './replay/dx-setup.ts';
import {
  type DxReplayOptions,
  type ReplayOptions,
  resolveReplay,
  type TgmReplayOptions,
  type VersusReplayOptions,
} from './replay/replay.ts';
import type { TgmOptions } from './replay/tgm-setup.ts';
import type { VersusOptions } from './replay/versus-setup.ts';

export { Button } from './engine/button.ts';
export type { DxView } from './engine/dx/game.ts';
export type { DxHandling } from './engine/dx/handling.ts';
export type { DxSavedState } from './engine/dx/save.ts';
export type { DxTiming } from './engine/dx/timing.ts';
export type { Game, GameView } from './engine/game.ts';
export { InputError } from './engine/input-error.ts';
export type { TgmView } from './engine/tgm/game.ts';
export type { TgmSavedState } from './engine/tgm/save.ts';
export type { VersusView } from './engine/versus/game.ts';
export type { VersusSavedState } from './engine/versus/save.ts';
export { makeInputs, parseInputs } from './input/inputs.ts';
export { makeReplay, parseReplay, type Replay, type ReplayOptions } from './replay/replay.ts';
export type { DxGame, DxOptions, TgmGame, TgmOptions, VersusGame, VersusOptions };

type AnyGame = DxGame | VersusGame | TgmGame;

/**
 * Starts a game from a replay's set-up keys. A whole replay will do too; its inputs are not played.
 *
 * @throws {InputError} With one line that names the bad key and what is allowed.
 */
export function createGame(options?: DxReplayOptions): DxGame;
export function createGame(options: VersusReplayOptions): VersusGame;
export function createGame(options: TgmReplayOptions): TgmGame;
export function createGame(options: ReplayOptions): AnyGame;
export function createGame(options: unknown = {}): AnyGame {
  return startGame(resolveReplay(options));
}
