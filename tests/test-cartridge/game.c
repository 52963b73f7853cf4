// A game's phases, and what happens on which frame between a lock and the next spawn.

#include "cartridge.h"

enum { SET_UP_FRAMES = 16, FINISH_FRAMES = 5, ULTRA_MINUTES = 3 };
/** In frames after the lock, and never lineClearDelay, which is the rules' moment. */
enum { VANISH_AT = LINE_CLEAR_DELAY > 1 ? LINE_CLEAR_DELAY / 2 : 2 };

static uint8_t fullRows;
static bool finishing;
/** In frames after the lock. */
static uint16_t now, lockedUntil, clearingUntil, linesAt, scoreAt, levelAt, spawnAt;

static void planEntry(void) {
  fullRows = countFullRows();
  finishing = reachesGoal(fullRows);
  now = 0;
  spawnAt = finishing ? FINISH_FRAMES : fullRows ? LINE_CLEAR_DELAY + ENTRY_DELAY : ENTRY_DELAY;
  // The lock shows for a second frame only if that leaves a frame for each phase after it.
  lockedUntil = spawnAt > (fullRows ? 3 : 2) ? 2 : 1;
  clearingUntil = LINE_CLEAR_DELAY;
  if (clearingUntil <= lockedUntil) clearingUntil = lockedUntil + 1;
  linesAt = 1;
  scoreAt = spawnAt / 2 + 1;
  levelAt = spawnAt > 4 ? spawnAt - 1 : spawnAt;
}

static void advanceTo(uint16_t frame) {
  if (fullRows) {
    if (now < linesAt && linesAt <= frame) countRows(fullRows);
    if (now < scoreAt && scoreAt <= frame) scoreRows(fullRows);
    if (now < levelAt && levelAt <= frame) raiseLevel();
  }
  now = frame;
}

static void stepEntry(void) {
  advanceTo(now + 1);
  if (fullRows && now == VANISH_AT && !finishing) removeFullRows();
  if (now < spawnAt) {
    if (now >= lockedUntil) phase = fullRows && now < clearingUntil ? CLEARING : SPAWNING;
  } else if (finishing) {
    phase = FINISHED;
  } else {
    takePreview();
    phase = startFalling() ? FALLING : TOPPED_OUT;
  }
}

static void step(void) {
  tickClock();
  readControls();
  if (phase == FALLING) {
    stepFalling();
    if (phase == LOCKED) planEntry();
  } else {
    stepEntry();
  }

  if (mode == ULTRA && bcdMinutes >= ULTRA_MINUTES && phase != TOPPED_OUT) {
    advanceTo(spawnAt); // Rows that were made in time still count.
    phase = FINISHED;
  }
}

static void setUp(uint8_t level) {
  fullRows = 0;
  resetControls();
  for (uint8_t frame = 1; frame <= SET_UP_FRAMES; frame++) {
    nextFrame();
    readControls();
    if (frame == 2) emptyField();
    if (frame == 3) resetCounters(level);
    if (frame == 6) resetDealer();
    if (frame == 9) takePreview();
  }
  phase = startFalling() ? FALLING : TOPPED_OUT;
}

void playGame(uint8_t level) {
  bool paused = false;
  setUp(level);
  while (phase != TOPPED_OUT && phase != FINISHED) {
    nextFrame();
    if (pressed & START) paused = !paused;
    else if (!paused) step();
  }
  score -= softDropTally & 0xFFF0; // The power routine's numerator
}
