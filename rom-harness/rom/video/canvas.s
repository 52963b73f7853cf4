; A row of the canvas never crosses a page, so the pen steps only the low byte of its address.
#include "art/art.h"
#include "codes.h"
#include "video/layout.h"

; From a cell code in A to its palette. In: C = CELL_X, the first of the grey codes.
        .macro  palette_of_cell ?piece
        cp      a, c
        jr      c, piece
        ld      a, c
piece:  rrca
        rrca
        rrca
        and     a, #PALETTE_COUNT - 1
        .endm

        .area   _DATA
pen_spot:
        .ds     2
pen_palette:
        .ds     1

        .area   _CODE

; void canvas_clear(void)
_canvas_clear::
        ld      hl, #CANVAS_TILES
        ld      a, #0x20                ; A space
        call    fill_plane
        ld      hl, #CANVAS_PALETTES
        ld      a, #GREY
fill_plane:
        ld      c, #SCREEN_ROWS
1$:     .rept   CANVAS_STRIDE
        ld      (hl+), a
        .endm
        dec     c
        jr      nz, 1$
        ret

; void canvas_draw_field(void)
_canvas_draw_field::
        ld      hl, #_field + FIELD_STRIDE + X_BIAS
        ld      de, #CANVAS_TILES + FIELD_LEFT
        ld      b, #SCREEN_ROWS
        ld      c, #CELL_X
draw_row:
        .rept   FIELD_COLUMNS
        ld      a, (hl+)
        ld      (de), a
        palette_of_cell
        set     CANVAS_PLANE_BIT, d
        ld      (de), a
        res     CANVAS_PLANE_BIT, d
        inc     e
        .endm

        push    hl
        ld      hl, #CANVAS_STRIDE - FIELD_COLUMNS
        add     hl, de
        ld      d, h
        ld      e, l
        pop     hl
        .rept   FIELD_STRIDE - FIELD_COLUMNS
        inc     hl
        .endm
        dec     b
        jp      nz, draw_row
        ret

; void canvas_draw_cell(uint8_t *spot, uint8_t cell_code)
_canvas_draw_cell::
        ld      c, #CELL_X
        ld      (de), a
        palette_of_cell
        set     CANVAS_PLANE_BIT, d
        ld      (de), a
        ret

; void pen_at(uint8_t *spot, uint8_t palette)
_pen_at::
        ld      (pen_palette), a
        ld      hl, #pen_spot
        ld      (hl), e
        inc     hl
        ld      (hl), d
        ret

; void pen_tile(uint8_t tile)
; Keeps C and DE, for the loops below.
_pen_tile::
        ld      b, a
        ld      hl, #pen_spot
        ld      a, (hl)
        inc     (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        ld      (hl), b
        set     CANVAS_PLANE_BIT, h
        ld      a, (pen_palette)
        ld      (hl), a
        ret

; void pen_repeat(uint8_t tile, uint8_t count)
_pen_repeat::
        ld      c, a
1$:     ld      a, c
        call    _pen_tile
        dec     e
        jr      nz, 1$
        ret

; void pen_text(const char *text)
_pen_text::
        ld      a, (de)
        or      a, a
        ret     z
        call    _pen_tile
        inc     de
        jr      _pen_text

; void pen_digits(const void *bcd, uint8_t count)
_pen_digits::
        ld      c, a
1$:     dec     c                       ; The digit's place, counting from 0 for the units
        ld      h, #0
        ld      l, c
        srl     l
        add     hl, de
        ld      a, (hl)
        bit     0, c
        jr      z, 2$
        swap    a
2$:     and     a, #0x0F
        add     a, #0x30                ; The character for zero
        call    _pen_tile
        ld      a, c
        or      a, a
        jr      nz, 1$
        ret
