; Every routine that C calls follows SDCC's convention for this CPU, __sdcccall(1):
;   the first argument is in A, DE or DEBC, by its size;
;   after one in A, the second is in E or DE; after one in DE, it is in A or BC;
;   any other is on the stack, and the routine removes it;
;   the result is in A, BC or DEBC; no register need be kept.

        .area   _CODE

; void bytes_fill(void *to, uint8_t value, uint8_t count)
_bytes_fill::
        ldhl    sp, #2
        ld      c, (hl)
        ld      h, d
        ld      l, e
1$:     ld      (hl+), a
        dec     c
        jr      nz, 1$
        pop     hl
        inc     sp
        jp      (hl)
