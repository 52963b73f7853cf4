// Score, lines and level.
#ifndef SCORING_H
#define SCORING_H

#include <stdint.h>

// From a binary number, up to the cap.
void scoring_set_shown(uint32_t points);

// A soft drop's rows score as they pass, or wait in `dropped` for the lock.
void scoring_soft_drop_row(void);
void scoring_lock(void);

// For 1-4 rows.
void scoring_clear(uint8_t rows);

#endif
