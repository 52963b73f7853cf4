; Every move of the piece ends in a test here, so the loops are unrolled. The code relies on
; piece_x, piece_y and piece_rotation being neighbours, and on the field starting on a page.
;
; A box that fits has x from -2 to 8, and a kick moves it by up to 2. So its cells stay within the
; row's 16 bytes, unless piece_x is negative. No kick takes a shape's top cell below the solid row
; under the field, and cells are tested from the top, so none below that row is read.
#include "codes.h"

; In: A = the box's row (0-31), C = its column (0-15), HL = &piece_rotation.
; Out: DE = the box's corner in the field, HL = the shape's cells.
        .macro  locate
        add     a, a
        add     a, a
        add     a, a
        add     a, a                    ; Times FIELD_STRIDE, with the ninth bit in the carry
        ld      e, a
        adc     a, #>_field
        sub     a, e
        ld      d, a
        ld      a, e
        or      a, c
        ld      e, a

        ld      a, (_piece)
        add     a, a
        add     a, a
        add     a, (hl)
        xor     a, #ROTATION_FLIP
        add     a, a
        add     a, a
        add     a, #<_shapes
        ld      l, a
        adc     a, #>_shapes
        sub     a, l
        ld      h, a
        .endm

; BC = DE + (HL), the next cell's address in the field.
        .macro  next_cell
        ld      a, (hl+)
        add     a, e
        ld      c, a
        adc     a, d
        sub     a, c
        ld      b, a
        .endm

        .area   _CODE

; uint8_t piece_collides(void)
_piece_collides::
        ld      hl, #_piece_x
        ld      a, (hl+)
        ld      c, a
        or      a, (hl)
        and     a, #0x80                ; A box above row 0 never fits, even with its top row
        ret     nz                      ; empty. From x = -3, every shape is in the wall
        ld      a, (hl+)
        jr      test_row

; uint8_t piece_rests(void)
_piece_rests::
        ld      hl, #_piece_x
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        inc     a
test_row:
        locate
        .rept   PIECE_CELLS
        next_cell
        ld      a, (bc)
        sub     a, #CELL_EMPTY
        ret     nz
        .endm
        ret

; void piece_stamp(uint8_t cell_code)
_piece_stamp::
        push    af
        ld      hl, #_piece_x
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        locate
        .rept   PIECE_CELLS
        next_cell
        pop     af
        ld      (bc), a
        push    af
        .endm
        pop     af
        ret
