; The key matrix needs time to settle after a row is selected, so each row is read several times
; and only the last read counts. The second row waits longest: the lines that the first one pulled
; low have to rise again.
#include "system/hardware.h"

        .area   _CODE

; uint8_t joypad_read(void)
_joypad_read::
        ld      a, #P1_DPAD
        ldh     (P1), a
        ldh     a, (P1)
        ldh     a, (P1)
        ld      b, a

        ld      a, #P1_BUTTONS
        ldh     (P1), a
        ld      a, b                    ; Useful work makes up part of the wait
        or      a, #0xF0                ; Emulators disagree about the upper bits
        ld      b, a
        .rept   4
        ldh     a, (P1)
        .endm
        or      a, #0xF0
        swap    a
        and     a, b
        ld      b, a

        ld      a, #P1_NEITHER
        ldh     (P1), a
        ld      a, b
        cpl                             ; A held key reads 0
        ret
