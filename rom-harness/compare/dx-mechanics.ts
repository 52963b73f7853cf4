// The mechanics of docs/dx-rules.md that TGM does not share.

import { Button } from '../../src/engine/button.ts';
import { turnOf } from '../../src/engine/dx/controls.ts';
import { LINES_CAP, SCORE_CAP, shownLines, TOP_LEVEL } from '../../src/engine/dx/counters.ts';
import { letterAt, ROWS } from '../../src/engine/dx/field.ts';
import { HANDLING } from '../../src/engine/dx/handling.ts';
import { KICK_TURNS, kickName } from '../../src/engine/dx/kicks.ts';
import { NO_PIECE, pieceLetter } from '../../src/engine/dx/pieces.ts';
import { DX_MODES, DX_PHASES, type DxState } from '../../src/engine/dx/state.ts';
import { step as stepGame } from '../../src/engine/dx/step.ts';
import { LONGEST_DELAY, waitAt } from '../../src/engine/dx/timing.ts';
import { rowsCleared } from '../../src/engine/events.ts';
import { nextGeneratorState } from '../../src/engine/generator.ts';
import type { Turn } from '../../src/engine/rule-set.ts';
import { CLEARS, LOCKING, type Mechanics, shownBy, type WatchedStep } from './mechanic.ts';

type DxStep = WatchedStep<DxState>;

/** The O piece turns in place, so it can never kick. */
export const KICKING_PIECES = 'ITZSJL';
const POWER_BANDS = ['0', '1-10', '11-15', '16-20', '21+'];
/** Rows that a piece must gain for it to count as climbing. */
const CLIMB = 3;
const PARTS = HANDLING.order.values;
const PAIRS = PARTS.flatMap((one) =>
  PARTS.filter((part) => part !== one).map((part) => [one, part]),
);
const CLOCK_STOPS = 100 * 60 * 60;

const kickMechanic = (name: string): string => `kick ${name[0]} ${name.slice(1)}`;

export function kicksOf(piece: string): string[] {
  return KICK_TURNS.filter(({ name }) => name[0] === piece).map(({ name }) => kickMechanic(name));
}

/** Only a handling or a saved state leads to these, or no trace shows them. */
// biome-ignore format: a row for the keys that show each group
export const BEYOND_A_TRACE: Mechanics = {
  ...shownBy('x y rotation', 'shift before turn', 'fall before turn', 'fall before shift'),
  ...shownBy(LOCKING, 'shift restarts the lock delay', 'turn restarts the lock delay'),
  ...shownBy(LOCKING, 'kick keeps the lock delay', 'fall keeps the lock delay', 'lock on the step of a drop'),
  ...shownBy('y', 'first wait cut by a shift', 'first wait cut by a turn', 'first wait holds a soft drop back'),
  ...shownBy('x', 'auto-shift restarts at a spawn'),
  ...shownBy('y', 'drop stays armed after a lock', 'soft drop with a direction held'),
  ...shownBy('score shownScore softDrop', 'drop scores at the lock', 'broken drop scores nothing'),
  ...shownBy('x y rotation', 'kick of the handling', 'turn with no kick'),
  ...shownBy('', ...['frame', ...CLEARS].map((counter) => `wrap ${counter}`), 'cap clock', 'cap fall'),
  ...shownBy('', ...DX_PHASES.map((phase) => `saved state in ${phase}`)),
};

// biome-ignore format: a row for the keys that show each group
export const DX_MECHANICS: Mechanics = {
  ...shownBy('x y rotation', 'turn before shift', 'turn before fall', 'shift before fall'),
  ...shownBy(LOCKING, 'shift keeps the lock delay', 'turn keeps the lock delay', 'infinity'),
  ...shownBy(LOCKING, 'kick restarts the lock delay', 'fall restarts the lock delay', 'first wait cut by a lock'),
  ...shownBy(LOCKING, ...['lengthened by the margin', 'changed by a level up', 'stops at 255'].map((how) => `lock delay ${how}`)),
  ...shownBy('y', ...['runs out', 'holds gravity back', 'outlasts a shift or turn', 'cut by a soft drop'].map((how) => `first wait ${how}`)),
  ...shownBy('y', ...['cut by a kick', 'lengthened by the margin', 'stops at 255'].map((how) => `first wait ${how}`)),
  ...shownBy('y', 'Down must be pressed anew', 'a direction stops the soft drop'),
  ...shownBy('score shownScore softDrop', 'drop scores by the row'),
  ...shownBy('x y', ...[...KICKING_PIECES].flatMap(kicksOf)),
  ...shownBy('y', ...[...KICKING_PIECES].map((piece) => `climb ${piece}`)),
  ...shownBy('score shownScore lines shownLines', 'clear above a solid floor'),
  ...shownBy('level', 'level 30', 'level stops at 30'),
  ...shownBy('next', 'reroll', 'reroll count reaches 5'),
  ...shownBy('score', 'wrap score'),
  ...shownBy('lines', 'wrap lines'),
  ...shownBy('softDrop', 'wrap softDrop'),
  ...shownBy('shownScore', 'cap shownScore'),
  ...shownBy('shownLines', 'wrap shown lines', 'cap cappedLines'),
  ...shownBy('phase result', ...DX_MODES.map((mode) => `end ${mode} topout`), 'end ultra finished', 'end 40lines finished'),
  ...shownBy('power', ...POWER_BANDS.map((band) => `power for ${band} lines`)),
  ...shownBy('power', 'power quotient overflows', 'power divisor over 32,768', 'power value wraps'),
  ...shownBy('profilePower', 'power sum wraps'),
  ...BEYOND_A_TRACE,
};

/** What the margin has made of one of the two waits, if anything. */
function margin(
  { config: { timing }, level, gravity }: DxState,
  delay: number,
): string | undefined {
  if (waitAt(timing, level, delay) === delay) return undefined;
  return gravity + timing.gravityMargin > LONGEST_DELAY
    ? 'stops at 255'
    : 'lengthened by the margin';
}

/** The order of two parts is tried only where the other order would put the piece elsewhere. */
function ordering(game: DxState): (step: DxStep) => void {
  const [rival, { order }] = [game.clone(), game.rules];
  const swaps = PAIRS.filter(([first, second]) => order[first] < order[second]).map(
    ([first, second]) => {
      const swapped = { ...order, [first]: order[second], [second]: order[first] };
      return { first, second, rules: { ...game.rules, order: swapped } };
    },
  );
  return ({ before, now, did, reach }) => {
    const turn = turnOf(now.held & ~before.held) !== 0;
    const shift = now.direction !== 0 && (now.direction !== before.direction || before.das === 1);
    if (!turn && !shift) return;
    const acts = { turn, shift, fall: did('fall') || before.resting || now.resting };
    for (const { first, second, rules } of swaps) {
      if (!acts[first] || !acts[second]) continue;
      rival.copyFrom(before);
      rival.rules = rules;
      stepGame(rival, now.held);
      if (rival.x !== now.x || rival.y !== now.y || rival.rotation !== now.rotation) {
        reach(`${first} before ${second}`);
      }
    }
  };
}

function firstWait({ before, now, did, reach, reachAt }: DxStep): void {
  if (did('lock') && before.timer > 1) reach('first wait cut by a lock');
  if (did('fall') && did('softDrop') && before.timer > 1) reach('first wait cut by a soft drop');
  // A wait that is over before gravity is due leaves no mark.
  if (before.timer + before.fall <= before.gravity && before.fall < before.gravity) return;
  const later = (how: string): void => reachAt('fall by gravity', `first wait ${how}`);
  if (before.timer === 1 && did('fall')) later('runs out');
  if (before.timer === 1) return;
  if (did('kick')) later('cut by a kick');
  for (const move of ['shift', 'turn'] as const) {
    if (did(move)) later(now.rules.cancels[move] ? `cut by a ${move}` : 'outlasts a shift or turn');
  }
  if (now.timer === 0 || now.rest > before.rest) return;
  if (now.fall > before.fall && now.fall === now.gravity) reach('first wait holds gravity back');
  if (before.fall === LONGEST_DELAY) reach('cap fall');
}

function softDrop({ before, now, did, reach }: DxStep): void {
  const { dropLock, dropPoints, dropWhileShifting, cancels } = now.rules;
  if (before.dropped > 0 && now.dropped === 0) {
    reach(
      now.softDrop === before.softDrop ? 'broken drop scores nothing' : 'drop scores at the lock',
    );
  }
  if (did('softDrop')) {
    if (now.direction !== 0) reach('soft drop with a direction held');
    if (did('fall') && dropPoints === 'row') reach('drop scores by the row');
    if (did('lock') && dropLock === 'step') reach('lock on the step of a drop');
  } else if (now.held & Button.Down && now.fall >= now.dropFrames && now.fall > before.fall) {
    // A soft drop would have been due.
    if (!now.armed) reach('Down must be pressed anew');
    else if (now.direction !== 0 && !dropWhileShifting) reach('a direction stops the soft drop');
    else if (!cancels.down) reach('first wait holds a soft drop back');
  }
}

function spawning({ before, now, reachAt }: DxStep): void {
  const lengthened = margin(now, now.config.timing.firstFall);
  if (lengthened) reachAt('fall by gravity', `first wait ${lengthened}`);
  if (now.direction === 0 || now.direction !== before.direction) return;
  const how = now.rules.dasCharges ? 'charged between pieces' : 'restarts at a spawn';
  reachAt('auto-shift', `auto-shift ${how}`);
}

function dealing({ before: { randomizer: before, dealt }, now, reach }: DxStep): void {
  if (now.randomizer.rerollCount > 0) reach('reroll');
  if (now.randomizer.state !== nextGeneratorState(before.state)) reach('reroll count reaches 5');
  if (dealt > 0 && before.lastPiece === NO_PIECE) reach('start.pieces run out');
}

function scoring({ before, now, events, reach }: DxStep): void {
  if (now.score >>> 0 < before.score >>> 0) reach('wrap score');
  if (now.softDrop < before.softDrop) reach('wrap softDrop');
  if (now.shownScore === SCORE_CAP && before.shownScore !== SCORE_CAP) reach('cap shownScore');
  const rows = rowsCleared(events);
  if (rows === 0) return;
  if (now.lines < before.lines) reach('wrap lines');
  if (now.clears[rows - 1] === 0) reach(`wrap ${CLEARS[rows - 1]}`);
  if (letterAt(now.field, 0, ROWS - 1) === '=') reach('clear above a solid floor');
  if (before.cappedLines + rows > LINES_CAP) reach('cap cappedLines');
  if (shownLines(now.cappedLines) < shownLines(before.cappedLines)) reach('wrap shown lines');
  if (now.level < TOP_LEVEL) return;
  if (before.level < TOP_LEVEL) reach('level 30');
  else if (now.cappedLines >= (TOP_LEVEL + 1) * 10) reach('level stops at 30');
}

function ending({ now: { config, result, lines, score, softDrop, power }, reach }: DxStep): void {
  reach(`end ${config.mode} ${result}`);
  reach(`power for ${POWER_BANDS[[0, 10, 15, 20].filter((limit) => lines > limit).length]} lines`);
  const value = (score >>> 0) - (softDrop - (softDrop % 16));
  if (lines > 0 && value < 0) reach('power value wraps');
  if (lines > 0 && value / lines >= 65_536) reach('power quotient overflows');
  if (lines > 32_768) reach('power divisor over 32,768');
  const { power: old, games } = config.profile;
  if (old * Math.min(games, 5) + power > 0xffff) reach('power sum wraps');
}

export function dxMechanics(first: DxState): (step: DxStep) => void {
  const [inOrder, firstLevel, { timing, handling }] = [ordering(first), first.level, first.config];
  /** The piece's lowest row, and the frames that it has rested since it first got there. */
  let [lowest, rested] = [-1, 0];
  /** Whether Down has been held ever since a lock. */
  let heldOver = false;

  function moving(step: DxStep): void {
    const { before, now, did, reach, reachAt } = step;
    inOrder(step);
    if (did('kick') || did('refusedTurn')) {
      const name = kickName(before.piece, before.rotation, turnOf(now.held & ~before.held) as Turn);
      const own = handling?.kicks?.[name];
      if (own === null) reach('turn with no kick');
      else if (did('kick')) reach(own ? 'kick of the handling' : kickMechanic(name));
    }
    for (const move of before.rest > 0 ? HANDLING.restarts.values : []) {
      const how = now.rules.restarts[move] ? 'restarts' : 'keeps';
      if (did(move)) reachAt('lock by delay', `${move} ${how} the lock delay`);
    }
    if (now.y < before.y && lowest - now.y === CLIMB) reach(`climb ${pieceLetter(now.piece)}`);
    if (before.y > lowest) [lowest, rested] = [before.y, 0];
    if (now.rest > 0 && ++rested === 2 * now.lockFrames) reach('infinity');
  }

  function lockingByDelay({ before, reach }: DxStep): void {
    const lengthened = margin(before, timing.lockDelay);
    if (lengthened) reach(`lock delay ${lengthened}`);
    const changed = before.lockFrames !== waitAt(timing, firstLevel, timing.lockDelay);
    if (changed) reach('lock delay changed by a level up');
  }

  return (step) => {
    const { before, now, did, reach } = step;
    heldOver &&= (now.held & Button.Down) !== 0;
    if (before.phase === 'falling') {
      moving(step);
      softDrop(step);
      if (before.timer > 0) firstWait(step);
      if (heldOver && did('softDrop')) reach('drop stays armed after a lock');
    }
    if (did('lock')) {
      [heldOver, lowest] = [(now.held & Button.Down) !== 0, -1];
      if (!did('softDrop')) lockingByDelay(step);
    }
    if (did('spawn')) spawning(step);
    if (now.randomizer.state !== before.randomizer.state) dealing(step);
    if (now.score !== before.score) scoring(step);
    if (now.result) ending(step);
    if (now.frame === 0) reach('wrap frame');
    if (now.frame === CLOCK_STOPS) reach('cap clock');
  };
}
