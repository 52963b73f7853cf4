; Six bytes go out of the serial port and into B, C, D, E, H and L. Then comes LD B,B, which
; emulators take for a breakpoint.
#include "system/hardware.h"

#define SIGNAL_BYTES 6

        .area   _CODE

passed: .db     3, 5, 8, 13, 21, 34
failed: .db     0x42, 0x42, 0x42, 0x42, 0x42, 0x42

; void signal_pass(void)
_signal_pass::
        ld      hl, #passed
        jr      signal

; void signal_fail(void)
_signal_fail::
        ld      hl, #failed
signal:
        di                              ; The VBlank handler would borrow H and L
        push    hl
        ld      b, #SIGNAL_BYTES
1$:     ld      a, (hl+)
        ldh     (SB), a
        ld      a, #SC_TRANSFER | SC_OWN_CLOCK
        ldh     (SC), a

        ; A byte takes 4,096 cycles. Give up after twice that, for an emulator with no port.
        ld      c, #0
2$:     ldh     a, (SC)
        and     a, #SC_TRANSFER
        jr      z, 3$
        dec     c
        jr      nz, 2$
3$:     dec     b
        jr      nz, 1$

        pop     hl
        .irp    register, b, c, d, e
        ld      a, (hl+)
        ld      register, a
        .endm
        ld      a, (hl+)
        ld      l, (hl)
        ld      h, a
        ld      b, b
4$:     jr      4$
