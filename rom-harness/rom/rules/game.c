// The order within a frame (docs/dx-rules.md, "One frame").
#include "rules/game.h"

#include "rules/clock.h"
#include "rules/controls.h"
#include "rules/falling.h"
#include "rules/locking.h"
#include "rules/power.h"
#include "rules/spawn.h"
#include "state.h"

#define ULTRA_FRAMES 10800

void game_end(uint8_t result) {
  power_work_out();
  phase = result;
}

void game_step(uint8_t buttons) {
  if (phase == PHASE_FALLING) {
    falling_step(controls_update(buttons));
  } else {
    if (game_is_over()) return;
    // Auto-shift charges and Down arms between pieces too, but there is nothing to move.
    controls_update(buttons);
    if (--timer == 0) {
      if (phase == PHASE_CLEARING) clearing_finish();
      else spawn();
    }
  }

  clock_tick();
  if (mode == MODE_ULTRA && frame == ULTRA_FRAMES && !game_is_over()) game_end(PHASE_FINISHED);
}
