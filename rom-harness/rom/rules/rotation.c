// docs/dx-rules.md, "Rotation".
#include "rules/rotation.h"

#include "rules/piece.h"
#include "state.h"

typedef struct {
  int8_t x, y;
} Kick;

// By the rotation that the piece leaves, clockwise and then anticlockwise.
static const Kick kicks[4][2] = {
  {{-1, -1}, {+1, -1}},
  {{+1, -1}, {+1, +1}},
  {{+1, +1}, {-1, +1}},
  {{-1, +1}, {-1, -1}},
};

static uint8_t rotation_before;

static void kick_or_turn_back(uint8_t sense) {
  const Kick *kick = &kicks[rotation_before ^ ROTATION_FLIP][sense];

  piece_x += kick->x;
  piece_y += kick->y;
  if (piece_collides()) {
    piece_x -= kick->x;
    piece_y -= kick->y;
    piece_rotation = rotation_before;
  } else {
    // Every kick changes the row. Restarting the timers without limit is deliberate: it is what
    // lets a piece climb a wall, or never lock.
    fall = 0;
    rest = 0;
  }
}

void turn(uint8_t sense) {
  rotation_before = piece_rotation;
  if (sense == CLOCKWISE) piece_rotation++;
  else piece_rotation--;
  piece_rotation &= 3;

  if (piece_collides()) kick_or_turn_back(sense);
}
