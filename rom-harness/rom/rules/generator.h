#ifndef GENERATOR_H
#define GENERATOR_H

#include <stdint.h>

// Steps the generator, and gives its top three bits.
uint8_t generator_roll(void);

#endif
