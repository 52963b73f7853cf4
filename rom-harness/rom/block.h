// The block that the harness patches. These types are its contract, byte for byte: numbers are
// little-endian, and spare bytes are 0. The set-up has been checked, so the ROM does not check it.
#ifndef BLOCK_H
#define BLOCK_H

#include <stddef.h>
#include <stdint.h>

#include "codes.h"

// All but the first begin at once, and ignore Start and Select. Fast mode keeps the screen off.
#define RUN_PLAY 0
#define RUN_LOCKSTEP 1
#define RUN_FAST 2
#define RUN_SELF_CHECK 3
#define RUN_WAITING 4

#define START_NO_SETUP 0
#define START_FROM_SETUP 1
#define START_FROM_SAVED_STATE 2

// Higher levels fall and score as this one does.
#define TOP_SPEED_LEVEL 20

// All in frames.
typedef struct {
  uint8_t gravity[TOP_SPEED_LEVEL + 1];
  uint8_t das_delay, das_repeat, soft_drop, lock_delay, entry_delay, line_clear_delay;
  uint8_t first_fall, gravity_margin;
} Timing;

typedef struct {
  int8_t x, y;
} Kick;

// As a kick's x in the handling.
#define NO_KICK INT8_MIN

// In the codes of codes.h. A flag is 0 or 1.
typedef struct {
  uint8_t order[3];
  uint8_t restarts, cancels;
  uint8_t das_charges, drop_anew, drop_while_shifting;
  uint8_t drop_lock, drop_points;
  // By piece but O, the rotation that it leaves, and A or B. 0, 0 keeps the table's kick.
  Kick kicks[PIECE_KINDS - 1][4][2];
} Handling;

// Numbers are binary and unbiased here, unlike the live state's.
typedef struct {
  uint8_t mode, level, height;
  uint16_t profile_power;
  uint32_t profile_games;
  uint32_t seed, score, lines;
  uint16_t soft_drop_tally;
  struct {
    uint8_t id;
    int8_t x;
    uint8_t y, rotation;
  } active;
  uint16_t pieces_length;
  uint8_t board_rows;
} Setup;

// What a saved state holds beyond a set-up.
typedef struct {
  uint32_t frame;
  uint8_t phase, timer;
  uint32_t shown_score;
  uint16_t lines;
  uint16_t clears[4];
  uint8_t preview;
  uint16_t dealt;
  uint8_t held, direction, armed, das, fall, rest, dropped;
  uint8_t piece_count, last_piece, reroll_count;
  uint16_t power, profile_power;
} SavedState;

typedef struct {
  char signature[8];
  uint8_t version, run, start;
  uint8_t unused;
  uint32_t check_frames; // How many inputs the self-check plays
  const volatile void *addresses[24]; // Of the unpublished state, in the order of block.c
  Setup setup;
  uint8_t room_for_setup[0x60 - 0x40 - sizeof(Setup)];
  SavedState saved;
  uint8_t room_for_saved[0x90 - 0x60 - sizeof(SavedState)];
  Timing timing;
  uint8_t room_for_timing[0xC0 - 0x90 - sizeof(Timing)];
  Handling handling;
  uint8_t room_for_handling[0x140 - 0xC0 - sizeof(Handling)];
  uint8_t board[0x200 - 0x140]; // Cell codes, top row first
  uint8_t pieces[0x400];        // The ids of `start.pieces`
} Block;

_Static_assert(offsetof(Timing, das_delay) == TIMING_DAS_DELAY, "see codes.h");
_Static_assert(offsetof(Timing, das_repeat) == TIMING_DAS_REPEAT, "see codes.h");
_Static_assert(offsetof(Timing, soft_drop) == TIMING_SOFT_DROP, "see codes.h");
_Static_assert(offsetof(Handling, order) == HANDLING_ORDER, "see codes.h");
_Static_assert(offsetof(Handling, restarts) == HANDLING_RESTARTS, "see codes.h");
_Static_assert(offsetof(Handling, cancels) == HANDLING_CANCELS, "see codes.h");
_Static_assert(offsetof(Handling, drop_while_shifting) == HANDLING_DROP_WHILE_SHIFTING, "see codes.h");
_Static_assert(offsetof(Handling, drop_lock) == HANDLING_DROP_LOCK, "see codes.h");
_Static_assert(offsetof(Handling, drop_points) == HANDLING_DROP_POINTS, "see codes.h");
_Static_assert(sizeof(Setup) == 0x5E - 0x40, "the set-up spans $40-$5D");
_Static_assert(sizeof(SavedState) == 0x85 - 0x60, "the saved state spans $60-$84");
_Static_assert(sizeof(Block) == 0x600, "the block spans $0200-$07FF");

#define BLOCK_ADDRESS 0x0200

extern const Block __at(BLOCK_ADDRESS) block;

#define block_has_setup() (block.start != START_NO_SETUP)

#endif
