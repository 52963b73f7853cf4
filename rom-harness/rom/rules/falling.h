#ifndef FALLING_H
#define FALLING_H

#include <stdint.h>

// A frame of the active piece, with the ASK_ bits from the controls.
void falling_step(uint8_t asked);

#endif
