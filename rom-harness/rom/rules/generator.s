; state = state * 0x41C64E6D + 12345, modulo 2^32, by long multiplication in base 256. A table
; holds the multiplier's product with every byte, so a roll is four look-ups and ten additions.

MULTIPLIER_HIGH = 0x41C6
MULTIPLIER_LOW  = 0x4E6D
INCREMENT       = 12345

; HL = the product of the multiplier and this byte of the state.
        .macro  look_up byte
        ld      a, (_generator + byte)
        call    product_address
        .endm

; Adds the product's next byte to one byte of the sum.
        .macro  sum_with operation, sum
        ld      a, (hl+)
        operation a, sum
        ld      sum, a
        .endm

        .area   _CODE

; uint8_t generator_roll(void)
_generator_roll::
        ld      de, #0                  ; The sum, in DEBC
        ld      bc, #INCREMENT

        look_up 0
        sum_with add, c
        sum_with adc, b
        sum_with adc, e
        sum_with adc, d
        look_up 1
        sum_with add, b
        sum_with adc, e
        sum_with adc, d
        look_up 2
        sum_with add, e
        sum_with adc, d
        look_up 3
        sum_with add, d

        ld      hl, #_generator
        .irp    sum, c, b, e, d
        ld      a, sum
        ld      (hl+), a
        .endm

        rlca
        rlca
        rlca
        and     a, #7
        ret

; HL = products + 4 * A. Keeps BC and DE.
product_address:
        ld      l, a
        ld      h, #0
        add     hl, hl
        add     hl, hl
        push    bc
        ld      bc, #products
        add     hl, bc
        pop     bc
        ret

; 256 products of 32 bits, built by repeated addition in two halves.
products:
        low = 0
        high = 0
        .rept   256
        .dw     low, high
        next = (low + MULTIPLIER_LOW) & 0xFFFF
        carry = ((low >> 1) + (MULTIPLIER_LOW >> 1) + (low & MULTIPLIER_LOW & 1)) >> 15
        high = (high + MULTIPLIER_HIGH + carry) & 0xFFFF
        low = next
        .endm
