        .area   _CODE

; uint32_t bcd_from_binary(uint32_t value)
; Doubles a decimal result once for each bit of the value, top bit first, and adds that bit.
_bcd_from_binary::
        push    bc
        ld      h, d
        ld      l, e
        ld      de, #0
        ld      bc, #0
        call    take_word
        pop     hl
take_word:
        push    hl
        call    take_byte
        pop     hl
        ld      h, l
take_byte:                              ; Shifts H into DEBC
        ld      a, h
        or      a, b
        or      a, c
        or      a, d
        or      a, e
        ret     z                       ; Leading zeros change nothing
        ld      l, #8
1$:     sla     h
        .irp    digits, c, b, e, d
        ld      a, digits
        adc     a, a
        daa
        ld      digits, a
        .endm
        jr      nc, 2$
        ld      de, #0x9999
        ld      bc, #0x9999
2$:     dec     l
        jr      nz, 1$
        ret

; void bcd_add(uint32_t *sum, const uint32_t *addend)
_bcd_add::
        ld      h, d
        ld      l, e
        or      a, a
        .rept   4
        ld      a, (bc)
        inc     bc
        adc     a, (hl)
        daa
        ld      (hl+), a
        .endm
        ret

; void bcd_increment(void *number)
_bcd_increment::
        ld      a, (de)
        add     a, #1                   ; Not INC, which would leave DAA a stale carry
        daa
        ld      (de), a
        ret     nc
        inc     de
        jr      _bcd_increment
