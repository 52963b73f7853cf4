// docs/dx-rules.md, "Rotation".
#include "rules/rotation.h"

#include "rules/piece.h"
#include "state.h"

#define CLOCKWISE 0
#define ANTICLOCKWISE 1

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

// Static, because SDCC reaches a local slowly once a call has passed.
static uint8_t rotation_before;
static int8_t kick_x, kick_y;

static void kick_or_turn_back(uint8_t sense) {
  const Kick *kick = &kicks[rotation_before ^ ROTATION_FLIP][sense];

  kick_x = kick->x;
  kick_y = kick->y;
  piece_x += kick_x;
  piece_y += kick_y;

  if (piece_collides()) {
    piece_x -= kick_x;
    piece_y -= kick_y;
    piece_rotation = rotation_before;
  } else {
    // Every kick changes the row. Restarting the timers without limit is deliberate: it is what
    // lets a piece climb a wall, or never lock.
    timer = 0;
    fall = 0;
    rest = 0;
  }
}

void turn_clockwise(void) {
  rotation_before = piece_rotation;
  piece_rotation = (piece_rotation + 1) & 3;
  if (piece_collides()) kick_or_turn_back(CLOCKWISE);
}

void turn_anticlockwise(void) {
  rotation_before = piece_rotation;
  piece_rotation = (piece_rotation - 1) & 3;
  if (piece_collides()) kick_or_turn_back(ANTICLOCKWISE);
}
