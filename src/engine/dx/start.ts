import { SCORE_CAP } from './counters.ts';
import { parseField } from './field.ts';
import { setActive } from './movement.ts';
import { beginEntry, dealPreview } from './phases.ts';
import { createRandomizer } from './randomizer.ts';
import { restoreState } from './save.ts';
import { boardOnFloor, type DxSetup } from './setup.ts';
import { DxState } from './state.ts';

/** A game's state before its first input. */
export function startState(setup: DxSetup): DxState {
  const { mode, timing, handling, profile, start } = setup;
  if ('state' in start) return restoreState(start.state);

  const game = new DxState(
    { mode, timing, handling, profile, pieces: start.pieces },
    parseField(boardOnFloor(start.board, setup.height)),
    createRandomizer(setup.seed),
  );
  game.level = setup.level;
  game.score = start.score | 0;
  game.shownScore = Math.min(start.score, SCORE_CAP);
  game.lines = start.lines & 0xffff;
  game.cappedLines = start.lines;
  game.softDrop = start.softDrop;
  dealPreview(game);
  if (start.active) setActive(game, start.active);
  else beginEntry(game);
  return game;
}
