// The active piece against the field.
#ifndef PIECE_H
#define PIECE_H

#include <stdint.h>

// Non-zero if it does not fit where it is. It may be a shift or a kick outside the field.
uint8_t piece_collides(void);

// Non-zero if it would not fit one row lower.
uint8_t piece_rests(void);

// Writes this code into its four cells.
void piece_stamp(uint8_t cell_code);

#endif
