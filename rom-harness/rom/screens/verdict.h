// The self-check's result, as a banner over the top of the field.
#ifndef VERDICT_H
#define VERDICT_H

#include <stdint.h>

// Takes VERDICT_PASS with the last frame, or VERDICT_FAIL with the first wrong one.
void verdict_draw(uint8_t outcome, uint32_t frame_number);

#endif
