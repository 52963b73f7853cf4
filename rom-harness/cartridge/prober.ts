// The computer's game for `verify --cartridge`. A good player would never wait for a lock or hold
// Down beside a direction, and so would match a ROM in which those differ. This one rehearses
// short scripts on the engine and its rivals, and plays one that sets an untried rival apart.

import { dxPlayer } from '../../src/cpu/index.ts';
import { Button } from '../../src/engine/button.ts';
import type { DxState } from '../../src/engine/dx/state.ts';
import { step } from '../../src/engine/dx/step.ts';
import { TOP_SPEED_LEVEL } from '../../src/engine/dx/timing.ts';
import { CLOCKWISE } from '../../src/engine/rule-set.ts';
import { NO_SPOT } from '../../src/search/poses.ts';
import type { Random } from '../random.ts';
import { type Shadow, stepShadows } from './rivals.ts';
import { judged, kickSites, landingForKicks, type Reached, reachable, wayTo } from './sites.ts';

const { Left, Right, Down, A, B } = Button;

/** A piece's frames under the slowest timing that it is worth waiting out. */
const LONGEST_SCRIPT = 1500;
const RANDOM_SCRIPTS = 40;
const SITES_A_KICK = 3;
/** So many scripts that try something are weighed against each other. */
const ENOUGH_PROBES = 6;
/** In the units of the stack's cost, of which a hole has about 20. */
const WORTH_OF_A_RIVAL = 15;
/** Up to this height, the stack is there to be spoilt. */
const SAFE_HEIGHT = 8;

/** Gives each frame's buttons for a game that is stepped with them meanwhile. */
type Script = (game: DxState) => Iterable<number>;

/** What can be seen of the piece. */
function poseOf({ phase, x, y, rotation }: DxState): string {
  return phase === 'falling' ? `${x} ${y} ${rotation}` : '';
}

function* tap(game: DxState, buttons: number): Iterable<number> {
  if (game.held & buttons) yield 0;
  yield buttons;
}

function* steer(game: DxState, end: Reached): Iterable<number> {
  for (const { button, y } of wayTo(end)) {
    if (button !== Down) yield* tap(game, button);
    else while (game.y < y) yield game.held & Down & ~game.armed ? 0 : Down;
  }
}

function* untilItMoves(game: DxState, buttons: number): Iterable<number> {
  for (const from = poseOf(game); poseOf(game) === from; ) yield buttons;
}

/** On the very frame of the next fall, lock or spawn. */
function* pressAtLastMoment(game: DxState, buttons: number): Iterable<number> {
  for (const ahead = game.clone(); ; yield 0) {
    step(ahead, 0);
    if (poseOf(ahead) !== poseOf(game)) break;
  }
  yield buttons;
}

/** Goes somewhere, makes a few moves, and waits to see what comes of them. */
function randomScript(random: Random, places: readonly Reached[]): Script {
  return function* (game) {
    const resting = places.filter(({ spot }) => spot !== NO_SPOT);
    const goals = random.pick([[], places, resting]);
    if (goals.length > 0) yield* steer(game, random.pick(goals));
    for (let moves = random.between(0, 3); moves > 0; moves--) {
      const buttons =
        random.pick([0, Left, Right]) | random.pick([0, 0, A, B]) | random.pick([0, 0, Down]);
      yield* random.pick([tap, tap, untilItMoves, untilItMoves, pressAtLastMoment])(game, buttons);
    }
    const held = random.pick([0, game.held]);
    for (let moves = 0; moves < 3; moves++) yield* untilItMoves(game, held);
  };
}

/** Hard's way to the lock. */
const stacking: Script = function* (game) {
  const player = dxPlayer(game, 'hard', 1);
  while (game.phase === 'falling') yield player.buttons();
};

/** A frame's buttons, and where the piece should be when they are given. */
interface Planned {
  pose: string;
  buttons: number;
}

/** Plays a script on this game, to its end or to the spawn after a lock. */
function* rehearse(game: DxState, script: Script): Iterable<Planned> {
  let [frames, locked] = [0, false];
  for (const buttons of script(game)) {
    const pose = poseOf(game);
    step(game, buttons);
    yield { pose, buttons };
    locked ||= pose !== '' && game.phase !== 'falling';
    if (game.phase === 'over' || ++frames === LONGEST_SCRIPT) return;
    if (locked && game.phase === 'falling') return;
  }
}

function planOf(game: DxState, script: Script): Planned[] {
  return [...rehearse(game.clone(), script)];
}

/** The stack's cost once Hard has finished the piece. */
function costAfter(from: DxState, plan: readonly Planned[]): number {
  const game = from.clone();
  for (const { buttons } of plan) step(game, buttons);
  if (plan.at(-1)?.pose !== '' || from.phase !== 'falling') Array.from(rehearse(game, stacking));
  while (game.phase === 'clearing') step(game, 0);
  return game.result === 'topout' ? Infinity : judged(game).cost;
}

/** A script, cut off after the last frame on which it sets a rival apart. */
function probe(from: DxState, all: readonly Shadow[], script: Script): [Planned[], number] {
  const game = from.clone();
  const shadows = all.map((shadow) => ({ ...shadow, game: shadow.game.clone() }));
  const plan: Planned[] = [];
  let useful = 0;
  for (const frame of rehearse(game, script)) {
    plan.push(frame);
    if (stepShadows(shadows, game, frame.buttons).length > 0) useful = plan.length;
    if (shadows.length === 0) break;
  }
  return [plan.slice(0, useful), all.length - shadows.length];
}

export class Prober {
  readonly #random: Random;
  #plan: Planned[] = [];
  #mashed = 0;

  constructor(random: Random) {
    this.#random = random;
  }

  /**
   * The buttons for the next frame. Between pieces there may be no game to look at.
   *
   * @param shadows Gives the untried rivals, on the same frame as the game.
   */
  buttons(game: DxState | undefined, shadows: () => readonly Shadow[]): number {
    if (!game || game.phase === 'over') return 0;
    if (this.#plan[0]?.pose !== poseOf(game)) this.#plan = this.#choose(game, shadows());
    return this.#plan.shift()?.buttons ?? 0;
  }

  /** Presses at random, which soon ends any game. */
  mash(): number {
    const random = this.#random;
    if (random.chance(0.1)) this.#mashed = random.pick([0, Left, Right, Down, Down, Down]);
    return this.#mashed | (random.chance(0.07) ? random.pick([A, B]) : 0);
  }

  #choose(game: DxState, shadows: readonly Shadow[]): Planned[] {
    const isSafe = judged(game).height <= SAFE_HEIGHT;
    const probing = this.#bestProbe(game, shadows, isSafe);
    if (probing) return probing;
    if (game.phase !== 'falling') return planOf(game, (now) => untilItMoves(now, 0));
    const kicks = shadows.flatMap(({ rival }) => rival.kick ?? []);
    const landing = isSafe && kicks.length > 0 && landingForKicks(game, kicks);
    if (!landing) return planOf(game, stacking);
    return planOf(game, function* (now) {
      yield* steer(now, landing);
      while (now.phase === 'falling') yield now.held & Down & ~now.armed ? 0 : Down;
    });
  }

  #bestProbe(game: DxState, all: readonly Shadow[], isSafe: boolean): Planned[] | undefined {
    const speed = Math.min(game.level, TOP_SPEED_LEVEL);
    const shadows = all.filter(
      ({ rival: { kick, level = speed } }) =>
        level === speed && (!kick || (kick.piece === game.piece && game.phase === 'falling')),
    );
    const probes: { plan: Planned[]; cost: number }[] = [];
    for (const script of this.#scripts(game, shadows)) {
      const [plan, rivals] = probe(game, shadows, script);
      if (rivals === 0) continue;
      const cost = costAfter(game, plan) - rivals * WORTH_OF_A_RIVAL;
      if (probes.push({ plan, cost }) === ENOUGH_PROBES) break;
    }
    const [best] = probes.sort((a, b) => a.cost - b.cost);
    return best && best.cost < (isSafe ? Infinity : costAfter(game, [])) ? best.plan : undefined;
  }

  *#scripts(game: DxState, shadows: readonly Shadow[]): Iterable<Script> {
    if (shadows.length === 0) return;
    const places = game.phase === 'falling' ? reachable(game) : new Map<number, Reached>();
    for (const kick of shadows.flatMap(({ rival }) => rival.kick ?? [])) {
      const sites = new Set(kickSites(game, kick));
      const nearest = [...places].filter(([at]) => sites.has(at)).slice(0, SITES_A_KICK);
      for (const [, site] of nearest) {
        yield function* (now) {
          yield* steer(now, site);
          yield* tap(now, kick.turn === CLOCKWISE ? A : B);
        };
      }
    }
    if (shadows.every(({ rival }) => rival.kick)) return;
    const script = randomScript(this.#random, [...places.values()]);
    for (let count = 0; count < RANDOM_SCRIPTS; count++) yield script;
  }
}
