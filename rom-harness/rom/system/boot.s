; From the boot ROM's hand-over to main(). RAM is left as it was found: nothing here or elsewhere
; reads a variable before writing it, and the build refuses initialised ones.
#include "system/hardware.h"

        .area   _ENTRY (ABS)
        .org    0x0100
        nop
        jp      boot

        ; makebin writes the rest of the header, but would leave these two at $FF.
        .org    0x0146
        .db     0                       ; No Super Game Boy functions
        .org    0x014C
        .db     0                       ; Version

        ; This file is linked first, so it fixes the order of the areas.
        .area   _CODE
        .area   _HOME
        .area   _DATA

        .area   _CODE
boot:
        di
        ld      b, a                    ; The boot ROM's word on which console this is
        ld      sp, #STACK_TOP

        ld      a, #MBC1_RAM_OPEN
        ld      (MBC1_RAM_GATE), a

        ; The boot ROM leaves the LCD on, and stopping it outside VBlank can damage it. Waiting
        ; for the first line leaves the other nine to spare.
1$:     ldh     a, (LY)
        cp      a, #FIRST_VBLANK_LINE
        jr      nz, 1$
        xor     a, a
        ldh     (LCDC), a
        ldh     (NR52), a               ; The program is silent

        ld      a, b
        cp      a, #BOOTED_WITH_COLOUR
        jp      z, _main
        jp      _show_needs_colour
