// A CRC-16 of all that the harness compares: the field by rows, the published values by address,
// the rest in the block's order, and last the active piece in `falling` or the powers in `over`.
#ifndef CHECKSUM_H
#define CHECKSUM_H

#include <stdint.h>

// Builds the table. Call it once.
void checksum_prepare(void);

uint16_t checksum_of_state(void);

#endif
