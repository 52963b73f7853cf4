// The game's screen. All of it is background, with no objects, window or scrolling.
#include "screens/game_screen.h"

#include "art/art.h"
#include "math/bcd.h"
#include "rules/field.h"
#include "rules/shapes.h"
#include "screens/mode_names.h"
#include "state.h"
#include "system/bytes.h"
#include "video/canvas.h"

#define PANEL_LEFT 12
#define PANEL_COLUMNS (SCREEN_COLUMNS - PANEL_LEFT)
#define PREVIEW_LEFT 14

// The panel's rows. A value stands in the row under its label.
#define ROW_NEXT 0
#define ROW_UPPER_DIVIDER 3
#define ROW_SCORE 4
#define ROW_LINES 6
#define ROW_LEVEL 8
#define ROW_TIME 10
#define ROW_LOWER_DIVIDER 12
#define ROW_STATUS 13
#define ROW_POWER 14
#define ROW_PROFILE 16

#define ROW_PAUSED 8

#define POWER_DIGITS 5
#define PROFILE_DIGITS 4

#define pen_at_label(row, palette) pen_at(SPOT(PANEL_LEFT, row), palette)
#define pen_at_value(row, width) pen_at(SPOT(SCREEN_COLUMNS - (width), (row) + 1), GREY)

// A macro, so that the compiler works out the place.
#define draw_number(row, bcd, digits) (pen_at_value(row, digits), pen_digits(bcd, digits))

static const struct {
  uint8_t row, palette;
  const char *text;
} labels[] = {
  {ROW_NEXT, CYAN, "NEXT"},     {ROW_SCORE, YELLOW, "SCORE"}, {ROW_LINES, GREEN, "LINES"},
  {ROW_LEVEL, ORANGE, "LEVEL"}, {ROW_TIME, BLUE, "TIME"},     {ROW_POWER, PURPLE, "POWER"},
  {ROW_PROFILE, PURPLE, "PROFILE"},
};

void game_screen_open(void) {
  canvas_clear();

  for (uint8_t y = 0; y < SCREEN_ROWS; y++) {
    *SPOT(FIELD_LEFT - 1, y) = TILE_LEFT_WALL;
    *SPOT(FIELD_LEFT + FIELD_COLUMNS, y) = TILE_RIGHT_WALL;
  }
  for (uint8_t i = 0; i < sizeof labels / sizeof *labels; i++) {
    pen_at_label(labels[i].row, labels[i].palette);
    pen_text(labels[i].text);
  }

  pen_at_label(ROW_UPPER_DIVIDER, GREY);
  pen_repeat(TILE_DIVIDER, PANEL_COLUMNS);
  pen_at_label(ROW_LOWER_DIVIDER, GREY);
  pen_repeat(TILE_DIVIDER, PANEL_COLUMNS);

  pen_at_value(ROW_POWER, POWER_DIGITS);
  pen_repeat('-', POWER_DIGITS);
  pen_at_value(ROW_PROFILE, PROFILE_DIGITS);
  pen_repeat('-', PROFILE_DIGITS);
}

void game_screen_caption(const char *text) {
  pen_at_label(ROW_UPPER_DIVIDER, GREY);
  pen_text(text);
}

// The box's corner is at a place on the screen, or just off it.
static void draw_piece(uint8_t id, uint8_t rotation, int8_t left, int8_t top) {
  const uint8_t *cells = shapes[id][rotation];

  for (uint8_t i = 0; i < PIECE_CELLS; i++) {
    uint8_t x = left + cell_x(cells[i]);
    uint8_t y = top + cell_y(cells[i]);
    if (y < SCREEN_ROWS) canvas_draw_cell(SPOT(x, y), cell_codes[id]);
  }
}

// The cells change their tile and keep their colour.
static void outline_full_rows(void) {
  for (uint8_t y = 1; y < FIELD_ROWS; y++) {
    if (field_row_is_full(y)) bytes_fill(SPOT(FIELD_LEFT, y - 1), TILE_CLEARING, FIELD_COLUMNS);
  }
}

static void draw_field(void) {
  canvas_draw_field();
  if (phase == PHASE_FALLING) {
    draw_piece(piece, piece_rotation ^ ROTATION_FLIP, FIELD_LEFT + piece_x - X_BIAS, piece_y - 1);
  } else if (phase == PHASE_CLEARING) {
    outline_full_rows();
  }
}

static void draw_pause(void) {
  for (uint8_t y = 0; y < SCREEN_ROWS; y++) bytes_fill(SPOT(FIELD_LEFT, y), ' ', FIELD_COLUMNS);
  pen_at(SPOT(FIELD_LEFT + 2, ROW_PAUSED), GREY);
  pen_text("PAUSED");
}

// Every piece spawns within the field's rows 1 and 2, and those are the screen's rows used here.
static void draw_preview(uint8_t hidden) {
  bytes_fill(SPOT(PREVIEW_LEFT, ROW_NEXT + 1), ' ', PIECE_BOX);
  bytes_fill(SPOT(PREVIEW_LEFT, ROW_NEXT + 2), ' ', PIECE_BOX);
  if (hidden) return;
  draw_piece(preview, spawn_rotations[preview], PREVIEW_LEFT, ROW_NEXT + spawn_rows[preview]);
}

static void draw_counters(void) {
  draw_number(ROW_SCORE, &shown_score, 7);
  // Like the cartridge, deliberately short of the counter's six digits.
  draw_number(ROW_LINES, &capped_lines, 5);
  draw_number(ROW_LEVEL, &level, 2);

  pen_at_value(ROW_TIME, 5);
  pen_digits(&clock_minutes, 2);
  pen_tile(':');
  pen_digits(&clock_seconds, 2);
}

static void draw_result(void) {
  uint32_t bcd;

  pen_at_label(ROW_STATUS, phase == PHASE_FINISHED ? GREEN : RED);
  pen_text(phase == PHASE_FINISHED ? "FINISHED" : "TOP OUT ");

  bcd = bcd_from_binary(power);
  draw_number(ROW_POWER, &bcd, POWER_DIGITS);
  // Like the cartridge, deliberately one digit short: 65,535 reads 5535.
  bcd = bcd_from_binary(profile_power);
  draw_number(ROW_PROFILE, &bcd, PROFILE_DIGITS);
}

void game_screen_draw(uint8_t hidden) {
  if (hidden & HIDE_FIELD) draw_pause();
  else draw_field();
  draw_preview(hidden & HIDE_PREVIEW);
  draw_counters();

  if (game_is_over()) {
    draw_result();
  } else {
    pen_at_label(ROW_STATUS, GREY);
    pen_text(mode_names[mode]);
  }
}
