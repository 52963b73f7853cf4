// The next picture, in work RAM, where it can be drawn at any time. A pen writes on it from left
// to right.
#ifndef CANVAS_H
#define CANVAS_H

#include <stdint.h>

#include "video/layout.h"

#define SPOT(x, y) ((uint8_t *)CANVAS_TILES + (y) * CANVAS_STRIDE + (x))

void canvas_clear(void);

// The locked cells of the visible rows.
void canvas_draw_field(void);

void pen_at(uint8_t *spot, uint8_t palette);
void pen_tile(uint8_t tile);
void pen_repeat(uint8_t tile, uint8_t count);
void pen_text(const char *text);

// The last 1-8 digits of a BCD number, with leading zeros.
void pen_digits(const void *bcd, uint8_t count);

// One cell, in its own palette.
void canvas_draw_cell(uint8_t *spot, uint8_t cell_code);

#endif
