// Score, lines and level.
#ifndef SCORING_H
#define SCORING_H

#include <stdint.h>

// From a binary number, up to the cap.
void scoring_set_shown(uint32_t points);

void scoring_soft_drop_row(void);

// For 1-4 rows.
void scoring_clear(uint8_t rows);

#endif
