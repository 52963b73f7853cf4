#ifndef DIVIDE_H
#define DIVIDE_H

#include <stdint.h>

// The cartridge's divider. It is exact if the divisor is 1-32,768 and the quotient fits.
uint16_t divide(uint32_t value, uint16_t divisor);

#endif
