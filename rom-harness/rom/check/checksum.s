; CRC-16/XMODEM, by table. A Tetris leaves about 14,000 cycles of its frame, and this takes 44 a byte.
#include "codes.h"

; A page of high bytes, then a page of low ones. Nothing else uses this part of work RAM.
#define TABLE 0xD000
#define POLYNOMIAL 0x1021

; Each byte finishes the look-up for the one before, which saves a register and two moves.
; Throughout, HL points to the entry that is due, and C is the low byte of the CRC before it.
; DE is the source, and must not cross a page.
        .macro  take_next count
        .rept   count
        ld      a, (de)
        inc     e
        xor     a, c
        xor     a, (hl)
        inc     h
        ld      c, (hl)
        dec     h
        ld      l, a
        .endm
        .endm

        .macro  take first, count
        ld      de, #first
        take_next count
        .endm

        .area   _CODE

; void checksum_prepare(void)
_checksum_prepare::
        ld      de, #TABLE
1$:     ld      h, e
        ld      l, #0
        ld      b, #8
2$:     add     hl, hl
        jr      nc, 3$
        ld      a, h
        xor     a, #>POLYNOMIAL
        ld      h, a
        ld      a, l
        xor     a, #<POLYNOMIAL
        ld      l, a
3$:     dec     b
        jr      nz, 2$

        ld      a, h
        ld      (de), a
        inc     d
        ld      a, l
        ld      (de), a
        dec     d
        inc     e
        jr      nz, 1$
        ret

; uint16_t checksum_of_state(void)
_checksum_of_state::
        ld      hl, #TABLE              ; Entry 0 is 0, and so is the CRC of nothing
        ld      c, l

        ld      de, #_field + X_BIAS
        ld      b, #FIELD_ROWS
take_row:
        take_next FIELD_COLUMNS
        ld      a, e
        add     a, #FIELD_STRIDE - FIELD_COLUMNS
        ld      e, a
        jr      nc, same_page
        inc     d
same_page:
        dec     b
        jr      nz, take_row

        take    _mode, 1
        take    _phase, 9               ; With clears
        take    _lines, 6               ; With score
        take    _piece_count, 2         ; With preview
        take    _shown_score, 7         ; With capped_lines
        take    _clock_seconds, 2       ; With clock_minutes
        take    _level, 1
        take    _soft_drop_tally, 2
        take    _frame, 20              ; Through reroll_count

        ld      a, (_phase)
        cp      a, #PHASE_TOPPED_OUT
        jr      nc, take_power
        cp      a, #PHASE_FALLING
        jr      nz, finish
        take    _piece_x, 3             ; With piece_y and piece_rotation
        take    _piece, 1
        jr      finish
take_power:
        take    _power, 4               ; With profile_power

finish:
        ld      a, c
        xor     a, (hl)
        ld      b, a
        inc     h
        ld      c, (hl)
        ret
