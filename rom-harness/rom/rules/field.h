// Whole rows of the field. A row of solid floor is never full.
#ifndef FIELD_H
#define FIELD_H

#include <stdint.h>

// Empties this many rows from the top, and makes all else solid.
void field_reset(uint8_t open_rows);

// 1 or 0.
uint8_t field_row_is_full(uint8_t y);

// Among the four rows from y down, which are all that a lock can have filled.
uint8_t field_count_full_rows(uint8_t y);

void field_remove_full_rows(void);

#endif
