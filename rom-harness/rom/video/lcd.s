#include "art/art.h"
#include "system/hardware.h"
#include "video/layout.h"

; What the VBlank handler finds.
#define HELD 0                          // Nothing is due
#define DRAWING 1                       // A canvas is due, and not finished
#define READY 2

#define DMA_BLOCK_BYTES 16

        .area   _DATA
canvas_status:
        .ds     1

        .area   _VBLANK (ABS)
        .org    0x0040
        jp      on_vblank

        .area   _CODE

; void lcd_start(void)
_lcd_start::
        xor     a, a
        ldh     (SCX), a
        ldh     (SCY), a
        ldh     (VBK), a
        ld      de, #_font_tiles
        call    load_tiles
        ld      de, #_blocks_tiles
        call    load_tiles
        call    load_palettes
        call    _canvas_clear
        call    copy_canvas
        call    _lcd_hold

        ; Objects and the window stay off, so whatever OAM and the other map hold is never seen.
        ld      a, #LCDC_ON | LCDC_TILES_AT_8000 | LCDC_BACKGROUND
        ldh     (LCDC), a
        ld      a, #INTERRUPT_VBLANK
        ldh     (IE), a
        xor     a, a
        ldh     (IF), a
        ei
        ret

; void lcd_show_without_colour(void)
; Such a console has no DMA to its map, and only one plane.
_lcd_show_without_colour::
        ld      de, #_font_tiles
        call    load_tiles
        ld      de, #CANVAS_TILES
        ld      hl, #VRAM_MAP
        ld      bc, #SCREEN_ROWS * CANVAS_STRIDE
1$:     ld      a, (de)
        inc     de
        ld      (hl+), a
        dec     bc
        ld      a, b
        or      a, c
        jr      nz, 1$

        ldh     (SCX), a
        ldh     (SCY), a
        ldh     (IE), a
        ld      a, #BGP_WHITE_TO_BLACK
        ldh     (BGP), a
        ld      a, #LCDC_ON | LCDC_TILES_AT_8000 | LCDC_BACKGROUND
        ldh     (LCDC), a
2$:     halt
        jr      2$

; void lcd_hold(void)
_lcd_hold::
        ld      a, #HELD
        ld      (canvas_status), a
        ret

; void lcd_present(void)
; If VBlank strikes just between the store and HALT, the CPU sleeps through a frame. The handler
; then counts that frame as missed, which it is.
_lcd_present::
        ld      hl, #canvas_status
        ld      (hl), #READY
1$:     halt
        ld      a, (hl)
        cp      a, #READY
        jr      z, 1$
        ret

on_vblank:
        push    af
        push    hl
        ld      a, (canvas_status)
        cp      a, #READY
        jr      z, show_canvas
        cp      a, #DRAWING
        ld      hl, #_missed_vblanks
        call    z, count_fault
        jr      leave

show_canvas:
        call    copy_canvas
        ld      a, #DRAWING
        ld      (canvas_status), a

        ; The copy was in time if this is still VBlank, and no other has begun since.
        ld      hl, #_late_writes
        ldh     a, (LY)
        cp      a, #FIRST_VBLANK_LINE
        jr      c, 1$
        ldh     a, (IF)
        and     a, #INTERRUPT_VBLANK
        jr      z, leave
1$:     call    count_fault
leave:
        pop     hl
        pop     af
        reti

; Adds 1 to the word at HL, stopping at 65,535.
count_fault:
        inc     (hl)
        ret     nz
        inc     hl
        inc     (hl)
        ret     nz
        dec     (hl)
        dec     hl
        dec     (hl)
        ret

; Two general-purpose DMAs of 1,152 cycles each, in a VBlank of 4,560. Keeps BC and DE.
copy_canvas:
        ld      a, #1
        ld      hl, #CANVAS_PALETTES
        call    copy_plane
        xor     a, a
        ld      hl, #CANVAS_TILES
copy_plane:                             ; From HL to the map in video bank A
        ldh     (VBK), a
        ld      a, h
        ldh     (HDMA1), a
        ld      a, l
        ldh     (HDMA2), a
        ld      a, #>VRAM_MAP
        ldh     (HDMA3), a
        ld      a, #<VRAM_MAP
        ldh     (HDMA4), a
        ld      a, #SCREEN_ROWS * CANVAS_STRIDE / DMA_BLOCK_BYTES - 1
        ldh     (HDMA5), a
        ret

; In: DE = a sheet, which is a count and then each tile's number and bytes.
load_tiles:
        ld      a, (de)
        inc     de
        ld      b, a
1$:     ld      a, (de)
        inc     de
        ld      l, a
        ld      h, #>(VRAM_TILES / TILE_BYTES)
        .rept   4
        add     hl, hl                  ; Times TILE_BYTES in all
        .endm
        ld      c, #TILE_BYTES
2$:     ld      a, (de)
        inc     de
        ld      (hl+), a
        dec     c
        jr      nz, 2$
        dec     b
        jr      nz, 1$
        ret

load_palettes:
        ld      a, #BCPS_AUTO_INCREMENT
        ldh     (BCPS), a
        ld      hl, #_palettes
        ld      b, #PALETTE_COUNT * PALETTE_COLOURS * 2
1$:     ld      a, (hl+)
        ldh     (BCPD), a
        dec     b
        jr      nz, 1$
        ret
