// What each file offers the others.

#pragma once
#include "memory.h"
#include "options.h" // Written by build.ts

// console.c
enum { RIGHT = 1, LEFT = 2, UP = 4, DOWN = 8, BUTTON_A = 16, BUTTON_B = 32, START = 128 };
extern uint8_t held, pressed;
void startConsole(void);
void nextFrame(void);
uint8_t roll(void);

// game.c
void playGame(uint8_t level);

// piece.c
void resetControls(void);
void readControls(void);
void resetDealer(void);
void takePreview(void);
bool startFalling(void);
void stepFalling(void);

// field.c
void emptyField(void);
bool fits(uint8_t x, uint8_t y, uint8_t turned);
void writePiece(void);
uint8_t countFullRows(void);
void removeFullRows(void);

// counters.c
uint8_t speedLevel(void);
void resetCounters(uint8_t level);
void tickClock(void);
void addScore(uint16_t points);
bool reachesGoal(uint8_t rows);
void countRows(uint8_t rows);
void scoreRows(uint8_t rows);
void raiseLevel(void);
