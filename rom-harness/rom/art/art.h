// The numbers of the palettes, and of the tiles that are neither a character nor a cell code.
#ifndef ART_H
#define ART_H

#define TILE_CLEARING 0x01
#define TILE_LEFT_WALL 0x02
#define TILE_RIGHT_WALL 0x03
#define TILE_DIVIDER 0x04

// A piece's palette is bits 3-5 of its cell code. Every other cell is grey.
#define YELLOW 0
#define ORANGE 1
#define BLUE 2
#define PURPLE 3
#define RED 4
#define GREEN 5
#define CYAN 6
#define GREY 7

#define PALETTE_COUNT 8
#define PALETTE_COLOURS 4

#endif
