#include <string.h>

#include "block.h"
#include "rules/game.h"
#include "runs/runs.h"

// The timing of docs/dx-rules.md.
static const Timing default_timing = {
  .gravity = {52, 48, 44, 40, 36, 32, 27, 21, 16, 10, 9, 8, 7, 6, 5, 5, 4, 4, 3, 3, 2},
  .das_delay = 9,
  .das_repeat = 3,
  .soft_drop = 2,
  .lock_delay = 32,
  .entry_delay = 4,
  .line_clear_delay = 50,
  .first_fall = 32,
  .gravity_margin = 4,
};

// The handling of docs/dx-rules.md, which changes no kick.
static const Handling default_handling = {
  .order = {PART_TURN, PART_SHIFT, PART_FALL},
  .restarts = MOVE_KICK | MOVE_FALL,
  .cancels = CANCEL_DOWN,
  .das_charges = 1,
  .drop_anew = 1,
  .drop_while_shifting = 0,
  .drop_lock = LOCK_AT_REST,
  .drop_points = POINTS_BY_ROW,
};

static const Setup default_setup = {.mode = MODE_MARATHON, .active = {.id = NO_PIECE}};

void main(void) {
  memcpy(&setup, block_has_setup() ? &block.setup : &default_setup, sizeof setup);
  memcpy(&timing, block_has_setup() ? &block.timing : &default_timing, sizeof timing);
  memcpy(&handling, block_has_setup() ? &block.handling : &default_handling, sizeof handling);

  if (block.run == RUN_FAST) run_fast();
  else if (block.run == RUN_LOCKSTEP) run_lockstep();
  else if (block.run == RUN_WAITING) run_waiting();
  else if (block.run == RUN_SELF_CHECK) run_self_check();
  else run_play();
}
