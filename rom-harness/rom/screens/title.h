// The title and its menu, which edits `setup`.
#ifndef TITLE_H
#define TITLE_H

#include <stdint.h>

// Clears the canvas, and draws what never changes.
void title_open(void);

// Takes the BUTTON_ bits that were pressed in this frame.
void title_edit_setup(uint8_t pressed);

void title_draw(void);

#endif
