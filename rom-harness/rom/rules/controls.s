; Steps 1 and 2 of a frame (docs/dx-rules.md, "One frame"): auto-shift, and arming the soft drop.
; The code relies on held, direction, armed and das being neighbours, in that order.
#include "codes.h"

#define BOTH_WAYS (BUTTON_LEFT | BUTTON_RIGHT)
#define RULE_BUTTONS (BOTH_WAYS | BUTTON_DOWN | BUTTON_A | BUTTON_B)

        .area   _CODE

; uint8_t controls_update(uint8_t buttons)
; Throughout, B holds the buttons and C what they ask for.
_controls_update::
        and     a, #RULE_BUTTONS
        ld      b, a
        ld      hl, #_held
        xor     a, (hl)
        and     a, b                    ; Pressed: held now, and not before
        ld      (hl), b
        ld      c, a
        jr      z, direction

        and     a, #BUTTON_DOWN
        jr      z, 1$
        ld      a, #1                   ; Letting go does not disarm the drop. Only a lock can
        ld      (_armed), a
1$:     ld      a, c
        and     a, #ASK_TURN
        ld      c, a

direction:
        inc     l                       ; &direction
        ld      a, b
        and     a, #BOTH_WAYS
        jr      nz, sideways
no_direction:
        cp      a, (hl)
        call    nz, change_direction

; Adds the soft drop to C, and to A, if it is armed and Down is held. Keeps B, DE and HL.
ask_soft_drop:
        ld      a, (_armed)
        rra
        sbc     a, a                    ; $FF if armed, else 0
        and     a, b
        and     a, #ASK_SOFT_DROP
        or      a, c
        ld      c, a
        ret

sideways:
        cp      a, #BOTH_WAYS
        jr      nz, one_way
        xor     a, a
        jr      no_direction

one_way:
        ld      d, a
        ld      a, (_handling + HANDLING_DROP_WHILE_SHIFTING)
        or      a, a
        call    nz, ask_soft_drop
        ld      a, d
        cp      a, (hl)
        jr      z, auto_shift
        call    change_direction
        or      a, c
        ret

auto_shift:
        ld      b, a
        ld      a, c
        inc     l
        inc     l                       ; &das
        dec     (hl)
        ret     nz
        ld      a, (_timing + TIMING_DAS_REPEAT)
        ld      (hl), a
        ld      a, b
        or      a, c
        ret

; In: A = the new direction, HL = &direction. Keeps A, BC and HL.
change_direction:
        ld      (hl), a
        ld      a, (_timing + TIMING_DAS_DELAY)
        ld      (_das), a
        ld      a, (hl)
        ret
