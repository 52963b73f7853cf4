// The retail game's published addresses. Tools write to them between frames, so nothing keeps a copy.

#pragma once
#include <stdbool.h>
#include <stdint.h>

enum { MARATHON, ULTRA, FORTY_LINES, MODES };
enum { I, T, Z, S, J, L, O, PIECES };
enum { COLUMNS = 10, ROWS = 19, EMPTY = 0xFB };

enum {
  FALLING = 0x03, LOCKED = 0x04, SPAWNING = 0x05, CLEARING = 0x06, TOPPED_OUT = 0x0A, NEW_GAME = 0x12,
  // The rest are not published.
  FINISHED = 0x0D, CREDITS = 0x20, TITLE, PLAYERS_MENU, PROFILE_MENU, CONTINUE_MENU, MODE_MENU, LEVEL_MENU,
};

#define AT(address, type) (*(type *)(address))
#define profile AT(0xAC09, uint8_t)
#define mode AT(0xAC0A, uint8_t)
#define phase AT(0xAC0F, uint8_t)
#define clears ((uint16_t *)0xAC10) // Singles to Tetrises
#define lines AT(0xAC24, uint16_t)
#define score AT(0xAC26, uint32_t)
#define row(y) ((uint8_t *)0xAD02 + 16 * (y))
#define boxX AT(0xAF80, uint8_t) // x + 2
#define boxY AT(0xAF81, uint8_t)
#define facing AT(0xAF82, uint8_t) // (rotation + 2) modulo 4
#define pieceCount AT(0xAF83, uint8_t)
#define preview AT(0xAF84, uint8_t)
#define piece AT(0xAF85, uint8_t)
#define gravityCounter AT(0xAF86, uint8_t)
#define bcdScore ((uint8_t *)0xAF89)
#define bcdLines ((uint8_t *)0xAF8D)
#define bcdSeconds AT(0xAF93, uint8_t)
#define bcdMinutes AT(0xAF94, uint8_t)
#define speed AT(0xAF96, uint8_t)
#define bcdLevel AT(0xAF97, uint8_t)
#define softDropTally AT(0xAFB2, uint16_t)
