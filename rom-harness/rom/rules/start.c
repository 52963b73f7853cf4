// From a set-up or a saved state to the live state, in the cartridge's encodings.
#include <string.h>

#include "math/bcd.h"
#include "rules/clock.h"
#include "rules/field.h"
#include "rules/game.h"
#include "rules/piece.h"
#include "rules/randomizer.h"
#include "rules/scoring.h"
#include "rules/speed.h"
#include "state.h"

#define FLOOR_ROWS_PER_HEIGHT 2

Setup setup;
Timing timing;
Handling handling;

static void lay_field(void) {
  uint8_t open_rows = FIELD_ROWS - FLOOR_ROWS_PER_HEIGHT * setup.height;
  const uint8_t *cells = block.board;

  field_reset(open_rows);
  for (uint8_t y = open_rows - setup.board_rows; y != open_rows; y++) {
    memcpy(&field[y][X_BIAS], cells, FIELD_COLUMNS);
    cells += FIELD_COLUMNS;
  }
}

// Everything that a new game and a saved one take from the set-up in the same way.
static void take_setup(void) {
  state_clear();
  lay_field();

  mode = setup.mode;
  level = bcd_from_binary(setup.level);
  speed_follow_level();
  generator = setup.seed;
  score = setup.score;
  capped_lines = bcd_from_binary(setup.lines);
  soft_drop_tally = setup.soft_drop_tally;

  if (setup.active.id != NO_PIECE) {
    piece = setup.active.id;
    piece_x = setup.active.x + X_BIAS;
    piece_y = setup.active.y;
    piece_rotation = setup.active.rotation ^ ROTATION_FLIP;
    resting = piece_rests();
  }
}

static void start_afresh(void) {
  clock_reset();
  scoring_set_shown(setup.score);
  lines = (uint16_t)setup.lines;
  last_piece = NO_PIECE;
  deal_preview();

  if (setup.active.id != NO_PIECE) {
    phase = PHASE_FALLING;
  } else {
    timer = timing.entry_delay;
    phase = PHASE_ENTRY;
  }
}

static void start_from_saved_state(void) {
  clock_set(block.saved.frame);
  scoring_set_shown(block.saved.shown_score);
  lines = block.saved.lines;
  memcpy(clears, block.saved.clears, sizeof clears);
  timer = block.saved.timer;

  held = block.saved.held;
  direction = block.saved.direction;
  armed = block.saved.armed;
  das = block.saved.das;
  fall = block.saved.fall;
  rest = block.saved.rest;
  dropped = block.saved.dropped;

  preview = block.saved.preview;
  dealt = block.saved.dealt;
  piece_count = block.saved.piece_count;
  last_piece = block.saved.last_piece;
  reroll_count = block.saved.reroll_count;

  power = block.saved.power;
  profile_power = block.saved.profile_power;
  phase = block.saved.phase;
}

void game_start(void) {
  take_setup();
  if (block.start == START_FROM_SAVED_STATE) start_from_saved_state();
  else start_afresh();
}
