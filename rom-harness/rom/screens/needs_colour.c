// All that a Game Boy without colour gets. system/boot.s comes here in place of main().
#include "art/art.h"
#include "video/canvas.h"
#include "video/lcd.h"

void show_needs_colour(void) {
  canvas_clear();
  pen_at(SPOT(2, 7), GREY);
  pen_text("THIS ROM NEEDS A");
  pen_at(SPOT(3, 9), GREY);
  pen_text("GAME BOY COLOR");
  lcd_show_without_colour();
}
