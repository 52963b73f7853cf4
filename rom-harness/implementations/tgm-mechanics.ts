// Tells which rules of docs/tgm-rules.md one frame of TGM exercises.

import { Button, directionOf } from '../../src/engine/button.ts';
import { nextGeneratorState } from '../../src/engine/generator.ts';
import { COLUMNS } from '../../src/engine/rule-set.ts';
import { TURN_BUTTONS, turnOf } from '../../src/engine/tgm/controls.ts';
import { countRows, fits, ROWS } from '../../src/engine/tgm/field.ts';
import type { TgmLiveGame } from '../../src/engine/tgm/game.ts';
import { GATES, GRADE_NAMES, gradeOf } from '../../src/engine/tgm/grades.ts';
import { CURVE } from '../../src/engine/tgm/gravity.ts';
import { PIECE_LETTERS, pieceCells, pieceLetter } from '../../src/engine/tgm/pieces.ts';
import { LAST_LEVEL } from '../../src/engine/tgm/scoring.ts';
import type { TgmState } from '../../src/engine/tgm/state.ts';
import { DAS_FRAMES } from '../../src/engine/tgm/timing.ts';

export const GRAVITY_LEVELS: readonly number[] = CURVE.map(([level]) => level);
const CLEARS = ['singles', 'doubles', 'triples', 'tetrises'];
const TURN_NAMES = ['A', 'B', 'C'] as const;

export const TGM_MECHANICS: readonly string[] = [
  ...TURN_NAMES.map((name) => `turn by ${name}`),
  'two turn buttons cancel',
  ...[...PIECE_LETTERS].flatMap((piece) => [0, 1, 2, 3].map((turns) => `shape ${piece}${turns}`)),
  ...[...'ZSJLT'].flatMap((piece) => [`kick ${piece} right 1`, `kick ${piece} left 1`]),
  'kick right before left',
  ...[...'JLT'].map((piece) => `centre column stops ${piece}`),
  'I never kicks in tgm1',
  'no floor kick in tgm1',
  ...['right 1', 'right 2', 'left 1', 'up 1', 'up 2'].map((way) => `kick I ${way}`),
  'kick T up 1',
  'no floor kick in mid-air',
  'one floor kick for I',
  'one floor kick for T',
  ...GRAVITY_LEVELS.map((level) => `gravity from level ${level}`),
  'gravity in mode 20g',
  'drop at spawn',
  'spawn above the field in ace',
  'floor kick in ace',
  'soft drop at 1G or more',
  'a direction stops the soft drop',
  'auto-shift',
  'auto-shift charged between pieces',
  'frames of a delay that do not charge',
  'Left and Right cancel',
  'initial rotation',
  'initial rotation blocked',
  'initial rotation saves a spawn',
  'initial rotation by two buttons',
  'lock by soft drop',
  'lock by delay',
  'lock delay restarts in a new row',
  'lock in the hidden row',
  'lock above row 0',
  ...CLEARS.map((clear) => `clear ${clear}`),
  'soft-drop bonus',
  'combo',
  'combo ends',
  'bravo',
  'level up',
  'level stops at 99',
  'level stops at 998',
  'clear passes a stop',
  ...GRADE_NAMES.slice(1).map((grade) => `grade ${grade}`),
  ...GATES.flatMap(({ level }) =>
    ['passed', 'missed by score', 'missed by time'].map((how) => `gate ${level} ${how}`),
  ),
  'gate forfeited',
  'first piece redrawn',
  'piece redrawn',
  'piece repeats after three rounds',
  'start.pieces run out',
  'end topout',
  'end finished',
];

type Reach = (mechanic: string) => void;

function turning(game: TgmLiveGame, now: TgmState, reach: Reach): void {
  const before = game.state;
  const pressed = now.held & ~before.held & TURN_BUTTONS;
  if (pressed === 0) return;
  const turn = turnOf(pressed);
  const story = turn ? game.explainTurn(turn) : undefined;
  if (!story) {
    reach('two turn buttons cancel');
    return;
  }
  const { piece, x, y } = story.from;
  const { place } = story.attempts[story.attempts.length - 1];
  const wouldFit = (dx: number, dy: number): boolean =>
    fits(before.field, before.piece, x + dx, y + dy, place.rotation);
  if (story.outcome !== 'refused')
    reach(`turn by ${TURN_NAMES.find((name) => Button[name] === pressed)}`);
  if (story.outcome === 'kicked') {
    const way = place.y < y ? 'up' : place.x > x ? 'right' : 'left';
    reach(`kick ${piece} ${way} ${Math.abs(place.x - x) + y - place.y}`);
    if (way === 'up' && before.config.kicks === 'ace') reach('floor kick in ace');
    if (way === 'right' && wouldFit(-1, 0)) reach('kick right before left');
  }
  if (story.outcome !== 'refused') return;
  // A refusal shows a rule only where the kick that the rule forbids would have fitted.
  const firstKicks = before.config.kicks === 'tgm1';
  if (story.attempts.length === 1 && (wouldFit(1, 0) || wouldFit(-1, 0))) {
    if (piece !== 'I') reach(`centre column stops ${piece}`);
    else if (firstKicks) reach('I never kicks in tgm1');
  }
  const hasFloorKick =
    piece === 'I' ? place.rotation % 2 === 1 : piece === 'T' && place.rotation === 2;
  if (!hasFloorKick || !wouldFit(0, -1)) return;
  if (firstKicks) reach('no floor kick in tgm1');
  else if (piece === 'I' && fits(before.field, before.piece, x, y + 1, before.rotation)) {
    reach('no floor kick in mid-air');
  } else reach(`one floor kick for ${piece}`);
}

function moving(before: TgmState, now: TgmState, reach: Reach): void {
  const { Left, Right, Down } = Button;
  const soft = now.soft > before.soft;
  if (now.x !== before.x && now.direction === before.direction && before.das === DAS_FRAMES) {
    reach('auto-shift');
  }
  if (now.held & Left && now.held & Right) reach('Left and Right cancel');
  if (now.held & Down && !soft) reach('a direction stops the soft drop');
  if (now.y <= before.y) return;
  if (before.rest > 0) reach('lock delay restarts in a new row');
  if (soft) {
    if (now.y > before.y + 1) reach('soft drop at 1G or more');
  } else if (now.config.mode === '20g') reach('gravity in mode 20g');
  else reach(`gravity from level ${GRAVITY_LEVELS.findLast((level) => level <= before.level)}`);
}

function locking(before: TgmState, now: TgmState, reach: Reach): void {
  const piece = pieceLetter(now.piece);
  const top = now.y + pieceCells(piece, now.rotation)[0][1];
  reach(now.soft > before.soft ? 'lock by soft drop' : 'lock by delay');
  reach(`shape ${piece}${now.rotation}`);
  if (top <= 0) reach(top < 0 ? 'lock above row 0' : 'lock in the hidden row');
  const rows = now.lines - before.lines;
  if (rows === 0) {
    if (before.combo > 1) reach('combo ends');
    return;
  }
  reach(`clear ${CLEARS[rows - 1]}`);
  if (now.soft > 0) reach('soft-drop bonus');
  if (before.combo > 1) reach('combo');
  if (countRows(now.field, COLUMNS) + countRows(now.field, 0) === ROWS) reach('bravo');
  if (now.level % 100 < before.level % 100) reach('clear passes a stop');
  const grade = gradeOf(now.score, now.gates);
  if (grade !== gradeOf(before.score, before.gates)) reach(`grade ${grade}`);
  for (const { level, score, clock } of GATES) {
    if (before.level >= level || now.level < level) continue;
    const [rich, quick] = [now.score >= score, now.clock <= clock];
    if (rich || quick)
      reach(`gate ${level} ${!rich ? 'missed by score' : !quick ? 'missed by time' : 'passed'}`);
  }
}

function dealing({ randomizer: before, dealt }: TgmState, now: TgmState, reach: Reach): void {
  const { state, history } = now.randomizer;
  if (state === before.state) return;
  if (!before.started && dealt > 0) reach('start.pieces run out');
  if (state === nextGeneratorState(before.state)) return;
  if (!before.started) reach('first piece redrawn');
  else if (before.history.includes(history[0])) reach('piece repeats after three rounds');
  else reach('piece redrawn');
}

function spawning(game: TgmLiveGame, now: TgmState, reach: Reach): void {
  const before = game.state;
  const { x, y } = game.ruleSet.spawn(pieceLetter(now.piece));
  if (now.level > before.level) reach('level up');
  else if (before.phase === 'entry')
    reach(`level stops at ${now.level === LAST_LEVEL - 1 ? 998 : 99}`);
  if (y < 0) reach('spawn above the field in ace');
  if (now.y > y) reach('drop at spawn');
  if (now.rotation !== 0) {
    reach(
      fits(before.field, now.piece, x, y, 0)
        ? 'initial rotation'
        : 'initial rotation saves a spawn',
    );
  } else if (turnOf(now.held)) reach('initial rotation blocked');
  else if (now.held & TURN_BUTTONS) reach('initial rotation by two buttons');
  if (now.das === DAS_FRAMES) reach('auto-shift charged between pieces');
  dealing(before, now, reach);
}

export function tgmMechanics(
  game: TgmLiveGame,
  { state: now }: TgmLiveGame,
  startLevel: number,
  reach: Reach,
): void {
  const before = game.state;
  if (before.phase === 'falling') {
    turning(game, now, reach);
    moving(before, now, reach);
    if (now.phase !== 'falling') locking(before, now, reach);
  } else if (now.phase === 'falling' || now.phase === 'over') spawning(game, now, reach);
  else if (directionOf(now.held) !== now.direction) reach('frames of a delay that do not charge');
  if (now.result) reach(`end ${now.result}`);
  if (now.gates.at(-1) && startLevel >= GATES[0].level) reach('gate forfeited');
}
