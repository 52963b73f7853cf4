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

static const Setup default_setup = {.mode = MODE_MARATHON, .active = {.id = NO_PIECE}};

void main(void) {
  memcpy(&setup, block_has_setup() ? &block.setup : &default_setup, sizeof setup);
  memcpy(&timing, block_has_setup() ? &block.timing : &default_timing, sizeof timing);

  if (block.run == RUN_FAST) run_fast();
  else if (block.run == RUN_LOCKSTEP) run_lockstep();
  else if (block.run == RUN_WAITING) run_waiting();
  else if (block.run == RUN_SELF_CHECK) run_self_check();
  else run_play();
}
