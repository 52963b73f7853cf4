// Sizes and places that C and assembly share, in tiles.
#ifndef LAYOUT_H
#define LAYOUT_H

#define SCREEN_COLUMNS 20
#define SCREEN_ROWS 18

// The canvas is shaped like the hardware's map, so that one DMA copies a whole plane of it.
#define CANVAS_STRIDE 32
#define CANVAS_TILES 0xC000
#define CANVAS_PALETTES 0xC400

// The planes' addresses differ in just this bit of their high bytes.
#define CANVAS_PLANE_BIT 2

// The field's column 0. Its row 1 is the top of the screen.
#define FIELD_LEFT 1

#endif
