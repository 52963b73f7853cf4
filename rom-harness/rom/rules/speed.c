#include "rules/speed.h"

#include "rules/game.h"
#include "state.h"

static uint8_t wait(uint8_t frames) {
  uint8_t least = gravity + timing.gravity_margin;

  if (timing.gravity_margin == 0) return frames;
  if (least < gravity) return UINT8_MAX; // The sum has wrapped
  return frames > least ? frames : least;
}

void speed_follow_level(void) {
  // A BCD byte reads 6 too high for each ten.
  speed_level = level - (uint8_t)(level >> 4) * 6;
  if (speed_level > TOP_SPEED_LEVEL) speed_level = TOP_SPEED_LEVEL;

  gravity = timing.gravity[speed_level];
  lock_wait = wait(timing.lock_delay);
  first_wait = wait(timing.first_fall);
}
