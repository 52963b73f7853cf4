#define AT(address) __at(address)
#include "state.h"

#include "system/bytes.h"

#define ZERO_FROM_TO(first, last) \
  bytes_fill(&(first), 0, (uint8_t *)&(last) + sizeof(last) - (uint8_t *)&(first))

void state_clear(void) {
  ZERO_FROM_TO(profile, score);
  ZERO_FROM_TO(piece_x, soft_drop_tally);
  ZERO_FROM_TO(frame, frames_to_next_second);
}
