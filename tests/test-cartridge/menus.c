// From power-on to a game, and back. Every wait is in frames, and ignores the buttons.

#include <string.h>
#include "cartridge.h"

enum { CREDITS_WAIT = 90, TITLE_WAIT = 20, MENU_WAIT = 12, RESULT_WAIT = 100 };

#define suspension ((char *)SUSPENSION_ADDRESS)

static uint8_t players, declined, music, level;

static void idle(uint8_t frames) {
  while (frames--) nextFrame();
}

static void await(uint8_t buttons) {
  do nextFrame();
  while (!(pressed & buttons));
}

/** Left and Right move the choice, and stop at the ends. True if it is confirmed, false for B. */
static bool choose(uint8_t *choice, uint8_t count) {
  idle(MENU_WAIT);
  for (;;) {
    nextFrame();
    if (pressed & (BUTTON_A | START)) return true;
    if (pressed & BUTTON_B) return false;
    if (pressed & LEFT && *choice > 0) --*choice;
    if (pressed & RIGHT && *choice + 1 < count) ++*choice;
    if (!(pressed & (UP | DOWN))) continue;
    if (phase == MODE_MENU) music = (music + (pressed & UP ? 3 : 1)) & 3;
    // The levels stand in two rows of five.
    if (phase == LEVEL_MENU) level = level % 5 + (pressed & UP ? 0 : 5);
  }
}

/** Runs the screen that the phase names, and gives the next. */
static uint8_t runScreen(void) {
  switch (phase) {
    case CREDITS:
      idle(CREDITS_WAIT);
      return TITLE;
    case TITLE:
      idle(TITLE_WAIT);
      await(START);
      return PLAYERS_MENU;
    case PLAYERS_MENU:
      if (!choose(&players, 2)) return TITLE;
      return players == 0 ? PROFILE_MENU : PLAYERS_MENU; // No second player ever answers.
    case PROFILE_MENU:
      if (!choose(&profile, 4)) return PLAYERS_MENU;
      return memcmp(suspension, SUSPENSION_MARK, sizeof SUSPENSION_MARK - 1) ? MODE_MENU : CONTINUE_MENU;
    case CONTINUE_MENU:
      if (!choose(&declined, 2)) return PROFILE_MENU;
      *suspension = 0;
      return declined ? MODE_MENU : NEW_GAME;
    case MODE_MENU:
      return choose(&mode, MODES) ? LEVEL_MENU : PROFILE_MENU;
    case LEVEL_MENU:
      return choose(&level, 10) ? NEW_GAME : MODE_MENU;
    default:
      playGame(level);
      idle(RESULT_WAIT);
      await(BUTTON_A | START);
      return MODE_MENU;
  }
}

void main(void) {
  startConsole();
  profile = 0;
  mode = MARATHON;
  for (phase = CREDITS;;) phase = runScreen();
}
