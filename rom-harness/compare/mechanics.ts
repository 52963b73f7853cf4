// The rules that each frame of a game tries. A match says nothing about the others.

import { Button, directionOf } from '../../src/engine/button.ts';
import { listenTo, rowsCleared, type StepEvent } from '../../src/engine/events.ts';
import { cellsOf } from '../../src/engine/geometry.ts';
import type { SoloGame } from '../../src/engine/index.ts';
import type { RulesName } from '../../src/engine/rule-set.ts';
import type { FrameState } from '../sides/side.ts';
import type { Divergence, FieldDifference } from './comparison.ts';
import { DX_MECHANICS, dxMechanics } from './dx-mechanics.ts';
import {
  BASICS,
  CLEARS,
  type Mechanics,
  type Occasion,
  ROWS_GO,
  type WatchedStep,
} from './mechanic.ts';
import { TGM_MECHANICS, tgmMechanics } from './tgm-mechanics.ts';

export const MECHANICS: Readonly<Record<RulesName, Mechanics>> = {
  dx: { ...BASICS, ...DX_MECHANICS },
  tgm1: { ...BASICS, ...TGM_MECHANICS },
};

/** By these nothing moves. */
const STILL = new Set(['wait in mid-air', 'wait on the stack', 'first wait holds gravity back']);

const OWN_MECHANICS = { dx: dxMechanics, tgm: tgmMechanics };

const BY_EVENT: Partial<Record<StepEvent, string>> = {
  turn: 'turn',
  kick: 'turn',
  refusedTurn: 'refused turn',
  shift: 'shift',
  refusedShift: 'blocked shift',
  lock: 'lock',
};

/** Follows a game, which somebody else steps. */
export class MechanicsWatch implements WatchedStep<SoloGame['state']> {
  readonly before: SoloGame['state'];
  readonly now: SoloGame['state'];
  events: readonly StepEvent[] = [];
  readonly #game: SoloGame;
  readonly #heard: () => StepEvent[];
  readonly #own: (step: never) => void;
  readonly #awaited = new Map<Occasion, Set<string>>();
  #reached: string[] = [];

  constructor(game: SoloGame) {
    this.#game = game;
    this.now = game.state;
    this.before = game.state.clone();
    this.#heard = listenTo(game.state);
    this.#own = OWN_MECHANICS[game.kind](game.state as never);
  }

  did = (event: StepEvent): boolean => this.events.includes(event);

  reach = (mechanic: string): void => {
    this.#reached.push(mechanic);
  };

  reachAt = (occasion: Occasion, mechanic: string): void => {
    this.#awaited.set(occasion, (this.#awaited.get(occasion) ?? new Set<string>()).add(mechanic));
  };

  /** Call it after each step, for that step's mechanics. */
  see(): string[] {
    const { before, now, did } = this;
    this.events = this.#heard();
    this.#reached = [];
    if (before.phase === 'over') return [];
    // A count that starts again no longer shows what set it before.
    if (did('kick') || did('spawn')) this.#awaited.delete('fall by gravity');
    if (did('kick') || did('fall') || did('spawn')) this.#awaited.delete('lock by delay');
    if (now.direction !== before.direction || did('lock')) this.#awaited.delete('auto-shift');
    this.#own(this as never);
    if (before.phase === 'falling') this.#falling();
    else this.#waiting();
    if (now.level > before.level) this.reach('level up');
    before.copyFrom(now as never);
    return this.#reached;
  }

  #arrive(occasion: Occasion): void {
    this.#awaited.get(occasion)?.forEach(this.reach);
    this.#awaited.delete(occasion);
  }

  #waiting(): void {
    const { before, now, did, reach } = this;
    reach(did('spawn') || now.result === 'topout' ? 'spawn' : `${before.phase} delay`);
    if (before.phase === 'clearing' && now.phase === 'entry') reach(ROWS_GO);
  }

  #falling(): void {
    const { before, now, events, did, reach } = this;
    for (const event of events) if (BY_EVENT[event]) reach(BY_EVENT[event]);
    if (did('shift') && now.direction === before.direction) {
      reach('auto-shift');
      this.#arrive('auto-shift');
    }
    if (did('fall')) {
      reach(now.held & Button.Down ? 'fall with Down held' : 'fall');
      if (did('softDrop')) this.#awaited.delete('fall by gravity');
      else this.#arrive('fall by gravity');
    } else if (!did('lock')) {
      reach(now.rest > before.rest ? 'wait on the stack' : 'wait in mid-air');
    }
    if (!did('lock')) return;
    reach(did('softDrop') ? 'lock by soft drop' : 'lock by delay');
    if (!did('softDrop')) this.#arrive('lock by delay');
    const [[, top]] = cellsOf(this.#game.ruleSet, this.#game.lastPiece);
    if (top <= 0) reach(top < 0 ? 'lock above row 0' : 'lock in the hidden row');
    const rows = rowsCleared(events);
    if (rows === 0) return;
    reach(`clear ${CLEARS[rows - 1]}`);
    this.#arrive('clear');
  }
}

/** The rule by which the other side changed one key of its falling piece. */
function othersRule(
  { name, rom, previous }: FieldDifference<string, unknown>,
  buttons: number,
  held: number,
): string[] {
  const down = buttons & Button.Down;
  if (rom === previous || previous === null) return [];
  if (rom === null || previous === 'falling') return [down ? 'lock by soft drop' : 'lock by delay'];
  if (name === 'x') return [directionOf(buttons) === directionOf(held) ? 'auto-shift' : 'shift'];
  if (name === 'y') return [down ? 'fall with Down held' : 'fall'];
  return name === 'rotation' ? ['turn'] : [];
}

/**
 * The mechanics to which a divergence may be laid: those that acted on a differing field in the
 * engine, or else in the other side, or else all of the frame's.
 *
 * @param held The buttons of the frame before.
 */
export function suspectsOf(
  { fields }: Divergence<FrameState>,
  rules: RulesName,
  reached: readonly string[],
  held: number,
  buttons: number,
): string[] {
  const mechanics = MECHANICS[rules];
  const differs = (key: string): boolean => fields.some(({ name }) => name === key);
  const inRowOnly = fields.length === 1 && differs('y') && typeof fields[0].rom === 'number';
  if (inRowOnly && reached.includes('spawn') && 'drop at spawn' in mechanics)
    return ['drop at spawn'];
  const others = [...new Set(fields.flatMap((field) => othersRule(field, buttons, held)))];
  // A lock changes every key of the piece, whatever else the engine did with it.
  if (others.some((name) => name.startsWith('lock'))) return others;
  const shown = reached.filter((name) => mechanics[name].some(differs));
  const acted = shown.filter((name) => !STILL.has(name));
  return [acted, others, shown].find(({ length }) => length > 0) ?? [...reached];
}
