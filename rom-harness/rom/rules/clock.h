// The frame counter, and the BCD clock that always reads min(frame / 60, 99:59).
#ifndef CLOCK_H
#define CLOCK_H

#include <stdint.h>

void clock_set(uint32_t to_frame);
void clock_tick(void);

#endif
