// The frame counter, and the BCD clock that always reads min(frame / 60, 99:59).
#ifndef CLOCK_H
#define CLOCK_H

#include <stdint.h>

// For frame 0, which needs no division.
void clock_reset(void);

void clock_set(uint32_t to_frame);
void clock_tick(void);

#endif
