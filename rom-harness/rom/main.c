#include <string.h>

#include "block.h"
#include "rules/game.h"
#include "state.h"
#include "system/joypad.h"

void main(void) {
  memcpy(&setup, &block.setup, sizeof setup);
  if (block.start == START_FROM_SAVED_STATE) game_resume(&block.saved);
  else game_start();

  for (;;) {
    frame_done = 0;
    game_step(joypad_read());
  }
}
