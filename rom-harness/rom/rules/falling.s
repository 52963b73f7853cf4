; Turn, shift and fall, in the handling's order (docs/dx-rules.md, "One frame" and "Handling").
; Most frames only count, so the field is consulted only after a move, and `resting` remembers the
; answer. Throughout, B holds what the controls ask for.
#include "codes.h"

; Counts `fall` up, to at most 255, and leaves its address in HL.
        .macro  count_fall ?counted
        ld      hl, #_fall
        inc     (hl)
        jr      nz, counted
        dec     (hl)
counted:
        .endm

; Sets the carry if `fall`, at HL, is at least `softDrop`.
        .macro  test_soft_drop_due
        ld      a, (_timing + TIMING_SOFT_DROP)
        dec     a
        cp      a, (hl)
        .endm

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
        jr      z, part_fall            ; The other two parts have nothing to do

        ld      a, (_handling + HANDLING_ORDER)
        call    run_part
        ld      a, (_handling + HANDLING_ORDER + 1)
        call    run_part
        ld      a, (_handling + HANDLING_ORDER + 2)
run_part:
        cp      a, #PART_SHIFT
        jp      c, part_turn
        jp      z, part_shift

part_fall:
        bit     ASK_SOFT_DROP_BIT, b
        jr      nz, soft_drop
        ld      a, (_handling + HANDLING_DROP_POINTS)
        or      a, a
        jr      z, 1$                   ; POINTS_BY_ROW
        xor     a, a
        ld      (_dropped), a
1$:     ld      a, (_resting)
        or      a, a
        jr      nz, count_rest
        count_fall

by_gravity:
        ld      a, (_timer)
        or      a, a
        ret     nz
        ld      a, (_gravity)
        dec     a
        cp      a, (hl)
        ret     nc                      ; Not yet: fall < gravity

fall_one_row:
        push    bc
        bit     ASK_SOFT_DROP_BIT, b    ; In a soft drop, gravity's rows score too
        call    nz, _scoring_soft_drop_row
        pop     bc
        ld      hl, #_piece_y
        inc     (hl)
        ld      c, #MOVE_FALL
        jp      kicked_or_fell

soft_drop:
        ld      a, (_resting)
        or      a, a
        jr      nz, soft_drop_at_rest
        count_fall
        test_soft_drop_due
        jr      nc, by_gravity
        ld      a, (_handling + HANDLING_CANCELS)
        and     a, #CANCEL_DOWN
        jr      nz, fall_one_row
        ld      a, (_timer)
        or      a, a
        jr      z, fall_one_row
        ret

soft_drop_at_rest:
        ld      a, (_handling + HANDLING_DROP_LOCK)
        or      a, a
        jr      z, lock                 ; LOCK_AT_REST
        count_fall
        test_soft_drop_due
        jr      c, lock

count_rest:
        ld      hl, #_rest
        inc     (hl)
        ld      a, (_lock_wait)
        cp      a, (hl)
        ret     nz
lock:
        call    _lock
        ld      b, #0                   ; A lock ends the step: nothing is asked of later parts
        ret

part_turn:
        ld      a, b
        and     a, #ASK_TURN
        ret     z
        push    bc
        call    turn
        pop     bc
        or      a, a
        ret     z
        ld      c, a
        cp      a, #MOVE_KICK
        jr      z, kicked_or_fell
        ld      a, #CANCEL_TURN
        jr      shifted_or_turned

; In: A = the turns asked for. Clockwise wins over both. Out: A = the MOVE_ bit, or 0.
turn:
        and     a, #ASK_CLOCKWISE
        jp      nz, _turn_clockwise
        jp      _turn_anticlockwise

part_shift:
        ld      a, b
        and     a, #ASK_SHIFT
        ret     z
        ld      hl, #_piece_x
        ld      c, (hl)
        inc     (hl)
        cp      a, #ASK_RIGHT
        jr      z, 1$
        dec     (hl)
        dec     (hl)
1$:     push    bc
        call    _piece_collides
        pop     bc
        or      a, a
        jr      z, 2$
        ld      a, c
        ld      (_piece_x), a
        ret
2$:     ld      c, #MOVE_SHIFT
        ld      a, #CANCEL_SHIFT

; After a shift or a plain turn. In: C = its MOVE_ bit, A = its CANCEL_ bit.
shifted_or_turned:
        ld      hl, #_handling + HANDLING_CANCELS
        and     a, (hl)
        jr      z, moved
        jr      end_first_wait

; After a kick or a fall. In: C = its MOVE_ bit. Restarting the timers without limit is
; deliberate: it is what lets a piece climb a wall, or never lock.
kicked_or_fell:
        xor     a, a
        ld      (_fall), a
end_first_wait:
        xor     a, a
        ld      (_timer), a
moved:
        ld      a, (_handling + HANDLING_RESTARTS)
        and     a, c
        jr      z, 1$
        xor     a, a
        ld      (_rest), a
1$:     push    bc
        call    _piece_rests
        ld      (_resting), a
        pop     bc
        ret
