// A frame of the active piece: turn, shift, then rest or fall.
#include "rules/falling.h"

#include <string.h>

#include "rules/controls.h"
#include "rules/game.h"
#include "rules/locking.h"
#include "rules/piece.h"
#include "rules/rotation.h"
#include "rules/scoring.h"
#include "state.h"
#include "system/bytes.h"

// Spread out so that the BCD level indexes it as it stands.
static uint8_t gravity_at[TOP_LEVEL_BCD + 1];

void falling_take_timing(void) {
  memcpy(&gravity_at[0x00], &setup.timing.gravity[0], 10);
  memcpy(&gravity_at[0x10], &setup.timing.gravity[10], 10);
  bytes_fill(&gravity_at[0x20], setup.timing.gravity[TOP_SPEED_LEVEL], sizeof gravity_at - 0x20);
}

static void shift(void) {
  if (shift_asked == DIRECTION_LEFT) {
    piece_x--;
    if (piece_collides()) piece_x++;
  } else {
    piece_x++;
    if (piece_collides()) piece_x--;
  }
}

void falling_step(void) {
  if (pressed & BUTTON_A) turn(CLOCKWISE);
  else if (pressed & BUTTON_B) turn(ANTICLOCKWISE);

  if (shift_asked != DIRECTION_NONE) shift();

  if (piece_rests()) {
    if (drop_is_soft() || ++rest == setup.timing.lock_delay) lock();
    return;
  }

  fall++;
  if (drop_is_soft()) {
    if (fall < setup.timing.soft_drop && fall < gravity_at[level]) return;
    scoring_soft_drop_row();
  } else if (fall < gravity_at[level]) {
    return;
  }
  piece_y++;
  fall = 0;
  rest = 0;
}
