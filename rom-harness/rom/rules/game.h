// The rules of docs/dx-rules.md. They touch no hardware register and know nothing of the screen.
#ifndef GAME_H
#define GAME_H

#include <stdint.h>

#include "block.h"

// The set-up of the game in progress. Fill it in before starting one.
extern Setup setup;

// Each leaves a whole state, and writes the phase last.
void game_start(void);
void game_resume(const SavedState *saved);

// One frame, with the BUTTON_ bits that are held in it. Does nothing once the game is over.
void game_step(uint8_t buttons);

// The result is PHASE_TOPPED_OUT or PHASE_FINISHED.
void game_end(uint8_t result);

#endif
