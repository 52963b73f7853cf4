// The registers that this program uses, under Pan Docs' names.
#ifndef HARDWARE_H
#define HARDWARE_H

// In A at $0100, on a Game Boy Color or Advance (Pan Docs, "CGB Registers").
#define BOOTED_WITH_COLOUR 0x11

#define MBC1_RAM_GATE 0x0000
#define MBC1_RAM_OPEN 0x0A
#define MBC1_ROM_BANK 0x2000

// Where the chosen bank of ROM appears.
#define BANK_START 0x4000
#define BANK_END 0x8000

#define VRAM_TILES 0x8000
#define VRAM_MAP 0x9800
#define TILE_BYTES 16

// The top of work RAM's fixed bank, so that SVBK never matters.
#define STACK_TOP 0xD000

// Registers are offsets from here, as LDH takes them.
#define IO 0xFF00
#define P1 0x00
#define SB 0x01
#define SC 0x02
#define IF 0x0F
#define NR52 0x26
#define LCDC 0x40
#define SCY 0x42
#define SCX 0x43
#define LY 0x44
#define BGP 0x47
#define VBK 0x4F
#define HDMA1 0x51
#define HDMA2 0x52
#define HDMA3 0x53
#define HDMA4 0x54
#define HDMA5 0x55
#define BCPS 0x68
#define BCPD 0x69
#define IE 0xFF

#define P1_DPAD 0x20
#define P1_BUTTONS 0x10
#define P1_NEITHER 0x30

#define SC_TRANSFER 0x80
#define SC_OWN_CLOCK 0x01

#define LCDC_ON 0x80
#define LCDC_TILES_AT_8000 0x10
#define LCDC_BACKGROUND 0x01

#define BGP_WHITE_TO_BLACK 0xE4
#define BCPS_AUTO_INCREMENT 0x80
#define INTERRUPT_VBLANK 0x01
#define FIRST_VBLANK_LINE 144

#endif
