#ifndef BYTES_H
#define BYTES_H

#include <stdint.h>

// A memset of 1-255 bytes, several times as fast as the library's.
void bytes_fill(void *to, uint8_t value, uint8_t count);

#endif
