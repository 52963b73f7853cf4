// Plays a replay from the upper banks, and holds each frame against the engine's checksum. Only
// this file reads those banks, and it hands the rules nothing but the buttons.
#include "check/checksum.h"
#include "check/signal.h"
#include "rules/game.h"
#include "runs/runs.h"
#include "screens/game_screen.h"
#include "screens/verdict.h"
#include "state.h"
#include "system/hardware.h"
#include "video/lcd.h"

// One frame, from frame 0 on. The phase decides which bytes the checksum takes, so it is also
// compared by itself: with it right, no one wrong byte can leave the checksum right.
typedef struct {
  uint8_t buttons, phase;
  uint16_t checksum;
} Record;

static const Record *record;
static uint8_t bank;
// Counted here, since the game's own `frame` may be just what is wrong.
static uint32_t records_done;

// The records end within bank $1F. So the upper bank bits and the mode bit stay as at power-on,
// and the banks that MBC1 cannot reach, $20, $40 and $60, never come up.
static void open_bank(uint8_t number) {
  bank = number;
  *(volatile uint8_t *)MBC1_ROM_BANK = number;
  record = (const Record *)BANK_START;
}

static uint8_t play_records(void) {
  open_bank(1);
  records_done = 0;

  for (;;) {
    if (phase != record->phase || checksum_of_state() != record->checksum) return VERDICT_FAIL;
    if (records_done == block.check_frames) return VERDICT_PASS;
    game_screen_draw(HIDE_NOTHING);
    lcd_present();

    records_done++;
    if (++record == (const Record *)BANK_END) open_bank(bank + 1);
    game_step(record->buttons);
  }
}

void run_self_check(void) {
  uint8_t outcome;

  // The battery may have kept an earlier run's.
  verdict = VERDICT_NONE;
  checksum_prepare();
  lcd_start();
  game_start();
  game_screen_open();
  game_screen_caption("CHECKING");

  outcome = play_records();

  lcd_hold();
  // The saved state is all zeros in a block that has none.
  verdict_frame = block.saved.frame + records_done;
  game_screen_open();
  game_screen_draw(HIDE_NOTHING);
  verdict_draw(outcome, verdict_frame);
  lcd_present();
  lcd_hold();

  verdict = outcome;
  if (outcome == VERDICT_PASS) signal_pass();
  else signal_fail();
}
