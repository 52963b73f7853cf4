import { MechanicsWatch } from '../../rom-harness/compare/mechanics.ts';
import type { FuzzPlayer } from '../../rom-harness/fuzz/players.ts';
import { type StackerStyle, stackingPlayer } from '../../rom-harness/fuzz/players.ts';
import type { DxState } from '../../src/engine/dx/state.ts';
import { type SoloGame, startGame } from '../../src/engine/index.ts';
import { InputRecorder } from '../../src/input/inputs.ts';
import { type DxReplayOptions, resolveReplay } from '../../src/replay/replay.ts';

export interface Recording<Options = DxReplayOptions> {
  replay: Options;
  reached: Set<string>;
}

/** Plays a game until its hands stop, or until it has reached all the wanted mechanics. */
export function recordWith<Options extends object, State>(
  options: Options,
  hands: (game: State) => () => number | undefined,
  wanted?: readonly string[],
): Recording<Options> {
  const game = startGame(resolveReplay(options as unknown)) as SoloGame;
  const [watch, next] = [new MechanicsWatch(game), hands(game.state as State)];
  const [reached, recorder] = [new Set<string>(), new InputRecorder()];
  while (game.phase !== 'over' && !wanted?.every((mechanic) => reached.has(mechanic))) {
    const buttons = next();
    if (buttons === undefined) break;
    recorder.add(buttons);
    game.step(buttons);
    for (const mechanic of watch.see()) reached.add(mechanic);
  }
  return { replay: { ...options, inputs: recorder.inputs }, reached };
}

export function untilLock(
  buttons: () => number,
): (game: { phase: string }) => () => number | undefined {
  return (game) => () => (game.phase === 'falling' ? buttons() : undefined);
}

/** A game of DX, for at most so many frames. */
export function record(
  options: DxReplayOptions,
  player: FuzzPlayer,
  frames: number,
  wanted?: readonly string[],
): Recording {
  let left = frames;
  return recordWith(
    options,
    (game: DxState) => () => (left-- > 0 ? player(game) : undefined),
    wanted,
  );
}

/** The first attempt, by seed, that reaches all the wanted mechanics. */
export function search<Options>(
  wanted: readonly string[],
  attempt: (seed: number) => Recording<Options>,
): Options {
  for (let seed = 1; seed <= 20_000; seed++) {
    const { replay, reached } = attempt(seed);
    if (wanted.every((mechanic) => reached.has(mechanic))) return replay;
  }
  throw new Error(`no seed reaches ${wanted.join(', ')}`);
}

/** Stacks well until it is told to give up, and then holds nothing. */
export function stacker(
  style: Partial<StackerStyle> = {},
  giveUp?: (game: DxState) => boolean,
): FuzzPlayer {
  const player = stackingPlayer({ tetrises: true, softDrop: true, ...style });
  return (game) => (giveUp?.(game) ? 0 : player(game));
}
