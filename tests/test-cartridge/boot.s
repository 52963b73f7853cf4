; What C cannot say: the vectors, the stack, and the order of the linker's areas.

	.area	_VECTORS (ABS)

	.org	0x40
	push	af
	push	bc
	push	de
	push	hl
	call	_onVBlank
	pop	hl
	pop	de
	pop	bc
	pop	af
	reti

	.org	0x100
	jp	start

	.area	_CODE
	.area	_HOME
	.area	_DATA

	.area	_CODE
start:
	di
	ld	sp, #0xD000
	; C's variables start at 0. They lie in the first page of work RAM.
	ld	hl, #0xC000
	xor	a
clear:
	ld	(hl), a
	inc	l
	jr	nz, clear
	jp	_main
