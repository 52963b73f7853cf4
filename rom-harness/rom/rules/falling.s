; Turn, shift, then rest or fall (docs/dx-rules.md, "One frame"). Most frames only count, so the
; field is consulted only after a move, and `resting` remembers the answer.
#include "codes.h"

        .area   _CODE

; void falling_step(uint8_t asked)
_falling_step::
        ld      b, a
        ld      hl, #_timer
        ld      a, (hl)
        or      a, a
        jr      z, 1$
        dec     (hl)

1$:     ld      a, b
        and     a, #ASK_TURN | ASK_SHIFT
        call    nz, move

        ld      a, (_resting)
        or      a, a
        jr      nz, count_rest

        ld      hl, #_fall
        inc     (hl)
        jr      nz, 2$
        dec     (hl)                    ; It stops at 255

2$:     ld      a, b
        and     a, #ASK_SOFT_DROP
        jr      z, by_gravity
        ld      a, (_timing + TIMING_SOFT_DROP)
        dec     a
        cp      a, (hl)
        jr      c, fall_one_row

by_gravity:
        ld      a, (_timer)
        or      a, a
        ret     nz
        ld      a, (_gravity)
        dec     a
        cp      a, (hl)
        ret     nc                      ; Not yet: fall < gravity

fall_one_row:
        ld      a, b                    ; In a soft drop, gravity's rows score too
        and     a, #ASK_SOFT_DROP
        call    nz, _scoring_soft_drop_row
        xor     a, a
        ld      (_timer), a
        ld      (_fall), a
        ld      (_rest), a
        ld      hl, #_piece_y
        inc     (hl)
        call    _piece_rests
        ld      (_resting), a
        ret

count_rest:
        ld      a, b
        and     a, #ASK_SOFT_DROP
        jp      nz, _lock
        ld      hl, #_rest
        inc     (hl)
        ld      a, (_lock_wait)
        cp      a, (hl)
        ret     nz
        jp      _lock

; In: B = what is asked, which it keeps.
move:
        push    bc
        ld      a, b
        and     a, #ASK_TURN
        call    nz, turn
        pop     bc

        push    bc
        ld      a, b
        and     a, #ASK_SHIFT
        call    nz, shift
        call    _piece_rests
        ld      (_resting), a
        pop     bc
        ret

; In: A = the turns asked for. Clockwise wins over both.
turn:
        and     a, #ASK_CLOCKWISE
        jp      nz, _turn_clockwise
        jp      _turn_anticlockwise

; In: A = ASK_RIGHT or ASK_LEFT.
shift:
        ld      hl, #_piece_x
        ld      b, (hl)
        inc     (hl)
        cp      a, #ASK_RIGHT
        jr      z, 1$
        dec     (hl)
        dec     (hl)
1$:     push    bc
        call    _piece_collides
        pop     bc
        or      a, a
        ret     z
        ld      a, b
        ld      (_piece_x), a
        ret
