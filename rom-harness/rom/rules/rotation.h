// Each turns the active piece in place, or else with a kick, or else not at all. It gives
// MOVE_TURN, MOVE_KICK or 0.
#ifndef ROTATION_H
#define ROTATION_H

#include <stdint.h>

uint8_t turn_clockwise(void);
uint8_t turn_anticlockwise(void);

#endif
