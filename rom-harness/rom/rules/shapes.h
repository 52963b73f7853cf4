// The seven pieces, by id: I, T, Z, S, J, L, O.
#ifndef SHAPES_H
#define SHAPES_H

#include <stdint.h>

#include "codes.h"

#define SPAWN_X 3

// A cell of a shape is its distance in the field from the corner of the box.
#define cell_x(cell) ((uint8_t)(cell) % FIELD_STRIDE)
#define cell_y(cell) ((uint8_t)(cell) / FIELD_STRIDE)

extern const uint8_t shapes[PIECE_KINDS][4][PIECE_CELLS];
extern const uint8_t spawn_rotations[PIECE_KINDS];
extern const uint8_t spawn_rows[PIECE_KINDS];
extern const uint8_t cell_codes[PIECE_KINDS];

#endif
