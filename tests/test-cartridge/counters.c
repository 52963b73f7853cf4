// The score, the lines, the level and the clock.

#include <string.h>
#include "cartridge.h"

enum { GOAL = 40, FASTEST_LEVEL = 20, LAST_LEVEL = 30 };

static const uint16_t POINTS[4] = {FAULT_SCORE ? 50 : 40, 100, 300, 1200};

static uint8_t clockFrames;

static uint8_t fromBcd(uint8_t bcd) {
  return bcd - 6 * (bcd >> 4);
}

static uint8_t toBcd(uint8_t number) {
  uint8_t tens = 0;
  for (; number >= 10; number -= 10) tens += 0x10;
  return tens | number;
}

/** Adds to a little-endian number, and tells whether it overflowed. */
static bool addBcd(uint8_t *bcd, uint8_t bytes, uint16_t amount) {
  for (; bytes && amount; bytes--, bcd++) {
    amount += fromBcd(*bcd);
    *bcd = toBcd(amount % 100);
    amount /= 100;
  }
  return amount != 0;
}

/** The level as gravity and scoring see it. */
uint8_t speedLevel(void) {
  uint8_t level = fromBcd(bcdLevel);
  return level < FASTEST_LEVEL ? level : FASTEST_LEVEL;
}

void resetCounters(uint8_t level) {
  memset(clears, 0, 4 * sizeof *clears);
  memset(bcdScore, 0, 4);
  memset(bcdLines, 0, 3);
  if (mode == FORTY_LINES) bcdLines[0] = toBcd(GOAL);
  score = 0;
  lines = softDropTally = 0;
  clockFrames = bcdSeconds = bcdMinutes = 0;
  bcdLevel = toBcd(level);
}

void tickClock(void) {
  if (++clockFrames < 60) return;
  clockFrames = 0;
  if (bcdSeconds < 0x59) {
    bcdSeconds = toBcd(fromBcd(bcdSeconds) + 1);
  } else if (bcdMinutes < 0x99) {
    bcdSeconds = 0;
    bcdMinutes = toBcd(fromBcd(bcdMinutes) + 1);
  }
}

void addScore(uint16_t points) {
  score += points;
  addBcd(bcdScore, 4, points);
  if (bcdScore[3] > 9) memcpy(bcdScore, "\x99\x99\x99\x09", 4);
}

bool reachesGoal(uint8_t rows) {
  return mode == FORTY_LINES && rows && rows >= fromBcd(bcdLines[0]);
}

/** A tool can fill more than four rows, which count as a Tetris. */
static uint8_t clearKind(uint8_t rows) {
  return rows < 4 ? rows - 1 : 3;
}

void countRows(uint8_t rows) {
  clears[clearKind(rows)]++;
  lines += rows;
  if (mode == FORTY_LINES) bcdLines[0] = reachesGoal(rows) ? 0 : toBcd(fromBcd(bcdLines[0]) - rows);
  else if (addBcd(bcdLines, 3, rows)) memset(bcdLines, 0x99, 3);
}

void scoreRows(uint8_t rows) {
  addScore(POINTS[clearKind(rows)] * (speedLevel() + 1));
}

void raiseLevel(void) {
  uint8_t level = fromBcd(bcdLevel);
  uint16_t made = fromBcd(bcdLines[1]) * 100 + fromBcd(bcdLines[0]);
  if (mode == FORTY_LINES) made = GOAL - made;
  if (level < LAST_LEVEL && (bcdLines[2] || made >= (level + 1) * 10)) bcdLevel = toBcd(level + 1);
}
