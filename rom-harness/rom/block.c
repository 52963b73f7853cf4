// No code belongs in this file: beside the initialiser, the compiler could fold in the values that
// the harness is going to replace.
#include "block.h"

#include "state.h"

const Block __at(BLOCK_ADDRESS) block = {
  {'T', 'D', 'X', 'B', 'L', 'O', 'C', 'K'},
  3,
  RUN_PLAY,
  START_NO_SETUP,
  0,
  0,
  {
    &frame_done, &frame, &timer, &dealt,
    &held, &direction, &armed, &das, &fall, &rest, &dropped,
    &generator, &last_piece, &reroll_count,
    &power, &profile_power,
    &missed_vblanks, &late_writes,
    &frame_drawn, &verdict, &verdict_frame,
    &frame_seen,
  },
};
