; A row never crosses a page, so within one it is enough to step the low byte of its address.
#include "codes.h"

        .area   _CODE

; HL = the first cell of row A. Clobbers BC.
row_address:
        add     a, a
        add     a, a
        add     a, a
        ld      l, a
        ld      h, #0
        add     hl, hl                  ; Times FIELD_STRIDE in all
        ld      bc, #_field + X_BIAS
        add     hl, bc
        ret

; Sets Z unless the row at HL is full. Keeps BC, DE and HL.
test_full:
        ld      a, (hl)
        cp      a, #CELL_SOLID
        ret     z
        push    hl
        ld      a, #CELL_EMPTY
        .rept   FIELD_COLUMNS - 1
        cp      a, (hl)
        jr      z, 1$
        inc     l
        .endm
        cp      a, (hl)
1$:     pop     hl
        ret

; Empties the top A rows, at least one.
empty_top_rows:
        ld      e, a
        ld      hl, #_field + X_BIAS
        ld      bc, #FIELD_STRIDE - FIELD_COLUMNS
        ld      a, #CELL_EMPTY
1$:     .rept   FIELD_COLUMNS
        ld      (hl+), a
        .endm
        add     hl, bc
        dec     e
        jr      nz, 1$
        ret

; void field_reset(uint8_t open_rows)
_field_reset::
        ld      d, a
        ld      e, #FIELD_ROWS + 1
        ld      hl, #_field
        ld      a, #CELL_SOLID
1$:     .rept   FIELD_STRIDE
        ld      (hl+), a
        .endm
        dec     e
        jr      nz, 1$
        ld      a, d
        jr      empty_top_rows

; uint8_t field_row_is_full(uint8_t y)
_field_row_is_full::
        call    row_address
        call    test_full
        ld      a, #0
        ret     z
        inc     a
        ret

; uint8_t field_count_full_rows(uint8_t y)
_field_count_full_rows::
        call    row_address
        ld      bc, #FIELD_STRIDE
        ld      d, #0                   ; Full rows
        ld      e, #PIECE_BOX           ; Rows to go
1$:     ld      a, (hl)
        cp      a, #CELL_SOLID
        jr      z, 3$                   ; The box may reach past the floor, and the field's end
        call    test_full
        jr      z, 2$
        inc     d
2$:     add     hl, bc
        dec     e
        jr      nz, 1$
3$:     ld      a, d
        ret

; void field_remove_full_rows(void)
; Works upwards, moving each kept row down past the full ones found so far. It cannot stop at an
; empty row, because a set-up may leave blocks floating above one.
_field_remove_full_rows::
        ld      hl, #_field + X_BIAS + (FIELD_ROWS - 1) * FIELD_STRIDE
        ld      b, #FIELD_ROWS          ; Rows to go
        ld      c, #0                   ; Full rows, times FIELD_STRIDE

1$:     call    test_full
        ld      a, c
        jr      z, 2$
        add     a, #FIELD_STRIDE
        ld      c, a
        jr      3$

2$:     or      a, a
        jr      z, 3$                   ; Rows below the lowest full one stay
        add     a, l
        ld      e, a
        adc     a, h
        sub     a, e
        ld      d, a
        push    hl
        .rept   FIELD_COLUMNS
        ld      a, (hl+)
        ld      (de), a
        inc     e
        .endm
        pop     hl

3$:     ld      de, #-FIELD_STRIDE
        add     hl, de
        dec     b
        jr      nz, 1$

        ld      a, c
        swap    a                       ; Divided by FIELD_STRIDE
        ret     z
        jp      empty_top_rows
