// The library. It works in Node and in browsers, and loads no emulator.
// Every later release keeps what is exported here.

import { createDxGame, type DxGame } from './engine/dx/game.ts';
import type { DxOptions } from './replay/dx-setup.ts';
import { resolveReplay } from './replay/replay.ts';

export { Button } from './engine/button.ts';
export type { DxGame } from './engine/dx/game.ts';
export type { DxSavedState } from './engine/dx/save.ts';
export type { DxTiming } from './engine/dx/timing.ts';
export type { DxView } from './engine/dx/view.ts';
export type { Game, GameView } from './engine/game.ts';
export type { DxOptions } from './replay/dx-setup.ts';
export { InputError } from './replay/errors.ts';
export { makeInputs, parseInputs } from './replay/inputs.ts';
export { makeReplay, parseReplay, type Replay, type ReplayOptions } from './replay/replay.ts';

/**
 * Starts a game from a replay's set-up keys. A whole replay will do too; its inputs are not played.
 *
 * @throws {InputError} With one line that names the bad key and what is allowed.
 */
export function createGame(options: DxOptions = {}): DxGame {
  return createDxGame(resolveReplay(options));
}
