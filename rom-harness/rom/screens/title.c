#include "screens/title.h"

#include "art/art.h"
#include "math/bcd.h"
#include "rules/game.h"
#include "rules/shapes.h"
#include "screens/mode_names.h"
#include "video/canvas.h"

#define ITEM_MODE 0
#define ITEM_LEVEL 1
#define ITEM_HEIGHT 2

#define MENU_LEVELS 10
#define MENU_HEIGHTS 6

#define LOGO_LEFT 2
#define LOGO_TOP 1
#define LOGO_ROWS 5
#define ROW_NAME 7
#define ROW_PROMPT 16
#define LABEL_LEFT 2
#define VALUE_LEFT 10
#define VALUE_COLUMNS 8
#define row_of(item) (10 + 2 * (item))

// A digit is a block of the piece with that id.
static const char *const logo[LOGO_ROWS] = {
  "11111 000  2   5",
  "  1   0  0  2 5 ",
  "  1   0  0   6  ",
  "  1   0  0  3 4 ",
  "  1   000  3   4",
};

static const char *const labels[] = {"MODE", "LEVEL", "HEIGHT"};

static uint8_t cursor;

static void draw_logo(void) {
  for (uint8_t y = 0; y < LOGO_ROWS; y++) {
    uint8_t *spot = SPOT(LOGO_LEFT, LOGO_TOP + y);
    for (const char *digit = logo[y]; *digit; digit++, spot++) {
      if (*digit != ' ') canvas_draw_cell(spot, cell_codes[*digit - '0']);
    }
  }
}

void title_open(void) {
  cursor = ITEM_MODE;
  canvas_clear();
  draw_logo();

  pen_at(SPOT(LOGO_LEFT, ROW_NAME), GREY);
  pen_repeat(TILE_DIVIDER, 3);
  pen_text(" LOCKSTEP ");
  pen_repeat(TILE_DIVIDER, 3);

  if (block_has_setup()) {
    pen_at(SPOT(4, ROW_NAME + 1), ORANGE);
    pen_text("PRESET  GAME");
  }
  pen_at(SPOT(4, ROW_PROMPT), GREEN);
  pen_text("PRESS  START");
}

// One step round 0 to count - 1.
static uint8_t cycle(uint8_t value, uint8_t count, uint8_t forwards) {
  if (forwards) return value + 1 == count ? 0 : value + 1;
  return (value == 0 ? count : value) - 1;
}

static void change_value(uint8_t forwards) {
  if (cursor == ITEM_MODE) {
    setup.mode = cycle(setup.mode, MODE_COUNT, forwards);
    setup.height = 0;
  } else if (cursor == ITEM_LEVEL) {
    setup.level = cycle(setup.level, MENU_LEVELS, forwards);
  } else {
    setup.height = cycle(setup.height, MENU_HEIGHTS, forwards);
  }
}

void title_edit_setup(uint8_t pressed) {
  uint8_t last_item = setup.mode == MODE_40_LINES ? ITEM_HEIGHT : ITEM_LEVEL;

  if (pressed & (BUTTON_UP | BUTTON_DOWN)) {
    cursor = cycle(cursor, last_item + 1, pressed & BUTTON_DOWN);
  } else if (pressed & (BUTTON_LEFT | BUTTON_RIGHT)) {
    change_value(pressed & BUTTON_RIGHT);
  }
}

// Leaves the pen where the value goes.
static void draw_item(uint8_t item) {
  uint8_t chosen = item == cursor && !block_has_setup();
  uint8_t *row = SPOT(0, row_of(item));

  pen_at(row + LABEL_LEFT, chosen ? YELLOW : BLUE);
  pen_text(labels[item]);
  pen_at(row + VALUE_LEFT - 1, YELLOW);
  pen_tile(chosen ? '<' : ' ');
  pen_repeat(' ', VALUE_COLUMNS);
  pen_tile(chosen ? '>' : ' ');
  pen_at(row + VALUE_LEFT, GREY);
}

void title_draw(void) {
  uint8_t level_bcd = bcd_from_binary(setup.level);

  draw_item(ITEM_MODE);
  pen_text(mode_names[setup.mode]);
  draw_item(ITEM_LEVEL);
  pen_digits(&level_bcd, setup.level < 10 ? 1 : 2);
  draw_item(ITEM_HEIGHT);
  pen_tile(setup.mode == MODE_40_LINES ? '0' + setup.height : '-');
}
