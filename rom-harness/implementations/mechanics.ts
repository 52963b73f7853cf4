// What each frame of a game exercises, so that a difference can be laid at the door of one rule.

import { Button, directionOf } from '../../src/engine/button.ts';
import type { DxLiveGame } from '../../src/engine/dx/game.ts';
import type { DxSetup } from '../../src/engine/dx/setup.ts';
import type { ActivePiece } from '../../src/engine/game.ts';
import { cellsOf } from '../../src/engine/geometry.ts';
import { type AnyGame, startGame } from '../../src/engine/index.ts';
import type { RulesName } from '../../src/engine/rule-set.ts';
import { MECHANICS, MechanicsWatch } from '../fuzz/mechanics.ts';
import { snapshotsOf } from '../lockstep/engine-side.ts';
import type { SoloSetup } from '../lockstep/solo.ts';
import { TGM_MECHANICS, tgmMechanics } from './tgm-mechanics.ts';

/** Every frame has one of these at least, under either rule set. */
const BASICS = [
  'first frame',
  'spawn',
  'shift',
  'blocked shift',
  'turn',
  'refused turn',
  'fall',
  'fall with Down held',
  'wait in mid-air',
  'wait on the stack',
  'entry delay',
  'clearing delay',
];

/** No line of a trace shows these, or only a game from `start.state` gets that far. */
const OUT_OF_REACH = /^(wrap (frame|singles|doubles|triples|tetrises)|cap (clock|fall))$/;

/** Every mechanic that another implementation is judged on. */
export const JUDGED: Readonly<Record<RulesName, readonly string[]>> = {
  dx: [...BASICS, ...MECHANICS.filter((name) => !OUT_OF_REACH.test(name))],
  tgm1: [...BASICS, 'ready delay', 'flash delay', ...TGM_MECHANICS],
};

type Reach = (mechanic: string) => void;

function basics(before: AnyGame, now: AnyGame, buttons: number, reach: Reach): void {
  const [was, is] = [before.active, now.active];
  if (!was)
    reach(
      is || (now.phase === 'over' && now.view().result === 'topout')
        ? 'spawn'
        : `${before.phase} delay`,
    );
  if (!was || !is) return;
  const turned = is.rotation !== was.rotation;
  if (before.askedTurn(buttons)) reach(turned ? 'turn' : 'refused turn');
  if (turned) return;
  const direction = directionOf(buttons);
  if (is.x !== was.x) reach('shift');
  else if (direction && direction !== directionOf(before.side.held)) reach('blocked shift');
  if (is.y !== was.y) reach(buttons & Button.Down ? 'fall with Down held' : 'fall');
  else if (is.x === was.x) reach(rests(now) ? 'wait on the stack' : 'wait in mid-air');
}

function rests(game: AnyGame): boolean {
  const { ruleSet, active } = game;
  return cellsOf(ruleSet, active as ActivePiece).some(
    ([x, y]) => y + 1 >= ruleSet.rows || (y + 1 >= 0 && game.cell(x, y + 1) !== '.'),
  );
}

/** Gives a function that follows the rule set's own mechanics, to call after each step. */
function ownWatch(setup: SoloSetup, before: AnyGame, now: AnyGame, reach: Reach): () => void {
  if (now.kind === 'tgm') return () => tgmMechanics(before as typeof now, now, setup.level, reach);
  const snapshot = snapshotsOf((now as DxLiveGame).state);
  const watch = new MechanicsWatch(
    setup as DxSetup,
    (name) => OUT_OF_REACH.test(name) || reach(name),
  );
  watch.see(snapshot());
  return () => watch.see(snapshot());
}

/** Gives a function that plays a frame of this game, or with `null` none, and names its mechanics. */
export function mechanicsWatch(setup: SoloSetup): (buttons: number | null) => string[] {
  const [before, now] = [startGame(setup), startGame(setup)];
  let reached: string[] = [];
  const reach: Reach = (name) => reached.push(name);
  const seeOwn = ownWatch(setup, before, now, reach);
  return (buttons) => {
    if (buttons === null) return ['first frame'];
    if (now.phase === 'over') return [];
    reached = [];
    before.copyFrom(now as never);
    now.step(buttons);
    basics(before, now, buttons, reach);
    seeOwn();
    return reached;
  };
}
