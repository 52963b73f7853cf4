// The mechanics of docs/tgm-rules.md that DX does not share.

import { Button } from '../../src/engine/button.ts';
import { rowsCleared } from '../../src/engine/events.ts';
import { nextGeneratorState } from '../../src/engine/generator.ts';
import { COLUMNS } from '../../src/engine/rule-set.ts';
import { TURN_BUTTONS, turnOf } from '../../src/engine/tgm/controls.ts';
import { countRows, fits, ROWS } from '../../src/engine/tgm/field.ts';
import {
  EVERY_TGM_MODE,
  TGM_KICKS,
  TGM_MODE_IDS,
  TGM_MODES,
  type TgmKicks,
  VARIANTS,
} from '../../src/engine/tgm/modes.ts';
import { PIECE_LETTERS, pieceLetter, SPAWN_X } from '../../src/engine/tgm/pieces.ts';
import { kickPlan } from '../../src/engine/tgm/rotation.ts';
import { GRADE_NAMES, gradeOf } from '../../src/engine/tgm/scoring.ts';
import type { TgmState } from '../../src/engine/tgm/state.ts';
import { LOCKING, type Mechanics, PRESENCE, shownBy, type WatchedStep } from './mechanic.ts';

export const GRAVITY_LEVELS: readonly number[] = TGM_MODES.normal.curve.map(([level]) => level);
const TURN_NAMES = ['A', 'B', 'C'] as const;

const LATER_KICKS = {
  ...shownBy('x', 'kick I right 1', 'kick I right 2', 'kick I left 1'),
  ...shownBy('y', 'kick I up 1', 'kick I up 2', 'kick T up 1'),
  ...shownBy(
    'rotation',
    'no floor kick in mid-air',
    'one floor kick for I',
    'one floor kick for T',
  ),
};

/** The mechanics that not every set of kicks has. */
export function variantMechanics(kicks: TgmKicks): Mechanics {
  const { hasLaterKicks, spawnY } = VARIANTS[kicks];
  const above = spawnY < 0 && shownBy('y', `spawn above the field in ${kicks}`);
  return hasLaterKicks
    ? { ...LATER_KICKS, ...above, ...(above && shownBy('y', `floor kick in ${kicks}`)) }
    : {
        ...shownBy('rotation', `I never kicks in ${kicks}`, `no floor kick in ${kicks}`),
        ...above,
      };
}

// biome-ignore format: a row for the keys that show each group
export const TGM_MECHANICS: Mechanics = {
  ...shownBy(PRESENCE, 'ready delay'),
  ...shownBy('phase', 'flash delay'),
  ...shownBy('rotation', ...TURN_NAMES.map((name) => `turn by ${name}`), 'two turn buttons cancel'),
  ...shownBy('x', ...[...'ZSJLT'].flatMap((piece) => [`kick ${piece} right 1`, `kick ${piece} left 1`])),
  ...shownBy('x', 'kick right before left', 'frames of a delay that do not charge', 'Left and Right cancel'),
  ...shownBy('rotation', ...[...'JLT'].map((piece) => `centre column stops ${piece}`)),
  ...Object.assign({}, ...TGM_KICKS.map(variantMechanics)),
  ...shownBy('y', ...GRAVITY_LEVELS.map((level) => `gravity from level ${level}`), ...TGM_MODE_IDS.slice(1).map((mode) => `gravity in mode ${mode}`)),
  ...shownBy('y', 'drop at spawn', 'soft drop at 1G or more', 'a direction stops the soft drop'),
  ...shownBy('rotation', ...['', ' blocked', ' saves a spawn', ' by two buttons'].map((how) => `initial rotation${how}`)),
  ...shownBy(LOCKING, 'lock delay restarts in a new row'),
  ...shownBy('board', ...[...PIECE_LETTERS].flatMap((piece) => [0, 1, 2, 3].map((turns) => `shape ${piece}${turns}`))),
  ...shownBy('board', 'lock above row 0'),
  ...shownBy('score', 'soft-drop bonus', 'combo', 'combo ends', 'bravo'),
  ...shownBy('level', 'level stops at 99', 'level stops at 998', 'clear passes a stop'),
  ...shownBy('grade', ...GRADE_NAMES.slice(1).map((grade) => `grade ${grade}`)),
  ...shownBy('gates', ...EVERY_TGM_MODE.gates.flatMap(({ level }) => ['passed', 'missed by score', 'missed by time'].map((how) => `gate ${level} ${how}`))),
  ...shownBy('gates grade', 'gate forfeited'),
  ...shownBy('next', 'first piece redrawn', 'piece redrawn', 'piece repeats after three rounds'),
  ...shownBy('phase result', 'end topout', 'end finished'),
};

function turning({ before, now, did, reach }: WatchedStep<TgmState>): void {
  const pressed = now.held & ~before.held & TURN_BUTTONS;
  const turn = turnOf(pressed);
  if (!turn) {
    if (pressed) reach('two turn buttons cancel');
    return;
  }
  const [piece, rotation] = [pieceLetter(before.piece), (before.rotation + turn) & 3];
  const wouldFit = (dx: number, dy: number, as = rotation): boolean =>
    fits(before.field, before.piece, before.x + dx, before.y + dy, as);
  const { kicks } = kickPlan(before, turn);
  const variant = before.config.kicks;
  const { hasLaterKicks, spawnY } = VARIANTS[variant];
  if (!did('refusedTurn')) {
    reach(`turn by ${TURN_NAMES.find((name) => Button[name] === pressed)}`);
    const kick = did('kick') && kicks.find(({ dx, dy }) => wouldFit(dx, dy));
    if (!kick) return;
    const way = kick.dy < 0 ? 'up' : kick.dx > 0 ? 'right' : 'left';
    reach(`kick ${piece} ${way} ${Math.abs(kick.dx + kick.dy)}`);
    if (way === 'up' && spawnY < 0) reach(`floor kick in ${variant}`);
    if (way === 'right' && wouldFit(-1, 0)) reach('kick right before left');
    return;
  }
  // A refusal shows a rule only where the kick that the rule forbids would have fitted.
  if (kicks.length === 0 && (wouldFit(1, 0) || wouldFit(-1, 0))) {
    if (piece !== 'I') reach(`centre column stops ${piece}`);
    else if (!hasLaterKicks) reach(`I never kicks in ${variant}`);
  }
  const hasFloorKick = piece === 'I' ? rotation % 2 === 1 : piece === 'T' && rotation === 2;
  if (!hasFloorKick || !wouldFit(0, -1)) return;
  if (!hasLaterKicks) reach(`no floor kick in ${variant}`);
  else if (piece === 'I' && wouldFit(0, 1, before.rotation)) reach('no floor kick in mid-air');
  else reach(`one floor kick for ${piece}`);
}

function moving({ before, now, did, reach, reachAt }: WatchedStep<TgmState>): void {
  const { Left, Right, Down } = Button;
  if (now.held & Left && now.held & Right) reach('Left and Right cancel');
  if (now.held & Down && !did('softDrop')) reach('a direction stops the soft drop');
  if (!did('fall')) return;
  if (before.rest > 0) reachAt('lock by delay', 'lock delay restarts in a new row');
  if (did('softDrop')) {
    if (now.y > before.y + 1) reach('soft drop at 1G or more');
  } else if (now.config.mode !== 'normal') reach(`gravity in mode ${now.config.mode}`);
  else reach(`gravity from level ${GRAVITY_LEVELS.findLast((level) => level <= before.level)}`);
}

function locking({ before, now, events, reach, reachAt }: WatchedStep<TgmState>): void {
  reach(`shape ${pieceLetter(now.piece)}${now.rotation}`);
  if (rowsCleared(events) === 0) {
    if (before.combo > 1) reachAt('clear', 'combo ends');
    return;
  }
  if (now.soft > 0) reach('soft-drop bonus');
  if (before.combo > 1) reach('combo');
  if (countRows(now.field, COLUMNS) + countRows(now.field, 0) === ROWS) reach('bravo');
  if (now.level % 100 < before.level % 100) reach('clear passes a stop');
  const grade = gradeOf(now.score, now.gates);
  if (grade !== gradeOf(before.score, before.gates)) reach(`grade ${grade}`);
  for (const { level, score, clock } of EVERY_TGM_MODE.gates) {
    if (before.level >= level || now.level < level) continue;
    const [rich, quick] = [now.score >= score, now.clock <= clock];
    if (rich || quick)
      reach(`gate ${level} ${!rich ? 'missed by score' : !quick ? 'missed by time' : 'passed'}`);
  }
}

function dealing({
  before: { randomizer: before, dealt },
  now,
  reach,
}: WatchedStep<TgmState>): void {
  const { state, history } = now.randomizer;
  if (state === before.state) return;
  if (!before.started && dealt > 0) reach('start.pieces run out');
  if (state === nextGeneratorState(before.state)) return;
  if (!before.started) reach('first piece redrawn');
  else if (before.history.includes(history[0])) reach('piece repeats after three rounds');
  else reach('piece redrawn');
}

function spawning({ before, now, did, reach, reachAt }: WatchedStep<TgmState>): void {
  const { spawnY } = VARIANTS[now.config.kicks];
  if (before.phase === 'entry' && now.level === before.level) {
    reach(`level stops at ${now.level === EVERY_TGM_MODE.lastLevel - 1 ? 998 : 99}`);
  }
  if (spawnY < 0) reach(`spawn above the field in ${now.config.kicks}`);
  if (did('fall')) reach('drop at spawn');
  if (did('initialRotation')) {
    const saves = !fits(before.field, now.piece, SPAWN_X, spawnY, 0);
    reach(saves ? 'initial rotation saves a spawn' : 'initial rotation');
  } else if (turnOf(now.held)) reach('initial rotation blocked');
  else if (now.held & TURN_BUTTONS) reach('initial rotation by two buttons');
  if (now.das <= 1) return;
  reachAt('auto-shift', 'auto-shift charged between pieces');
  // A full charge would have been full with more frames too.
  if (now.das < EVERY_TGM_MODE.dasDelay)
    reachAt('auto-shift', 'frames of a delay that do not charge');
}

export function tgmMechanics({
  level: firstLevel,
}: TgmState): (step: WatchedStep<TgmState>) => void {
  return (step) => {
    const { before, now, did, reach } = step;
    if (before.phase === 'falling') {
      turning(step);
      moving(step);
      if (did('lock')) locking(step);
    } else if (did('spawn') || now.result) {
      spawning(step);
      dealing(step);
    }
    if (now.result) reach(`end ${now.result}`);
    if (now.gates.at(-1) && firstLevel >= EVERY_TGM_MODE.gates[0].level) reach('gate forfeited');
  };
}
