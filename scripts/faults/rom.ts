// Mistakes that are easy to make in C and assembly, as changes to the ROM's source.

import { type Edit, type Fault, listFaults } from './fault.ts';

/** The kick table's rows, as they are written. */
const KICK_ROWS = [
  ['{-1, -1}', '{+1, -1}'],
  ['{+1, -1}', '{+1, +1}'],
  ['{+1, +1}', '{-1, +1}'],
  ['{-1, +1}', '{-1, -1}'],
];

const kickFaults = KICK_ROWS.flatMap((row, from) =>
  ['Clockwise', 'Anticlockwise'].map((turn, sense): [string, Edit] => {
    const flipped = row[sense].replace(/[+-](?=1})/, (sign) => (sign === '+' ? '-' : '+'));
    const edit = [`{${row.join(', ')}}`, `{${row.with(sense, flipped).join(', ')}}`] as const;
    return [`${turn} kick from ${from} upside down`, edit];
  }),
);

function oneShorter(load: string): Edit {
  return [load, `${load}\n dec a`];
}

export const ROM_FAULTS: Fault[] = listFaults('ROM', {
  'rules/rotation.c': {
    ...Object.fromEntries(kickFaults),
    'A kick counts as a plain turn': ['return MOVE_KICK;', 'return MOVE_TURN;'],
    'Handling: `kicks` ignores an entry that goes straight up or down': [
      '(kick->x | kick->y) == 0',
      'kick->x == 0',
    ],
    'Handling: `kicks` takes no kick for the usual one': [
      '(kick->x | kick->y) == 0',
      '(kick->x | kick->y) == 0 || kick->x == NO_KICK',
    ],
  },
  'rules/controls.s': {
    '`dasDelay` one shorter': oneShorter('(_timing + TIMING_DAS_DELAY)'),
    '`dasRepeat` one shorter': oneShorter('(_timing + TIMING_DAS_REPEAT)'),
    'Handling: `dropWhileShifting` is ignored': ['call    nz, ask_soft_drop', ''],
  },
  'rules/falling.s': {
    '`softDrop` one shorter': oneShorter('(_timing + TIMING_SOFT_DROP)'),
    '`lockDelay` one shorter': oneShorter('(_lock_wait)'),
    '`gravity` one shorter in a soft drop': [
      '(_gravity)',
      '(_gravity)\n bit 3, b\n jr z, 1$\n dec a\n1$:', // Bit 3 is ASK_SOFT_DROP
    ],
    'A kick or a fall leaves the first wait running': ['(_fall), a', '(_fall), a\n jr moved'],
    'A kick does not restart `rest`': [
      '(_handling + HANDLING_RESTARTS)',
      '(_handling + HANDLING_RESTARTS)\n and a, #~MOVE_KICK',
    ],
    'The cached "rests" test is stale after a move': [
      '1$:     push    bc\n        call    _piece_rests',
      '1$: ld a, c\n cp a, #MOVE_FALL\n ret nz\n push bc\n call _piece_rests',
    ],
    'Handling: `order` leaves out a move that comes last': [
      'ld      a, (_handling + HANDLING_ORDER + 2)',
      'ld a, (_handling + HANDLING_ORDER + 2)\n cp a, #PART_FALL\n ret nz',
    ],
    'Handling: `restarts` always has `fall`': [
      '(_handling + HANDLING_RESTARTS)',
      '(_handling + HANDLING_RESTARTS)\n or a, #MOVE_FALL',
    ],
    'Handling: `cancels` takes a turn for a shift': ['#CANCEL_TURN', '#CANCEL_SHIFT'],
    'Handling: `cancels` always has `down`': ['and     a, #CANCEL_DOWN', 'or a, #CANCEL_DOWN'],
    'Handling: `dropLock` does not count `rest` before its step': [
      'jr      c, lock',
      'jr c, lock\n ret',
    ],
    'Handling: `dropPoints` keeps the rows of a drop that was let go': [
      'ld      (_dropped), a',
      '',
    ],
  },
  'rules/speed.c': {
    'The lock delay ignores `gravityMargin`': ['wait(timing.lock_delay)', 'timing.lock_delay'],
    'A `gravityMargin` of 0 is not special': ['if (timing.gravity_margin == 0) return frames;', ''],
    'A wait does not stop at 255': ['if (least < gravity) return UINT8_MAX;', ''],
  },
  'rules/spawn.c': {
    'The first wait is one shorter': [
      'timer = first_wait;',
      'timer = first_wait ? first_wait - 1 : 0;',
    ],
    'The cached "rests" test is stale after a spawn': ['resting = piece_rests();', ''],
    'No preview is dealt at a top-out': [
      ['deal_preview();', ''],
      ['phase = PHASE_FALLING;', 'phase = PHASE_FALLING; deal_preview();'],
    ],
    'Handling: `dasCharges` is ignored at a top-out': [
      '!handling.das_charges',
      '!handling.das_charges && !piece_collides()',
    ],
  },
  'rules/locking.c': {
    '`entryDelay` one shorter': ['timing.entry_delay', 'timing.entry_delay - 1'],
    '`lineClearDelay` one shorter': ['timing.line_clear_delay', 'timing.line_clear_delay - 1'],
    '40 Lines compares BCD with binary': ['GOAL_LINES_BCD 0x40', 'GOAL_LINES_BCD 40'],
    'Handling: `dropAnew` is ignored': ['if (handling.drop_anew) ', ''],
  },
  'rules/game.c': {
    'Auto-shift does not charge during a clear': [
      '    controls_update(buttons);',
      'if (phase == PHASE_ENTRY) controls_update(buttons);',
    ],
  },
  'rules/shapes.c': {
    "The Z's third rotation is its first": ['SHAPE(01,11,12,22)', 'SHAPE(00,10,11,21)'],
  },
  'rules/field.s': {
    'Only three rows are tested for a clear': ['#PIECE_BOX ', '#PIECE_BOX - 1 '],
  },
  'rules/randomizer.c': {
    'The reroll flaw is mended': ['return reroll_count;', 'continue;'],
    '`dealt` has eight bits': ['dealt++;', '++*(uint8_t *)&dealt;'],
  },
  'rules/generator.s': {
    'The generator drops a carry': [
      'look_up 2\n        sum_with add, e\n        sum_with adc',
      'look_up 2\n sum_with add, e\n sum_with add',
    ],
  },
  'rules/scoring.c': {
    'A soft drop passes the score cap': ['if (shown_score != SCORE_CAP_BCD) ', ''],
    'Handling: `dropPoints` leaves the tally out at a lock': ['soft_drop_tally += dropped;', ''],
    'Capped lines have no cap': [
      'if (capped_lines > LINES_CAP_BCD) capped_lines = LINES_CAP_BCD;',
      '',
    ],
    'Clear counts stop instead of wrapping': [
      'clears[kind]++;',
      'if (clears[kind] != 0xFFFF) clears[kind]++;',
    ],
    'The level rises one line late': ['capped_lines >= (uint16_t)', 'capped_lines > (uint16_t)'],
    'The waits are stale after a level-up': [
      'speed_follow_level();',
      `uint8_t old_lock = lock_wait, old_first = first_wait;
       speed_follow_level();
       lock_wait = old_lock; first_wait = old_first;`,
    ],
  },
  'rules/clock_tick.s': {
    'The clock passes 99:59': ['ret     c ', ' '],
    'The frame counter has 24 bits': ['.rept   3', '.rept   2'],
  },
  'math/bcd.s': {
    'BCD addition forgets its carries': ['adc     a, (hl)', 'add     a, (hl)'],
  },
  'rules/power.c': {
    'Ordinary division for the divider': [
      'divide(score - (soft_drop_tally & 0xFFF0), lines)',
      '(score - (soft_drop_tally & 0xFFF0)) / lines',
    ],
    "Power's second band ends at 14 lines": ['lines <= 15', 'lines < 15'],
    'Games played are read as a byte': [
      'if (setup.profile_games <',
      'if ((uint8_t)setup.profile_games <',
    ],
  },
  'rules/start.c': {
    'A saved state loses `armed`': ['armed = block.saved.armed;', ''],
    'Handling: a saved state loses `dropped`': ['dropped = block.saved.dropped;', ''],
  },
});
