// docs/dx-rules.md, "Rotation".
#include "rules/rotation.h"

#include "rules/game.h"
#include "rules/piece.h"
#include "state.h"

#define CLOCKWISE 0
#define ANTICLOCKWISE 1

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

static void look_up_kick(uint8_t sense) {
  uint8_t turn = (uint8_t)(rotation_before ^ ROTATION_FLIP) * 2 + sense;
  const Kick *kick = &handling.kicks[0][0][0] + (uint8_t)(piece * 8 + turn);

  if ((kick->x | kick->y) == 0) kick = &kicks[0][0] + turn;
  kick_x = kick->x;
  kick_y = kick->y;
}

// The O never comes here, as it fits in every rotation.
static uint8_t kick_or_turn_back(uint8_t sense) {
  look_up_kick(sense);
  if (kick_x != NO_KICK) {
    piece_x += kick_x;
    piece_y += kick_y;
    if (!piece_collides()) return MOVE_KICK;
    piece_x -= kick_x;
    piece_y -= kick_y;
  }
  piece_rotation = rotation_before;
  return 0;
}

uint8_t turn_clockwise(void) {
  rotation_before = piece_rotation;
  piece_rotation = (piece_rotation + 1) & 3;
  return piece_collides() ? kick_or_turn_back(CLOCKWISE) : MOVE_TURN;
}

uint8_t turn_anticlockwise(void) {
  rotation_before = piece_rotation;
  piece_rotation = (piece_rotation - 1) & 3;
  return piece_collides() ? kick_or_turn_back(ANTICLOCKWISE) : MOVE_TURN;
}
