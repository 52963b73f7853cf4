; The key matrix needs time to settle after a row is selected, so each row is read several times
; and only the last read counts. The second row waits longest: the lines that the first one pulled
; low have to rise again.
#include "system/hardware.h"

        .area   _CODE

; uint8_t joypad_read(void)
_joypad_read::
        ld      hl, #IO + P1
        ld      (hl), #P1_DPAD
        .rept   3
        ld      a, (hl)
        .endm

        ld      (hl), #P1_BUTTONS
        or      a, #0xF0                ; Emulators disagree about the upper bits
        ld      b, a
        .rept   6
        ld      a, (hl)
        .endm
        ld      (hl), #P1_NEITHER

        or      a, #0xF0
        swap    a
        and     a, b
        cpl                             ; A held key reads 0
        ret
