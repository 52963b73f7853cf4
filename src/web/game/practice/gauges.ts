// The two timers that a player feels and cannot see.

import { type Signal, signal } from '@preact/signals';
import type { DxState } from '../../../engine/dx/state.ts';
import type { AnyGame, GameKind } from '../../../engine/index.ts';
import { EVERY_TGM_MODE } from '../../../engine/tgm/modes.ts';
import type { TgmState } from '../../../engine/tgm/state.ts';
import type { VersusState } from '../../../engine/versus/state.ts';

export type Gauge = [frames: number, of: number];
type Gauges = { charge: Gauge; lock: Gauge };

/** Follows one game. Call it after every frame. */
type Reader = () => Gauges;

function dxReader(side: () => DxState): Reader {
  // DX has one timer for the delay and the repeats, so a full charge shows only in how it got there.
  let last = { direction: 0, charge: 0, phase: side().phase };
  return () => {
    const { direction, das, phase, rest, lockFrames, config, rules } = side();
    const { dasDelay, lockDelay } = config.timing;
    const isLost = !rules.dasCharges && last.phase === 'entry' && phase === 'falling';
    const wasAtTheEnd = !isLost && direction === last.direction && last.charge >= dasDelay - 1;
    const charge = direction === 0 ? 0 : wasAtTheEnd ? dasDelay : Math.max(dasDelay - das, 0);
    last = { direction, charge, phase };
    return {
      charge: [charge, dasDelay],
      lock: [phase === 'falling' ? rest : 0, lockFrames || lockDelay],
    };
  };
}

const READERS = {
  dx: (state: DxState) => dxReader(() => state),
  versus: (state: VersusState) => dxReader(() => state.sides[0].game),
  tgm: (state: TgmState) => () => ({
    charge: [state.das, EVERY_TGM_MODE.dasDelay],
    lock: [state.phase === 'falling' ? state.rest : 0, EVERY_TGM_MODE.lockDelay],
  }),
} satisfies Record<GameKind, (state: never) => Reader>;

export function gaugesOf(game: AnyGame): Reader {
  return READERS[game.kind](game.state as never);
}

interface Reading extends Gauges {
  held: number;
}

export class ButtonsReader {
  readonly game: AnyGame;
  readonly reading: Signal<Reading>;
  readonly #read: () => Reading;

  constructor(game: AnyGame) {
    const gauges = gaugesOf(game);
    this.game = game;
    this.#read = () => ({ held: game.side.held, ...gauges() });
    this.reading = signal(this.#read());
  }

  afterStep(): void {
    const [now, before] = [this.#read(), this.reading.peek()];
    const isSame =
      now.held === before.held &&
      now.charge[0] === before.charge[0] &&
      now.lock[0] === before.lock[0] &&
      now.lock[1] === before.lock[1];
    if (!isSame) this.reading.value = now;
  }
}
