// What a game's picture shows beyond its trace line.

import type { DxState } from '../engine/dx/state.ts';
import type { PieceLetter } from '../engine/game.ts';
import type { AnyGame, GameKind } from '../engine/index.ts';
import { EVERY_TGM_MODE } from '../engine/tgm/modes.ts';
import type { DrawOptions } from './options.ts';

const clearProgress = ({ timer, config }: DxState): number =>
  1 - timer / config.timing.lineClearDelay;

function soloBanner(
  result: string | null,
  finished = 'CLEAR!',
  topout = 'GAME OVER',
): string | undefined {
  if (result === null) return undefined;
  return result === 'topout' ? topout : finished;
}

const OPTIONS: { [Kind in GameKind]: (game: Extract<AnyGame, { kind: Kind }>) => DrawOptions } = {
  dx: ({ state }) => ({
    mode: state.config.mode,
    clearing: [clearProgress(state)],
    banner:
      state.config.mode === 'ultra'
        ? soloBanner(state.result, 'TIME!', 'TOPPED OUT')
        : soloBanner(state.result),
  }),
  versus({ state, phase }) {
    const banner = (side: number): string | undefined => {
      if (!state.roundOver) return undefined;
      const [lost, won] = [side, 1 - side].map((each) => state.sides[each].game.phase === 'over');
      if (lost === won) return 'DRAW';
      return `${phase === 'over' ? 'MATCH' : 'ROUND'} ${won ? 'WON' : 'LOST'}`;
    };
    return {
      clearing: state.sides.map((side) => clearProgress(side.game)),
      banner: banner(0),
      opponentBanner: banner(1),
    };
  },
  tgm({ state, ruleSet }) {
    const { piece, x, y, rotation } = state;
    return {
      clearing: [1 - state.timer / EVERY_TGM_MODE.clearDelay],
      locked: { piece: ruleSet.pieceLetters[piece] as PieceLetter, x, y, rotation },
      banner: soloBanner(state.result),
    };
  },
};

export function drawOptionsOf(game: AnyGame): DrawOptions {
  return { ruleSet: game.ruleSet, ...OPTIONS[game.kind](game as never) };
}
