import { MechanicsWatch } from '../../rom-harness/fuzz/mechanics.ts';
import { EngineSide } from '../../rom-harness/lockstep/engine-side.ts';
import type { Player } from '../../rom-harness/players/players.ts';
import { Stacker, type StackerStyle } from '../../rom-harness/players/stacker.ts';
import type { DxState } from '../../src/engine/dx/state.ts';
import { InputRecorder } from '../../src/input/inputs.ts';
import { type DxReplayOptions, resolveReplay } from '../../src/replay/replay.ts';

export interface Recording<Options = DxReplayOptions> {
  replay: Options;
  reached: Set<string>;
}

/** Plays a game for at most so many frames, or until it has reached all the wanted mechanics. */
export function record(
  options: DxReplayOptions,
  player: Player,
  frames: number,
  wanted?: readonly string[],
): Recording {
  const setup = resolveReplay(options);
  const side = new EngineSide(setup);
  const reached = new Set<string>();
  const watch = new MechanicsWatch(setup, (mechanic) => reached.add(mechanic));
  const recorder = new InputRecorder();
  watch.see(side.snapshot);
  for (let frame = 0; frame < frames && side.game.phase !== 'over'; frame++) {
    const buttons = player(side.game);
    recorder.add(buttons);
    side.step(buttons);
    watch.see(side.snapshot);
    if (wanted?.every((mechanic) => reached.has(mechanic))) break;
  }
  return { replay: { ...options, inputs: recorder.inputs }, reached };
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
): Player {
  const player = new Stacker({ tetrises: true, softDrop: true, ...style });
  return (game) => (giveUp?.(game) ? 0 : player.buttons(game));
}
