#include <string.h>

#include "block.h"
#include "rules/game.h"
#include "runs/runs.h"

// Marathon from level 0, with the timing of docs/dx-rules.md.
static const Setup default_setup = {
  .timing = {
    .gravity = {52, 48, 44, 40, 36, 32, 27, 21, 16, 10, 9, 8, 7, 6, 5, 5, 4, 4, 3, 3, 2},
    .das_delay = 12,
    .das_repeat = 3,
    .soft_drop = 2,
    .lock_delay = 30,
    .entry_delay = 4,
    .line_clear_delay = 37,
  },
  .mode = MODE_MARATHON,
  .active = {.id = NO_PIECE},
};

void main(void) {
  memcpy(&setup, block_has_setup() ? &block.setup : &default_setup, sizeof setup);

  if (block.run == RUN_FAST) run_fast();
  else if (block.run == RUN_LOCKSTEP) run_lockstep();
  else if (block.run == RUN_SELF_CHECK) run_self_check();
  else run_play();
}
