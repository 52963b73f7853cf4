// docs/dx-rules.md, "Power". Every wrap in here is the cartridge's, and deliberate.
#include "rules/power.h"

#include "math/divide.h"
#include "rules/game.h"
#include "state.h"

#define REMEMBERED_GAMES 5

static uint16_t game_power(void) {
  uint16_t per_line;

  if (lines == 0) return 0;
  per_line = divide(score - (soft_drop_tally & 0xFFF0), lines);

  if (lines <= 10) return per_line >> 2;
  if (lines <= 15) return per_line >> 1;
  if (lines <= 20) return per_line - (per_line >> 2);
  return per_line;
}

void power_work_out(void) {
  uint8_t games = REMEMBERED_GAMES;
  uint16_t total;

  if (setup.profile_games < REMEMBERED_GAMES) games = setup.profile_games;
  power = game_power();
  total = setup.profile_power * games + power;
  profile_power = divide(total, games + 1);
}
