#ifndef CONTROLS_H
#define CONTROLS_H

#include <stdint.h>

// Takes a frame's BUTTON_ bits, and gives the ASK_ bits that follow from them.
uint8_t controls_update(uint8_t buttons);

#endif
