#include "screens/verdict.h"

#include <string.h>

#include "art/art.h"
#include "codes.h"
#include "video/canvas.h"

#define ROW_WORD 2
#define ROW_LABEL 4
#define ROW_NUMBER 5
#define ROW_LAST 7

// A frame has 32 bits, two digits more than bcd_from_binary() gives.
#define DIGITS 10

static const uint32_t powers_of_ten[DIGITS] = {
  1000000000, 100000000, 10000000, 1000000, 100000, 10000, 1000, 100, 10, 1,
};

static char digits[DIGITS + 1];

static const char *decimal(uint32_t number) {
  uint8_t first = 0;

  for (uint8_t i = 0; i < DIGITS; i++) {
    for (digits[i] = '0'; number >= powers_of_ten[i]; digits[i]++) number -= powers_of_ten[i];
  }
  digits[DIGITS] = '\0';
  while (first < DIGITS - 1 && digits[first] == '0') first++;
  return digits + first;
}

static void draw_centred(uint8_t row, uint8_t palette, const char *text) {
  pen_at(SPOT(FIELD_LEFT + (FIELD_COLUMNS - strlen(text)) / 2, row), palette);
  pen_text(text);
}

void verdict_draw(uint8_t outcome, uint32_t frame_number) {
  uint8_t passed = outcome == VERDICT_PASS;
  uint8_t colour = passed ? GREEN : RED;

  for (uint8_t y = 0; y <= ROW_LAST; y++) {
    pen_at(SPOT(FIELD_LEFT, y), colour);
    pen_repeat(y == 0 || y == ROW_LAST ? CELL_O : ' ', FIELD_COLUMNS);
  }
  draw_centred(ROW_WORD, colour, passed ? "PASS" : "FAIL");
  draw_centred(ROW_LABEL, GREY, passed ? "TO FRAME" : "ON FRAME");
  draw_centred(ROW_NUMBER, GREY, decimal(frame_number));
}
