#include "rules/clock.h"

#include "math/bcd.h"
#include "math/divide.h"
#include "state.h"

#define LAST_SECOND (99 * 60 + 59)

void clock_set(uint32_t to_frame) {
  uint16_t seconds = LAST_SECOND;
  uint8_t minutes;

  if (to_frame < (uint32_t)LAST_SECOND * FRAMES_PER_SECOND) {
    seconds = divide(to_frame, FRAMES_PER_SECOND);
  }
  minutes = divide(seconds, 60);

  frame = to_frame;
  clock_minutes = bcd_from_binary(minutes);
  clock_seconds = bcd_from_binary((uint8_t)(seconds - minutes * 60));
  // Meaningless once the clock has stopped, and then harmless too.
  frames_to_next_second = (seconds + 1) * FRAMES_PER_SECOND - (uint16_t)to_frame;
}
