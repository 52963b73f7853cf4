// The game as a person meets it: title, game, result, and round again.
#include "rules/game.h"
#include "runs/runs.h"
#include "screens/game_screen.h"
#include "screens/title.h"
#include "state.h"
#include "system/joypad.h"
#include "video/lcd.h"

// All eight buttons, unlike the rules' `held`, and followed through pauses and menus too.
static uint8_t buttons;
static uint8_t pressed;

static void next_frame(void) {
  uint8_t before = buttons;

  lcd_present();
  buttons = joypad_read();
  pressed = buttons & ~before;
}

static void show_title(void) {
  title_open();
  do {
    title_draw();
    next_frame();
    if (!block_has_setup()) {
      title_edit_setup(pressed);
      // Not DIV or LY, whose values at a given moment differ between emulators.
      setup.seed++;
    }
  } while (!(pressed & BUTTON_START));
}

static void play_game(void) {
  uint8_t hidden = HIDE_NOTHING;

  game_start();
  game_screen_open();
  for (;;) {
    game_screen_draw(hidden);
    next_frame();

    if (pressed & BUTTON_START) {
      if (game_is_over()) return;
      hidden ^= HIDE_FIELD;
    }
    if (pressed & BUTTON_SELECT) hidden ^= HIDE_PREVIEW;
    if (!(hidden & HIDE_FIELD)) game_step(buttons);
  }
}

// The profile lasts until the power goes off.
static void remember_game(void) {
  setup.profile_power = profile_power;
  setup.profile_games++;
}

void run_play(void) {
  buttons = 0;
  state_clear();
  lcd_start();

  for (;;) {
    show_title();
    lcd_hold();
    play_game();
    lcd_hold();
    if (!block_has_setup()) remember_game();
    state_clear();
  }
}
