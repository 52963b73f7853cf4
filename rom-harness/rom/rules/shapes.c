// docs/dx-rules.md, "Field and pieces".
#include "rules/shapes.h"

// Cells are written as in the rules' table: the digit for x, then the digit for y.
#define CELL(xy) ((0x##xy >> 4) + (0x##xy & 0xF) * FIELD_STRIDE)
#define SHAPE(a, b, c, d) {CELL(a), CELL(b), CELL(c), CELL(d)}

const uint8_t shapes[PIECE_KINDS][4][PIECE_CELLS] = {
  {SHAPE(01,11,21,31), SHAPE(20,21,22,23), SHAPE(02,12,22,32), SHAPE(10,11,12,13)}, // I
  {SHAPE(10,01,11,21), SHAPE(10,11,21,12), SHAPE(01,11,21,12), SHAPE(10,01,11,12)}, // T
  {SHAPE(00,10,11,21), SHAPE(20,11,21,12), SHAPE(01,11,12,22), SHAPE(10,01,11,02)}, // Z
  {SHAPE(10,20,01,11), SHAPE(10,11,21,22), SHAPE(11,21,02,12), SHAPE(00,01,11,12)}, // S
  {SHAPE(00,01,11,21), SHAPE(10,20,11,12), SHAPE(01,11,21,22), SHAPE(10,11,02,12)}, // J
  {SHAPE(20,01,11,21), SHAPE(10,11,12,22), SHAPE(01,11,21,02), SHAPE(00,10,11,12)}, // L
  {SHAPE(11,21,12,22), SHAPE(11,21,12,22), SHAPE(11,21,12,22), SHAPE(11,21,12,22)}, // O
};

const uint8_t spawn_rotations[PIECE_KINDS] = {0, 2, 0, 0, 2, 2, 0};
const uint8_t spawn_rows[PIECE_KINDS] = {0, 0, 1, 1, 0, 0, 0};
const uint8_t cell_codes[PIECE_KINDS] = {CELL_I, CELL_T, CELL_Z, CELL_S, CELL_J, CELL_L, CELL_O};
