// docs/dx-rules.md, "Counters". Score and lines are each kept twice, as on the cartridge: a binary
// counter that wraps and feeds the power, and a BCD one that stops and feeds the screen.
#include "rules/scoring.h"

#include "math/bcd.h"
#include "rules/game.h"
#include "rules/speed.h"
#include "state.h"

#define SCORE_CAP_BCD 0x9999999
#define LINES_CAP_BCD 0x999999

static const uint16_t clear_scores[4] = {40, 100, 300, 1200};

// Static, because SDCC reaches a local's address slowly.
static uint32_t addend;

static void cap_shown_score(void) {
  if (shown_score > SCORE_CAP_BCD) shown_score = SCORE_CAP_BCD;
}

void scoring_set_shown(uint32_t points) {
  shown_score = bcd_from_binary(points);
  cap_shown_score();
}

void scoring_soft_drop_row(void) {
  if (handling.drop_points == POINTS_AT_LOCK) {
    if (dropped != UINT8_MAX) dropped++;
    return;
  }
  soft_drop_tally++;
  score++;
  if (shown_score != SCORE_CAP_BCD) bcd_increment(&shown_score);
}

static void add_points(uint16_t points) {
  score += points;
  addend = bcd_from_binary(points);
  bcd_add(&shown_score, &addend);
  cap_shown_score();
}

void scoring_lock(void) {
  if (handling.drop_points == POINTS_BY_ROW) return;
  soft_drop_tally += dropped;
  add_points(dropped);
  dropped = 0;
}

static void add_lines(uint8_t rows) {
  lines += rows;
  addend = rows;
  bcd_add(&capped_lines, &addend);
  if (capped_lines > LINES_CAP_BCD) capped_lines = LINES_CAP_BCD;
}

// One level a clear at most, however far ahead the lines are.
static void raise_level(void) {
  uint8_t next = level;

  if (level >= TOP_LEVEL_BCD) return;
  bcd_increment(&next);
  // In BCD, ten times a number is that number moved up a digit.
  if (capped_lines >= (uint16_t)next << 4) {
    level = next;
    speed_follow_level();
  }
}

void scoring_clear(uint8_t rows) {
  uint8_t kind = rows - 1;

  clears[kind]++;
  add_points(clear_scores[kind] * (uint8_t)(speed_level + 1));
  add_lines(rows);
  raise_level();
}
