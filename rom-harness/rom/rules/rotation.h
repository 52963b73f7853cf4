#ifndef ROTATION_H
#define ROTATION_H

#include <stdint.h>

#define CLOCKWISE 0
#define ANTICLOCKWISE 1

// Turns the active piece in place, or else with a kick, or else not at all.
void turn(uint8_t sense);

#endif
