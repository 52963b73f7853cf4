import { Button } from '../button.ts';
import { ANTICLOCKWISE, CLOCKWISE } from '../rule-set.ts';
import { addTurns, packPlace, packWear, type SearchRules } from '../search-rules.ts';
import { drop, rests, tryMove } from './movement.ts';
import { pieceId } from './pieces.ts';
import { rotate } from './rotation.ts';
import { TgmState } from './state.ts';
import { step } from './step.ts';

const { Left, Right, Down, A, B, C } = Button;
const TURNS = A | B | C;
const O = pieceId('O');

export function tgmSearchRules(tap: number): SearchRules<TgmState> {
  return {
    step,
    scratch: (game, field) => new TgmState(game.config, field, game.clone().randomizer),
    hasLocked: () => true,
    moves: [
      (state) => rotate(state, CLOCKWISE),
      (state) => rotate(state, ANTICLOCKWISE),
      (state) => tryMove(state, -1, 0, state.rotation),
      (state) => tryMove(state, 1, 0, state.rotation),
      (state) => drop(state, 1),
    ],
    rests,

    inputs({ phase, piece, next, timer, held }, masks) {
      let count = 0;
      masks[count++] = 0;
      masks[count++] = Down;
      // A direction suspends the drop, so Down is no harm beside it unless it is the only press.
      for (let side: number = Left; side <= Right; side <<= 1) {
        if (tap === 1 || (held & (side | Down)) === side) masks[count++] = side | (held & Down);
        if (tap > 1) masks[count++] = side | Down;
      }
      if (phase === 'falling') {
        return piece === O ? count : addTurns(masks, count, held & A ? C & ~held : A, B & ~held);
      }
      // An initial rotation needs its button held, and only slow hands have to press it early.
      if (next === O || (tap === 1 && timer > 1)) return count;
      return addTurns(masks, count, held & C ? C : A, B);
    },

    place: (state) => packPlace(state, state.floorKicked),
    hands({ phase, held, direction, das }, mayPress) {
      const turns = mayPress || phase !== 'falling' ? TURNS : 0;
      // With no limit on presses, a direction or Down does the same whether it is new or not.
      const others = tap === 1 ? 0 : Left | Right | Down;
      return (held & (turns | others)) | ((direction & 3) << 8) | (direction === 0 ? 0 : das << 10);
    },
    hindrances: [TURNS],
    helps: tap === 1 ? [] : [Down],
    timers: ({ count }) => count,
    wear: ({ rest }) => packWear(rest),
    catchUp: tap,
  };
}
