#include <stdint.h>

#include "art/art.h"

// Each channel is 0-31.
#define RGB(red, green, blue) ((red) + (green) * 32u + (blue) * 1024u)
#define NIGHT RGB(1, 2, 5)

// Background, shade, body and highlight. Text is written in the highlight.
const uint16_t palettes[PALETTE_COUNT][PALETTE_COLOURS] = {
  [YELLOW] = {NIGHT, RGB(18, 17, 0), RGB(30, 29, 2), RGB(31, 31, 21)},
  [ORANGE] = {NIGHT, RGB(18, 7, 0), RGB(31, 15, 1), RGB(31, 24, 13)},
  [BLUE] = {NIGHT, RGB(2, 4, 17), RGB(5, 10, 31), RGB(16, 21, 31)},
  [PURPLE] = {NIGHT, RGB(11, 2, 16), RGB(22, 6, 28), RGB(29, 19, 31)},
  [RED] = {NIGHT, RGB(16, 1, 3), RGB(29, 3, 5), RGB(31, 16, 16)},
  [GREEN] = {NIGHT, RGB(1, 13, 3), RGB(5, 25, 5), RGB(19, 31, 16)},
  [CYAN] = {NIGHT, RGB(0, 14, 19), RGB(2, 26, 30), RGB(20, 31, 31)},
  [GREY] = {NIGHT, RGB(7, 8, 13), RGB(17, 18, 21), RGB(30, 30, 31)},
};
