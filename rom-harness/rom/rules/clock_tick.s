#include "codes.h"

        .area   _CODE

; void clock_tick(void)
_clock_tick::
        ld      hl, #_frame
        inc     (hl)
        jr      z, carry_frame
count_frame:
        ld      hl, #_frames_to_next_second
        dec     (hl)
        ret     nz
        ld      (hl), #FRAMES_PER_SECOND

        ld      hl, #_clock_seconds
        ld      a, (hl)
        cp      a, #0x59
        jr      z, next_minute
        add     a, #1
        daa
        ld      (hl), a
        ret

next_minute:
        ld      a, (_clock_minutes)
        add     a, #1
        daa
        ret     c                       ; The clock stops at 99:59
        ld      (_clock_minutes), a
        ld      (hl), #0
        ret

carry_frame:
        .rept   3
        inc     hl
        inc     (hl)
        jr      nz, count_frame
        .endm
        ; The frame has wrapped to 0, and takes the clock with it.

; void clock_reset(void)
_clock_reset::
        xor     a, a
        ld      (_clock_seconds), a
        ld      (_clock_minutes), a
        ld      a, #FRAMES_PER_SECOND
        ld      (_frames_to_next_second), a
        ret
