// The picture of a game. It depends only on the state and on what the player has hidden.
#ifndef GAME_SCREEN_H
#define GAME_SCREEN_H

#include <stdint.h>

#define HIDE_NOTHING 0
#define HIDE_FIELD 0x01
#define HIDE_PREVIEW 0x02

// Clears the canvas, and draws what never changes.
void game_screen_open(void);

// Puts eight characters in place of the line under the preview.
void game_screen_caption(const char *text);

// Draws all the rest afresh.
void game_screen_draw(uint8_t hidden);

#endif
