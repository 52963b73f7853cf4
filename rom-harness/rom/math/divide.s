; The divider of docs/dx-rules.md, "Power". Its two faults are the cartridge's, and deliberate:
; the bit that each shift pushes out of the top is lost, and nothing checks that the quotient fits.

        .area   _DATA
rounds_left:
        .ds     1

        .area   _CODE

; uint16_t divide(uint32_t value, uint16_t divisor)
; The value is in DEBC, the divisor stays in HL, and the quotient bit travels in the carry.
_divide::
        ldhl    sp, #2
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        ld      a, #16
        or      a, a                    ; The first shift brings in 0

1$:     ld      (rounds_left), a
        rl      c
        rl      b
        rl      e
        rl      d
        ld      a, e
        sub     a, l
        ld      a, d
        sbc     a, h
        jr      c, 2$
        ld      d, a
        ld      a, e
        sub     a, l
        ld      e, a
        or      a, a
2$:     ccf
        ld      a, (rounds_left)
        dec     a                       ; Keeps the carry
        jr      nz, 1$

        rl      c
        rl      b
        pop     hl
        pop     af
        jp      (hl)
