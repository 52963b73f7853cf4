// Mistakes that a port of the rules might make, as changes to the engine's source.

import { DEFAULT_HANDLING } from '../../src/engine/dx/handling.ts';
import { ANTICLOCKWISE, CLOCKWISE, type Turn } from '../../src/engine/rule-set.ts';
import { type Edit, type Fault, listFaults } from './fault.ts';

/** The kicks follow from the alternate centres, so one alone is mirrored where it is worked out. */
function mirroredKick(turn: Turn, from: number): Edit {
  return [
    '[fromX - toX,',
    `[turn === ${turn} && rotation === ${from} ? toX - fromX : fromX - toX,`,
  ];
}

const kickFaults = [0, 1, 2, 3].flatMap((from) => [
  [`Clockwise kick from ${from} mirrored`, mirroredKick(CLOCKWISE, from)],
  [`Anticlockwise kick from ${from} mirrored`, mirroredKick(ANTICLOCKWISE, from)],
]);

/** Each move is taken to be in its list, or not, as it is by default. */
const ignoredMembers = (
  [
    ['restarts', ['shift', 'turn', 'kick', 'fall']],
    ['cancels', ['shift', 'turn']],
  ] as const
).flatMap(([key, moves]) =>
  moves.map((move) => [
    `\`${key}\` is not read for a ${move}`,
    [`game.rules.${key}.${move}`, String(DEFAULT_HANDLING[key].some((each) => each === move))],
  ]),
);

const SCORE =
  'addScore(game, CLEAR_POINTS[rows - 1] * (Math.min(game.level, TOP_SPEED_LEVEL) + 1));';

export const ENGINE_FAULTS: Fault[] = listFaults('engine', {
  'kicks.ts': {
    ...Object.fromEntries(kickFaults),
    '`kicks`: an entry of null keeps the usual kick': ['if (kick === null) return NO_KICK;', ''],
    '`kicks`: an entry has its x and y swapped': ['kick ?? usual', 'kick?.toReversed() ?? usual'],
  },
  'movement.ts': {
    'The I never kicks': ['kicks.length > 0', 'game.piece !== 0 && kicks.length > 0'],
    'A kick does not restart the fall': ['restarts.\n    game.timer = game.fall', '\ngame.timer'],
    'A fall leaves the first wait running': ['y++;\n  game.timer = game.fall', 'y++;\ngame.fall'],
    ...Object.fromEntries(ignoredMembers),
    '`softDrop` one longer': ['timing.softDrop', 'timing.softDrop + 1'],
    'The lock delay ignores `gravityMargin`': [
      'waitAt(timing, game.level, timing.lockDelay)',
      'timing.lockDelay',
    ],
  },
  'timing.ts': {
    'A `gravityMargin` of 0 still lengthens the waits': ['margin === 0', 'false'],
    'The waits stop at 254': ['), LONGEST_DELAY)', '), LONGEST_DELAY - 1)'],
  },
  'controls.ts': {
    '`dasDelay` one longer': ['timing.dasDelay', 'timing.dasDelay + 1'],
    '`dasRepeat` one longer': ['timing.dasRepeat', 'timing.dasRepeat + 1'],
    'B wins over A': ['ANTICLOCKWISE, CLOCKWISE]', 'ANTICLOCKWISE, ANTICLOCKWISE]'],
  },
  'step.ts': {
    '`gravity` one longer': ['>= game.gravity', '> game.gravity'],
    '`lockDelay` one longer': ['>= game.lockFrames', '> game.lockFrames'],
    'Gravity ignores the first wait': ['game.timer > 0 && !(', 'false && !('],
    '`cancels` is not read for Down': ['game.rules.cancels.down', 'true'],
    '`dropWhileShifting` is not read': ['game.rules.dropWhileShifting', 'false'],
    '`dropLock` is not read': ["game.rules.dropLock === 'rest'", 'true'],
    '`dropPoints`: letting go keeps the rows': ['forgetDrop(game);', ';'],
    '`fall` passes 255': ['game.fall < LONGEST_DELAY', 'true'],
    'Ultra one frame longer': ['=== ULTRA_FRAMES', '=== ULTRA_FRAMES + 1'],
    'The default handling shifts before it turns': [
      'if (turn !== 0) rotate(game, turn);\n  if (askedShift !== 0) shift(game, askedShift);',
      'if (askedShift !== 0) shift(game, askedShift);\nif (turn !== 0) rotate(game, turn);',
    ],
    "Ultra's time is up before the last frame's step": [
      "if (phase === 'falling')",
      "if (game.frame === ULTRA_FRAMES && game.config.mode === 'ultra') {} else if (phase === 'falling')",
    ],
    '`order` is not read': ['{ order } = game.rules', 'order = { turn: 0, shift: 1, fall: 2 }'],
    '`order`: a lock does not end the step': [" && game.phase === 'falling'", ''],
    'Down does not arm between pieces': [
      'holdButtons(game, buttons);\n  else',
      '{ const { armed } = game; holdButtons(game, buttons); game.armed = armed; }\n  else',
    ],
    "A top-out on Ultra's last frame counts as finished": [" && game.phase !== 'over'", ''],
  },
  'phases.ts': {
    '`entryDelay` one longer': ['timing.entryDelay', 'timing.entryDelay + 1'],
    '`lineClearDelay` one longer': ['timing.lineClearDelay', 'timing.lineClearDelay + 1'],
    '`firstFall` one longer': ['timing.firstFall', 'timing.firstFall + 1'],
    'The first wait ignores `gravityMargin`': [
      'waitAt(timing, game.level, timing.firstFall)',
      'timing.firstFall',
    ],
    '`dropAnew` is not read': ['game.rules.dropAnew', 'true'],
    '`dasCharges` is not read': ['game.rules.dasCharges', 'true'],
    '40 Lines needs 41': ['>= GOAL_LINES', '> GOAL_LINES'],
    '40 Lines reads the counter that wraps': ['game.cappedLines >=', 'game.lines >='],
  },
  'field.ts': {
    'A box may rise above the hidden row': [
      'y >= 0 && ((blocked >> y) & 1) === 0',
      'y < 0 || ((blocked >> y) & 1) === 0',
    ],
    'A clear leaves the hidden row as it was': [
      '& above) << 1)',
      '& above) << 1) | (field[at] & 1)',
    ],
  },
  'randomizer.ts': {
    'The reroll flaw is mended': ['return randomizer.rerollCount;', 'continue;'],
    'A reroll is remembered as the last piece': [
      'return randomizer.rerollCount;',
      'return (randomizer.lastPiece = randomizer.rerollCount);',
    ],
    'The reroll limit is 6': ['< REROLL_LIMIT', '<= REROLL_LIMIT'],
  },
  'counters.ts': {
    '`dropPoints` is not read for a row': ["game.rules.dropPoints === 'row'", 'true'],
    '`dropped` passes 255': ['game.dropped < 0xff', 'true'],
    'Shown score has no cap': ['game.shownScore > SCORE_CAP', 'false'],
    'Capped lines have no cap': [
      'Math.min(game.cappedLines + rows, LINES_CAP)',
      'game.cappedLines + rows',
    ],
    'Internal lines do not wrap': ['(game.lines + rows) & 0xffff', 'game.lines + rows'],
    'The soft-drop tally does not wrap': [
      '(game.softDrop + rows) & 0xffff',
      'game.softDrop + rows',
    ],
    'Internal score stops instead of wrapping': [
      '(game.score + points) | 0',
      'Math.min((game.score >>> 0) + points, 0xffffffff) | 0',
    ],
    'The level passes 30': ['game.level < TOP_LEVEL', 'game.level <= TOP_LEVEL'],
    'The score multiplier has no cap': ['Math.min(game.level, TOP_SPEED_LEVEL)', 'game.level'],
    'A clear scores at the new level': [
      [SCORE, ''],
      ['game.level++;', `game.level++;\n${SCORE}`],
    ],
    'The clock passes 99:59': [
      'Math.min(Math.floor(frame / 60), LAST_SECOND)',
      'Math.floor(frame / 60)',
    ],
  },
  'power.ts': {
    'Ordinary division for the divider': [
      'let bit = 0;',
      'return Math.floor((dividend >>> 0) / divisor) & 0xffff;\nlet bit = 0;',
    ],
    'Ordinary division that stops at 65,535': [
      'let bit = 0;',
      'return Math.min(Math.floor((dividend >>> 0) / divisor), 0xffff);\nlet bit = 0;',
    ],
    'Power takes off the whole tally': ['softDrop & 0xfff0', 'softDrop'],
    "Power's first band ends at 9 lines": ['lines <= 10', 'lines < 10'],
    "Power's third band ends at 21 lines": ['lines <= 20', 'lines <= 21'],
    "The profile's sum does not wrap": [
      '(oldPower * weight + power) & 0xffff',
      'oldPower * weight + power',
    ],
  },
});
