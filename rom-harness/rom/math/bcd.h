// Packed BCD, low byte first. Two such numbers compare as their binary readings do.
#ifndef BCD_H
#define BCD_H

#include <stdint.h>

// Stops at 99,999,999.
uint32_t bcd_from_binary(uint32_t value);

void bcd_add(uint32_t *sum, const uint32_t *addend);

// Carries into as many bytes as it must, so the number may not be all nines.
void bcd_increment(void *number);

#endif
