// docs/dx-rules.md, "Randomizer".
#include "rules/randomizer.h"

#include "rules/game.h"
#include "rules/generator.h"
#include "state.h"

#define REROLL_LIMIT 5

static uint8_t random_piece(void) {
  if (++piece_count == PIECE_KINDS) piece_count = 0;

  for (;;) {
    uint8_t id = generator_roll();
    if (id == PIECE_KINDS) id = piece_count;

    if (id != last_piece) {
      last_piece = id;
      reroll_count = 0;
      return id;
    }

    // The cartridge's flaw, kept on purpose: it deals the count of rerolls as if that were a
    // piece. The count is nearly always 1, which is the T.
    if (++reroll_count < REROLL_LIMIT) return reroll_count;
    reroll_count = 0;
  }
}

void deal_preview(void) {
  if (dealt < setup.pieces_length) {
    preview = block.pieces[dealt];
    dealt++;
  } else {
    preview = random_piece();
  }
}
