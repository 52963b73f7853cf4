// The rules of docs/dx-rules.md. They touch no hardware register and know nothing of the screen.
#ifndef GAME_H
#define GAME_H

#include <stdint.h>

#include "block.h"

// The set-up, timing and handling of the game in progress. Fill them in before starting one.
extern Setup setup;
extern Timing timing;
extern Handling handling;

// Makes frame 0 of the set-up, or takes up the block's saved state. Writes the phase last.
void game_start(void);

// One frame, with the BUTTON_ bits that are held in it. Does nothing once the game is over.
void game_step(uint8_t buttons);

// The result is PHASE_TOPPED_OUT or PHASE_FINISHED.
void game_end(uint8_t result);

#endif
