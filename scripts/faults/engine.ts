// Mistakes that a port of the rules might make, as changes to the engine's built code.

import { type Edit, type Fault, listFaults } from './fault.ts';

/** Mirrors one kick. The two tables share their pairs, so the entry is named by its place. */
function mirroredKick(table: string, rotation: number): Edit {
  const user = 'export function moveToRow(';
  return [user, `${table}[${rotation}][0] *= -1;\n${user}`];
}

const kickFaults = [0, 1, 2, 3].flatMap((from) => [
  [`Clockwise kick from ${from} mirrored`, mirroredKick('CLOCKWISE_KICKS', from)],
  [`Anticlockwise kick from ${from} mirrored`, mirroredKick('ANTICLOCKWISE_KICKS', from)],
]);

const SHIFT = 'if (askedShift !== 0)\n        shift(game, askedShift);';
const ARM = 'if (pressed & Button.Down)\n        game.armed = true;';
const SCORE =
  'addScore(game, CLEAR_POINTS[rows - 1] * (Math.min(game.level, TOP_SPEED_LEVEL) + 1));';

export const ENGINE_FAULTS: Fault[] = listFaults('engine', {
  'movement.js': {
    ...Object.fromEntries(kickFaults),
    'The I never kicks': ['const kick =', 'if (game.piece === 0) return;\nconst kick ='],
    'A kick does not restart the timers': [
      'moveToRow(game, game.y + kick[1])',
      'game.y += kick[1]',
    ],
    'A shift restarts the lock delay': [
      'game.x += direction;',
      '{ game.x += direction; game.rest = 0; }',
    ],
    'A change of row leaves the first wait running': ['game.timer = 0;', ''],
  },
  'timing.js': {
    'A `gravityMargin` of 0 still lengthens the waits': ['margin === 0', 'false'],
    'The waits stop at 254': ['), LONGEST_DELAY)', '), LONGEST_DELAY - 1)'],
  },
  'controls.js': {
    '`dasDelay` one longer': ['timing.dasDelay', 'timing.dasDelay + 1'],
    '`dasRepeat` one longer': ['timing.dasRepeat', 'timing.dasRepeat + 1'],
    'Soft drop works with a direction held': [' && game.direction === 0', ''],
  },
  'step.js': {
    '`gravity` one longer': ['game.fall >= gravity', 'game.fall > gravity'],
    '`softDrop` one longer': ['game.fall >= timing.softDrop', 'game.fall > timing.softDrop'],
    '`lockDelay` one longer': ['>= waitAt(', '> waitAt('],
    'The lock delay ignores `gravityMargin`': [
      'waitAt(timing, game.level, timing.lockDelay)',
      'timing.lockDelay',
    ],
    'Gravity ignores the first wait': ['game.timer === 0 && ', ''],
    'The first wait holds back a soft drop': ['(soft && game', '(soft && game.timer === 0 && game'],
    '`fall` passes 255': ['game.fall < LONGEST_DELAY', 'true'],
    'Ultra one frame longer': ['=== ULTRA_FRAMES', '=== ULTRA_FRAMES + 1'],
    "Ultra's time is up before the last frame's step": [
      "if (phase === 'falling')",
      "if (game.frame === ULTRA_FRAMES && game.config.mode === 'ultra') {} else if (phase === 'falling')",
    ],
    'Shift before turn': [
      [SHIFT, ''],
      ['if (pressed & Button.A)', `${SHIFT}\nif (pressed & Button.A)`],
    ],
    "Down arms after the phase's step": [
      [ARM, ''],
      ['if (game.frame ===', `${ARM}\nif (game.frame ===`],
    ],
    'B wins over A': [
      'if (pressed & Button.A)',
      'if (pressed & Button.A && !(pressed & Button.B))',
    ],
    "A top-out on Ultra's last frame counts as finished": [" && game.phase !== 'over'", ''],
  },
  'phases.js': {
    '`entryDelay` one longer': ['timing.entryDelay', 'timing.entryDelay + 1'],
    '`lineClearDelay` one longer': ['timing.lineClearDelay', 'timing.lineClearDelay + 1'],
    '`firstFall` one longer': ['timing.firstFall', 'timing.firstFall + 1'],
    'The first wait ignores `gravityMargin`': [
      'waitAt(timing, game.level, timing.firstFall)',
      'timing.firstFall',
    ],
    'A lock leaves the soft drop armed': ['game.armed = false;', ''],
    '40 Lines needs 41': ['>= GOAL_LINES', '> GOAL_LINES'],
    '40 Lines reads the counter that wraps': ['game.cappedLines >=', 'game.lines >='],
  },
  'field.js': {
    'A box may rise above the hidden row': ['y < 0', 'y < -1'],
    'A clear leaves the hidden row as it was': [
      'field.fill(EMPTY, cellIndex(0, 0), cellIndex(COLUMNS, 0));',
      '',
    ],
  },
  'randomizer.js': {
    'The reroll flaw is mended': ['return randomizer.rerollCount;', 'continue;'],
    'A reroll is remembered as the last piece': [
      'return randomizer.rerollCount;',
      'return (randomizer.lastPiece = randomizer.rerollCount);',
    ],
    'The reroll limit is 6': ['< REROLL_LIMIT', '<= REROLL_LIMIT'],
  },
  'counters.js': {
    'Shown score has no cap': [
      'Math.min(game.shownScore + points, SCORE_CAP)',
      'game.shownScore + points',
    ],
    'Capped lines have no cap': [
      'Math.min(game.cappedLines + rows, LINES_CAP)',
      'game.cappedLines + rows',
    ],
    'Internal lines do not wrap': ['(game.lines + rows) & 0xffff', 'game.lines + rows'],
    'The soft-drop tally does not wrap': ['(game.softDrop + 1) & 0xffff', 'game.softDrop + 1'],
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
  },
  'clock.js': {
    'The clock passes 99:59': [
      'Math.min(Math.floor(frame / 60), LAST_SECOND)',
      'Math.floor(frame / 60)',
    ],
  },
  'power.js': {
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
