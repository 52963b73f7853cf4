#include "rules/controls.h"

#include "rules/game.h"

#define BOTH_WAYS (BUTTON_LEFT | BUTTON_RIGHT)
#define RULE_BUTTONS (BOTH_WAYS | BUTTON_DOWN | BUTTON_A | BUTTON_B)

uint8_t pressed;
uint8_t shift_asked;

void controls_update(uint8_t buttons) {
  uint8_t way;

  buttons &= RULE_BUTTONS;
  pressed = buttons & ~held;
  held = buttons;

  // Letting go of Down does not disarm the drop. Only a lock does.
  if (pressed & BUTTON_DOWN) armed = 1;

  way = buttons & BOTH_WAYS;
  if (way == BOTH_WAYS) way = DIRECTION_NONE;

  if (way != direction) {
    direction = way;
    das = setup.timing.das_delay;
    shift_asked = way;
  } else if (way != DIRECTION_NONE && --das == 0) {
    das = setup.timing.das_repeat;
    shift_asked = way;
  } else {
    shift_asked = DIRECTION_NONE;
  }
}
