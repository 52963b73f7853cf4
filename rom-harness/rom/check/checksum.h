// A CRC-16 of the live state. docs/self-check.md lists its bytes.
#ifndef CHECKSUM_H
#define CHECKSUM_H

#include <stdint.h>

// Builds the table. Call it once.
void checksum_prepare(void);

uint16_t checksum_of_state(void);

#endif
