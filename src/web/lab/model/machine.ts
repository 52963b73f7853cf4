// A game of any kind with its state in the open, which marks, explanations and the computer need.

import { dxPlayer, type Player, tgmPlayer, versusPlayer } from '../../../cpu/index.ts';
import { Button } from '../../../engine/button.ts';
import { fits as dxFits } from '../../../engine/dx/field.ts';
import { saveState as saveDx } from '../../../engine/dx/save.ts';
import { startState as startDx } from '../../../engine/dx/start.ts';
import type { DxState } from '../../../engine/dx/state.ts';
import { step as stepDx } from '../../../engine/dx/step.ts';
import { viewState as viewDx } from '../../../engine/dx/view.ts';
import type { AnyGame, Setup } from '../../../engine/index.ts';
import { turnOf as tgmTurnOf } from '../../../engine/tgm/controls.ts';
import { fits as tgmFits } from '../../../engine/tgm/field.ts';
import { saveState as saveTgm } from '../../../engine/tgm/save.ts';
import { startState as startTgm } from '../../../engine/tgm/start.ts';
import type { TgmState } from '../../../engine/tgm/state.ts';
import { step as stepTgm } from '../../../engine/tgm/step.ts';
import { viewState as viewTgm } from '../../../engine/tgm/view.ts';
import { saveState as saveVersus } from '../../../engine/versus/save.ts';
import { startState as startVersus } from '../../../engine/versus/start.ts';
import type { VersusState } from '../../../engine/versus/state.ts';
import { step as stepVersus } from '../../../engine/versus/step.ts';
import { viewState as viewVersus } from '../../../engine/versus/view.ts';

export type AnyView = ReturnType<AnyGame['view']>;
export type AnySaved = ReturnType<AnyGame['save']>;

/** Quarter turns clockwise; 0 for no turn. */
export type Quarters = 0 | 1 | 3;

export interface Machine {
  readonly over: boolean;
  /** The live state; in versus, the first player's. */
  readonly own: DxState | TgmState;
  step(buttons: number, opponentButtons: number): void;
  view(): AnyView;
  save(): AnySaved;
  clone(): Machine;
  /** The turn that these buttons would ask of the falling piece on the next frame. */
  askedTurn(buttons: number): Quarters;
  /** Whether the falling piece can make that turn with no kick. */
  turnsInPlace(quarters: number): boolean;
  /** The computer, on one side of this very game. */
  player(side: 0 | 1): Player;
}

interface Kind<State> {
  step(state: State, buttons: number, opponentButtons: number): void;
  view(state: State): AnyView;
  save(state: State): AnySaved;
  own(state: State): DxState | TgmState;
  turnOf(pressed: number): number;
  fits: typeof dxFits;
  player(state: State, side: 0 | 1): Player;
}

function dxTurnOf(pressed: number): number {
  if (pressed & Button.A) return 1;
  return pressed & Button.B ? 3 : 0;
}

const DX: Kind<DxState> = {
  step: stepDx,
  view: viewDx,
  save: saveDx,
  own: (game) => game,
  turnOf: dxTurnOf,
  fits: dxFits,
  player: (game) => dxPlayer(game, 'hard', game.frame),
};

const VERSUS: Kind<VersusState> = {
  step: stepVersus,
  view: viewVersus,
  save: saveVersus,
  own: (match) => match.sides[0].game,
  turnOf: dxTurnOf,
  fits: dxFits,
  player: (match, side) => versusPlayer(match, side, side ? 'normal' : 'hard', match.frame + side),
};

const TGM: Kind<TgmState> = {
  step: stepTgm,
  view: viewTgm,
  save: saveTgm,
  own: (game) => game,
  turnOf: tgmTurnOf,
  fits: tgmFits,
  player: (game) => tgmPlayer(game),
};

class KindMachine<State extends { phase: string; clone(): State }> implements Machine {
  readonly #kind: Kind<State>;
  readonly #state: State;

  constructor(kind: Kind<State>, state: State) {
    this.#kind = kind;
    this.#state = state;
  }

  get over(): boolean {
    return this.#state.phase === 'over';
  }

  get own(): DxState | TgmState {
    return this.#kind.own(this.#state);
  }

  step(buttons: number, opponentButtons: number): void {
    this.#kind.step(this.#state, buttons, opponentButtons);
  }

  view(): AnyView {
    return this.#kind.view(this.#state);
  }

  save(): AnySaved {
    return this.#kind.save(this.#state);
  }

  clone(): Machine {
    return new KindMachine(this.#kind, this.#state.clone());
  }

  askedTurn(buttons: number): Quarters {
    if (this.#state.phase !== 'falling') return 0;
    return this.#kind.turnOf(buttons & ~this.own.held) as Quarters;
  }

  turnsInPlace(quarters: number): boolean {
    const { field, piece, x, y, rotation } = this.own;
    return this.#kind.fits(field, piece, x, y, (rotation + quarters) & 3);
  }

  player(side: 0 | 1): Player {
    return this.#kind.player(this.#state, side);
  }
}

export function startMachine(setup: Setup): Machine {
  if (setup.rules === 'tgm1') return new KindMachine(TGM, startTgm(setup));
  if (setup.mode === 'versus') return new KindMachine(VERSUS, startVersus(setup));
  return new KindMachine(DX, startDx(setup));
}
