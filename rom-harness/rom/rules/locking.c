#include "rules/locking.h"

#include "rules/field.h"
#include "rules/game.h"
#include "rules/piece.h"
#include "rules/scoring.h"
#include "rules/shapes.h"
#include "state.h"

#define GOAL_LINES_BCD 0x40

static void begin_entry(void) {
  timer = timing.entry_delay;
  phase = PHASE_ENTRY;
}

void lock(void) {
  uint8_t full_rows;

  piece_stamp(cell_codes[piece]);
  if (handling.drop_anew) armed = 0;
  scoring_lock();

  full_rows = field_count_full_rows(piece_y);
  if (full_rows == 0) {
    begin_entry();
    return;
  }

  scoring_clear(full_rows);
  if (mode == MODE_40_LINES && capped_lines >= GOAL_LINES_BCD) {
    game_end(PHASE_FINISHED);
  } else {
    timer = timing.line_clear_delay;
    phase = PHASE_CLEARING;
  }
}

void clearing_finish(void) {
  field_remove_full_rows();
  begin_entry();
}
