// The field, and the active piece's cells in it.

#include <string.h>
#include "cartridge.h"

/** By piece and rotation. A cell's two hexadecimal digits are its x and y in the box. */
static const uint8_t SHAPES[PIECES][4][4] = {
  {{0x01, 0x11, 0x21, 0x31}, {0x20, 0x21, 0x22, 0x23}, {0x02, 0x12, 0x22, 0x32}, {0x10, 0x11, 0x12, 0x13}},
  {{0x10, 0x01, 0x11, 0x21}, {0x10, 0x11, 0x21, 0x12}, {0x01, 0x11, 0x21, 0x12}, {0x10, 0x01, 0x11, 0x12}},
  {{0x00, 0x10, 0x11, 0x21}, {0x20, 0x11, 0x21, 0x12}, {0x01, 0x11, 0x12, 0x22}, {0x10, 0x01, 0x11, 0x02}},
  {{0x10, 0x20, 0x01, 0x11}, {0x10, 0x11, 0x21, 0x22}, {0x11, 0x21, 0x02, 0x12}, {0x00, 0x01, 0x11, 0x12}},
  {{0x00, 0x01, 0x11, 0x21}, {0x10, 0x20, 0x11, 0x12}, {0x01, 0x11, 0x21, 0x22}, {0x10, 0x11, 0x02, 0x12}},
  {{0x20, 0x01, 0x11, 0x21}, {0x10, 0x11, 0x12, 0x22}, {0x01, 0x11, 0x21, 0x02}, {0x00, 0x10, 0x11, 0x12}},
  {{0x11, 0x21, 0x12, 0x22}, {0x11, 0x21, 0x12, 0x22}, {0x11, 0x21, 0x12, 0x22}, {0x11, 0x21, 0x12, 0x22}},
};
static const uint8_t TILES[PIECES] = {0xB0, 0x98, 0xA0, 0xA8, 0x90, 0x88, 0x80};
/** The I has tiles for its two ends and its middle, lying and standing. */
static const uint8_t I_TILES[2][4] = {{0xB0, 0xB1, 0xB1, 0xB2}, {0xB3, 0xB4, 0xB4, 0xB5}};

void emptyField(void) {
  for (uint8_t y = 0; y < ROWS; y++) memset(row(y), EMPTY, COLUMNS);
}

/** Takes the box in the encodings of boxX, boxY and facing. Below 0, a byte wraps out of range. */
bool fits(uint8_t x, uint8_t y, uint8_t turned) {
  if (y >= ROWS) return false;
  const uint8_t *cell = SHAPES[piece][(turned + 2) & 3];
  for (uint8_t i = 0; i < 4; i++, cell++) {
    uint8_t cellX = x - 2 + (*cell >> 4);
    uint8_t cellY = y + (*cell & 15);
    if (cellX >= COLUMNS || cellY >= ROWS || row(cellY)[cellX] != EMPTY) return false;
  }
  return true;
}

void writePiece(void) {
  const uint8_t *cell = SHAPES[piece][(facing + 2) & 3];
  for (uint8_t i = 0; i < 4; i++, cell++) {
    uint8_t tile = piece == I ? I_TILES[facing & 1][i] : TILES[piece];
    row(boxY + (*cell & 15))[boxX - 2 + (*cell >> 4)] = tile;
  }
}

static bool isFull(const uint8_t *cell) {
  uint8_t left = COLUMNS;
  do {
    if (*cell++ == EMPTY) return false;
  } while (--left);
  return true;
}

uint8_t countFullRows(void) {
  uint8_t count = 0;
  for (uint8_t y = 0; y < ROWS; y++) count += isFull(row(y));
  return count;
}

void removeFullRows(void) {
  uint8_t to = ROWS;
  for (uint8_t from = ROWS; from--;) {
    if (!isFull(row(from)) && --to != from) memcpy(row(to), row(from), COLUMNS);
  }
  while (to--) memset(row(to), EMPTY, COLUMNS);
}
