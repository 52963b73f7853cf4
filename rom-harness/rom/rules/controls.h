// What the buttons ask for in this frame: turns, auto-shift and the soft drop.
#ifndef CONTROLS_H
#define CONTROLS_H

#include <stdint.h>

#include "state.h"

// Neither outlives its frame.
extern uint8_t pressed;     // BUTTON_ bits
extern uint8_t shift_asked; // A direction

void controls_update(uint8_t buttons);

#define drop_is_soft() ((held & BUTTON_DOWN) && armed && direction == DIRECTION_NONE)

#endif
