// The live state, in cartridge RAM. The rules work on these very bytes.
#ifndef STATE_H
#define STATE_H

#include <stdint.h>

#include "codes.h"

// Only state.c defines the variables. Every other file sees declarations.
#ifndef AT
#define AT(address) extern
#endif

// At the retail cartridge's addresses, in its encodings (docs/cartridge.md).

AT(0xAC09) uint8_t profile;
AT(0xAC0A) uint8_t mode;
AT(0xAC0F) uint8_t phase;
AT(0xAC10) uint16_t clears[4]; // Singles, doubles, triples, Tetrises
AT(0xAC24) uint16_t lines;
AT(0xAC26) uint32_t score;

// Cell (x, y) is field[y][x + X_BIAS]. The spare bytes and the extra row at the bottom are solid,
// so no collision test needs a bounds check.
AT(0xAD00) uint8_t field[FIELD_ROWS + 1][FIELD_STRIDE];

AT(0xAF80) uint8_t piece_x; // Plus X_BIAS
AT(0xAF81) uint8_t piece_y;
AT(0xAF82) uint8_t piece_rotation; // Exclusive-or ROTATION_FLIP
AT(0xAF83) uint8_t piece_count;
AT(0xAF84) uint8_t preview;
AT(0xAF85) uint8_t piece;
AT(0xAF89) uint32_t shown_score;  // BCD
AT(0xAF8D) uint32_t capped_lines; // BCD, in three bytes. The fourth only catches a carry
AT(0xAF93) uint8_t clock_seconds; // BCD
AT(0xAF94) uint8_t clock_minutes; // BCD
AT(0xAF97) uint8_t level;         // BCD
AT(0xAFB2) uint16_t soft_drop_tally;

// With no published address. The harness finds these through the block (docs/rom.md).

AT(0xA000) volatile uint8_t frame_done; // Any write is the signal, so nothing may clear it
AT(0xA001) uint32_t frame;
AT(0xA005) uint8_t timer;
AT(0xA006) uint16_t dealt;
AT(0xA008) uint8_t held;
AT(0xA009) uint8_t direction;
AT(0xA00A) uint8_t armed;
AT(0xA00B) uint8_t das;
AT(0xA00C) uint8_t fall;
AT(0xA00D) uint8_t rest;
AT(0xA00E) uint8_t dropped;
AT(0xA00F) uint32_t generator;
AT(0xA013) uint8_t last_piece;
AT(0xA014) uint8_t reroll_count;
AT(0xA015) uint16_t power;
AT(0xA017) uint16_t profile_power;
AT(0xA019) uint16_t missed_vblanks;
AT(0xA01B) uint16_t late_writes;

// These follow from the state above, and are kept only for speed.

AT(0xA01D) uint8_t resting; // piece_rests(), as of the piece's last move
AT(0xA01E) uint8_t frames_to_next_second;

// For an emulator that stops only between video frames. Only a change counts, so it starts anywhere.
AT(0xA01F) volatile uint8_t frame_drawn;

// The self-check's result. `verdict` is written last.
AT(0xA020) volatile uint8_t verdict;
AT(0xA021) uint32_t verdict_frame;

// These follow from the level, and are worked out only when it changes.
AT(0xA025) uint8_t speed_level; // Binary, and at most TOP_SPEED_LEVEL
AT(0xA026) uint8_t gravity;
AT(0xA027) uint8_t lock_wait;  // wait(lockDelay)
AT(0xA028) uint8_t first_wait; // wait(firstFall)

// The harness copies `frame_drawn` here to let a waiting ROM go on.
AT(0xA029) volatile uint8_t frame_seen;

#define game_is_over() (phase >= PHASE_TOPPED_OUT)

// Zeroes the game's state but for the field and what follows from the level, and so sets
// PHASE_NO_GAME. It leaves `frame_done` alone.
void state_clear(void);

#endif
