// The harness stops on each write to `frame_done`, reads the state, and sets the next buttons.
#include "rules/game.h"
#include "runs/runs.h"
#include "screens/game_screen.h"
#include "state.h"
#include "system/joypad.h"
#include "video/lcd.h"

void run_lockstep(void) {
  lcd_start();
  game_start();
  game_screen_open();

  for (;;) {
    game_screen_draw(HIDE_NOTHING);
    frame_drawn++;
    // Signalling from VBlank gives the harness a whole picture, and this frame's fault counts.
    lcd_present();
    frame_done = 0;
    game_step(joypad_read());
  }
}

// For an emulator that can be stopped only somewhere in a video frame: it cannot miss a state.
void run_waiting(void) {
  lcd_start();
  game_start();
  game_screen_open();
  frame_seen = frame_drawn;

  for (;;) {
    game_screen_draw(HIDE_NOTHING);
    frame_drawn++;
    do lcd_present();
    while (frame_seen != frame_drawn);
    game_step(joypad_read());
  }
}

void run_fast(void) {
  game_start();

  for (;;) {
    frame_done = 0;
    game_step(joypad_read());
  }
}
