// Builds of the test ROM with other rules, each from a patched copy of its source.

import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { mendChecksums } from '../../rom-harness/gameboy/header.ts';
import { compileRom } from '../../scripts/rom/compile.ts';
import { scratchFolder } from '../support.ts';

const BANK = 0x4000;

/** Each patch is a file, a text that it holds exactly once, and what replaces that. */
function compilePatched(patches) {
  const folder = scratchFolder();
  cpSync('rom-harness/rom', folder, { recursive: true });
  for (const [name, text, replacement] of patches) {
    const parts = readFileSync(join(folder, name), 'utf8').split(text);
    if (parts.length !== 2) throw new Error(`${name} has "${text}" ${parts.length - 1} times`);
    writeFileSync(join(folder, name), parts.join(replacement));
  }
  return compileRom(folder);
}

/** 512 KiB of MBC1 under another title, with no signature on its set-up block. */
function disguised(small) {
  const rom = new Uint8Array(32 * BANK);
  rom.set(small);
  rom.fill(0, 0x134, 0x143).set(Buffer.from('STRANGER'), 0x134);
  rom[0x148] = 4;
  rom.fill(0, 0x200, 0x208);
  // The button that each menu waits for: Start, A, A, Start.
  for (const [bank, button] of Object.entries({ 7: 0x80, 15: 0x10, 23: 0x10, 31: 0x80 })) {
    rom[bank * BANK] = button;
  }
  mendChecksums(rom);
  return rom;
}

export function variant(...patches) {
  const path = join(scratchFolder(), 'variant.gbc');
  writeFileSync(path, compilePatched(patches.flat()));
  return path;
}

export function stranger(...patches) {
  const path = variant(MENUS, FRAME_COUNT_PIECES, OTHER_TIMING, ...patches);
  writeFileSync(path, disguised(readFileSync(path)));
  return path;
}

export const CHANGED_KICK = [['rules/rotation.c', '{{+1, +1}, {-1, +1}}', '{{+1, +1}, {-2, 0}}']];

export const NO_I_KICK = [['rules/rotation.c', 'kick_x != NO_KICK', 'piece != 0']];

export const LOW_SCORE_CAP = [
  ['rules/scoring.c', 'SCORE_CAP_BCD 0x9999999', 'SCORE_CAP_BCD 0x999999'],
];

/** A change to each rule that no other variant touches. */
export const OTHER_RULES = [
  ['rules/scoring.c', '{40, 100, 300, 1200}', '{40, 100, 500, 1200}'],
  ['rules/scoring.c', '  score++;', '  score += 2;'],
  ['rules/spawn.c', 'SPAWN_X + X_BIAS;', 'SPAWN_X + X_BIAS + (piece == 6);'],
  ['main.c', '.das_charges = 1', '.das_charges = 0'],
  ['main.c', 'MOVE_KICK | MOVE_FALL', 'MOVE_SHIFT | MOVE_FALL'],
  ['rules/speed.c', '[speed_level];', '[speed_level];\n  if (level == 0x30) gravity = 1;'],
  ['rules/randomizer.c', 'return reroll_count;', 'return id;'],
];

const OTHER_TIMING = [
  ['main.c', '{52, 48, 44,', '{23, 20, 17,'],
  ['main.c', '.das_delay = 9', '.das_delay = 7'],
  ['main.c', '.lock_delay = 32', '.lock_delay = 14'],
  ['main.c', '.line_clear_delay = 50', '.line_clear_delay = 11'],
];

/** A logo that takes no notice of the joypad, then four menus that learn their button from a bank. */
const MENUS = [
  [
    'runs/play.c',
    'void run_play(void) {',
    `static void show_menus(void) {
      title_open();
      for (uint8_t wait = 0; wait < 150; wait++) next_frame();
      for (uint8_t bank = 7; bank < 32; bank += 8) {
        *(volatile uint8_t *)0x2000 = bank;
        do next_frame(); while (!(pressed & *(volatile uint8_t *)0x4000));
        for (uint8_t fade = 0; fade < 25; fade++) lcd_present();
      }
    }
    void run_play(void) {`,
  ],
  ['runs/play.c', '    show_title();', '    show_menus();\n    show_title();'],
];

const FRAME_COUNT_PIECES = [
  [
    'runs/play.c',
    '  lcd_present();\n  buttons',
    '  lcd_present();\n  generator += 0x3779;\n  buttons',
  ],
];

/** Two frames of phase 4 and three of an unpublished one come before the entry delay. */
export const EXTRA_PHASES = [
  [
    'rules/locking.c',
    '  timer = timing.entry_delay;\n  phase = PHASE_ENTRY;',
    '  timer = 2;\n  phase = 4;',
  ],
  [
    'rules/game.c',
    '      else spawn();',
    `      else if (phase == 4) { timer = 3; phase = 7; }
      else if (phase == 7) { timer = timing.entry_delay; phase = PHASE_ENTRY; }
      else spawn();`,
  ],
];

/** A clear begins, and scores, only after two frames of phase 4. */
export const LATE_CLEARS = [
  [
    'rules/locking.c',
    '  scoring_lock();\n',
    '  scoring_lock();\n  if (phase != 4) { phase = 4; timer = 2; return; }\n',
  ],
  [
    'rules/game.c',
    '      else spawn();',
    '      else if (phase == 4) lock();\n      else spawn();',
  ],
];

export const HANGS_IN_A_CLEAR = [
  [
    'rules/locking.c',
    '  field_remove_full_rows();',
    '  while (phase == PHASE_CLEARING) timer = 0;',
  ],
];

/** With no profile saved, it waits for Select, which no search through menus presses. */
export const NEEDS_A_PROFILE = [
  [
    'runs/play.c',
    '  lcd_start();\n',
    `  lcd_start();
    if (*(volatile uint8_t *)0xBC81 != 0xCB) do next_frame(); while (!(pressed & BUTTON_SELECT));\n`,
  ],
];

/** Now and then a frame runs on past its VBlank, before the game has acted on its buttons. */
export const LAG = [
  [
    'runs/play.c',
    '    if (!(hidden & HIDE_FIELD)) game_step(buttons);',
    `    if (frames_to_next_second == 17 && (clock_seconds & 1)) lcd_present();
    if (!(hidden & HIDE_FIELD)) game_step(buttons);`,
  ],
];

/** It does not read the joypad while it shows a clear. */
export const DEAF_CLEARS = [
  [
    'runs/play.c',
    '  buttons = joypad_read();',
    '  if (phase != PHASE_CLEARING) buttons = joypad_read();',
  ],
];

/** Buttons act a frame after they are read. */
export const LATE_BUTTONS = [
  ['runs/play.c', 'static uint8_t pressed;', 'static uint8_t pressed, late;'],
  ['runs/play.c', '  buttons = joypad_read();', '  buttons = late;\n  late = joypad_read();'],
];

/** It reads the joypad before it waits for VBlank. A core, which stops only there, sees a delay. */
export const EARLY_POLL = [
  [
    'runs/play.c',
    '  lcd_present();\n  buttons = joypad_read();',
    '  buttons = joypad_read();\n  lcd_present();',
  ],
];

/** Before its title it plays by itself for five seconds. */
export const DEMONSTRATION = [
  [
    'runs/play.c',
    '  lcd_start();\n',
    `  lcd_start();
    game_start();
    for (uint16_t shown = 0; shown < 300; shown++) {
      next_frame();
      game_step(shown & 16 ? BUTTON_LEFT : BUTTON_RIGHT);
    }
    state_clear();\n`,
  ],
];
