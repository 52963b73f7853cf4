#include "rules/spawn.h"

#include "rules/game.h"
#include "rules/piece.h"
#include "rules/randomizer.h"
#include "rules/shapes.h"
#include "state.h"

void spawn(void) {
  piece = preview;
  piece_x = SPAWN_X + X_BIAS;
  piece_y = spawn_rows[piece];
  piece_rotation = spawn_rotations[piece] ^ ROTATION_FLIP;
  fall = 0;
  rest = 0;
  if (!handling.das_charges) das = timing.das_delay;
  deal_preview();

  if (piece_collides()) {
    game_end(PHASE_TOPPED_OUT);
  } else {
    resting = piece_rests();
    timer = first_wait;
    phase = PHASE_FALLING;
  }
}
