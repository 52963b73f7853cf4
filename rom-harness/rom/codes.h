// The encodings that C and assembly share. Those of the cartridge are in docs/cartridge.md.
#ifndef CODES_H
#define CODES_H

#define MODE_MARATHON 0
#define MODE_ULTRA 1
#define MODE_40_LINES 2
#define MODE_COUNT 3

#define PHASE_NO_GAME 0x00
#define PHASE_FALLING 0x03
#define PHASE_ENTRY 0x05
#define PHASE_CLEARING 0x06
#define PHASE_TOPPED_OUT 0x0A
#define PHASE_FINISHED 0x0B

#define TOP_LEVEL_BCD 0x30

#define PIECE_KINDS 7
#define PIECE_CELLS 4
#define PIECE_BOX 4
#define NO_PIECE 0xFF

// The cartridge stores x + 2, and (rotation + 2) modulo 4: the rotation with bit 1 flipped.
#define X_BIAS 2
#define ROTATION_FLIP 2

// Row 0 is hidden. Each row has six spare bytes, which hold the walls.
#define FIELD_COLUMNS 10
#define FIELD_ROWS 19
#define FIELD_STRIDE 16

// A cell's code is also the number of the tile that draws it.
#define CELL_O 0x80
#define CELL_L 0x88
#define CELL_J 0x90
#define CELL_T 0x98
#define CELL_Z 0xA0
#define CELL_S 0xA8
#define CELL_I 0xB0
#define CELL_X 0xB8
#define CELL_SOLID 0xC0
#define CELL_EMPTY 0xFB

#define BUTTON_RIGHT 0x01
#define BUTTON_LEFT 0x02
#define BUTTON_UP 0x04
#define BUTTON_DOWN 0x08
#define BUTTON_A 0x10
#define BUTTON_B 0x20
#define BUTTON_SELECT 0x40
#define BUTTON_START 0x80

// Any other direction is the bit of its button.
#define DIRECTION_NONE 0

// What the controls ask of the piece in one frame. These too are the bits of their buttons.
#define ASK_RIGHT BUTTON_RIGHT
#define ASK_LEFT BUTTON_LEFT
#define ASK_SOFT_DROP BUTTON_DOWN
#define ASK_SOFT_DROP_BIT 3
#define ASK_CLOCKWISE BUTTON_A
#define ASK_ANTICLOCKWISE BUTTON_B
#define ASK_SHIFT (ASK_RIGHT | ASK_LEFT)
#define ASK_TURN (ASK_CLOCKWISE | ASK_ANTICLOCKWISE)

// The handling's `order`.
#define PART_TURN 0
#define PART_SHIFT 1
#define PART_FALL 2

// The kinds of move, as the bits of `restarts`.
#define MOVE_SHIFT 0x01
#define MOVE_TURN 0x02
#define MOVE_KICK 0x04
#define MOVE_FALL 0x08

// The bits of `cancels`.
#define CANCEL_DOWN 0x01
#define CANCEL_SHIFT 0x02
#define CANCEL_TURN 0x04

// `dropLock` and `dropPoints`.
#define LOCK_AT_REST 0
#define LOCK_ON_STEP 1
#define POINTS_BY_ROW 0
#define POINTS_AT_LOCK 1

#define VERDICT_NONE 0
#define VERDICT_PASS 1
#define VERDICT_FAIL 2

// Where assembly finds these in the Timing and the Handling of block.h.
#define TIMING_DAS_DELAY 21
#define TIMING_DAS_REPEAT 22
#define TIMING_SOFT_DROP 23
#define HANDLING_ORDER 0
#define HANDLING_RESTARTS 3
#define HANDLING_CANCELS 4
#define HANDLING_DROP_WHILE_SHIFTING 7
#define HANDLING_DROP_LOCK 8
#define HANDLING_DROP_POINTS 9

// The game's clock runs slow on purpose: the screen shows 59.7275 frames a second.
#define FRAMES_PER_SECOND 60

#endif
