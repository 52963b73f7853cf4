// The active piece: how it is chosen, steered and dropped.

#include "cartridge.h"

static const uint8_t GRAVITIES[] = {GRAVITY};
static const uint8_t SPAWN_ROTATION[PIECES] = {0, 2, 0, 0, 2, 2, 0};
static const uint8_t SPAWN_Y[PIECES] = {0, 0, 1, 1, 0, 0, 0};
/** As x and y, by the rotation before the turn. */
static const int8_t CLOCKWISE_KICKS[4][2] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
static const int8_t ANTICLOCKWISE_KICKS[4][2] = {{1, -1}, {1, 1}, {-1, 1}, {-1, -1}};

static uint8_t lastPiece, rerollCount;
static uint8_t direction, das, timer, fallCount, restCount;
static bool armed, soft, shiftAsked;

static uint8_t deal(void) {
  if (++pieceCount >= PIECES) pieceCount = 0;
  for (;;) {
    uint8_t id = roll();
    if (id == 7) id = pieceCount;
    if (id != lastPiece) {
      rerollCount = 0;
      return lastPiece = id;
    }
    if (++rerollCount < 5) return rerollCount;
    rerollCount = 0;
  }
}

void resetDealer(void) {
  pieceCount = rerollCount = 0;
  lastPiece = 255;
  preview = deal();
}

void takePreview(void) {
  piece = preview;
  preview = deal();
  boxX = 3 + 2;
  boxY = SPAWN_Y[piece];
  facing = SPAWN_ROTATION[piece] ^ 2;
}

void resetControls(void) {
  direction = das = 0;
  armed = false;
}

void readControls(void) {
  uint8_t previous = direction;
  direction = held & (LEFT | RIGHT);
  if (direction == (LEFT | RIGHT)) direction = 0;
  shiftAsked = false;
  if (direction != previous) {
    das = DAS_DELAY;
    shiftAsked = direction != 0;
  } else if (direction && --das == 0) {
    das = DAS_REPEAT;
    shiftAsked = true;
  }
  if (pressed & DOWN) armed = true;
  soft = armed && held & DOWN && !direction;
}

static uint8_t wait(uint8_t frames) {
#if GRAVITY_MARGIN
  uint16_t least = GRAVITIES[speedLevel()] + GRAVITY_MARGIN;
  if (least > frames) return least > 255 ? 255 : least;
#endif
  return frames;
}

/** The retail encodings are not known. These are the frames a row, and the frames until the next. */
static void publishGravity(void) {
  speed = GRAVITIES[speedLevel()];
  gravityCounter = timer ? timer : speed > fallCount ? speed - fallCount : 0;
}

bool startFalling(void) {
  fallCount = restCount = 0;
  timer = wait(FIRST_FALL);
  publishGravity();
  return fits(boxX, boxY, facing);
}

static bool move(int8_t dx, int8_t dy, uint8_t turned) {
  if (!fits(boxX + dx, boxY + dy, turned)) return false;
  boxX += dx;
  boxY += dy;
  facing = turned;
  if (dy) timer = fallCount = restCount = 0;
  return true;
}

static void turn(void) {
  if (!(pressed & (BUTTON_A | BUTTON_B))) return;
  bool clockwise = pressed & BUTTON_A;
  uint8_t turned = (facing + (clockwise ? 1 : 3)) & 3;
  if (move(0, 0, turned)) {
#if CANCEL_TURN
    timer = 0;
#endif
    return;
  }
  const int8_t *kick = (clockwise ? CLOCKWISE_KICKS : ANTICLOCKWISE_KICKS)[(facing + 2) & 3];
  int8_t dx = kick[0];
#if FAULT_KICK
  if (clockwise) dx = -dx;
#endif
  move(dx, kick[1], turned);
}

static void shift(void) {
  if (!shiftAsked || !move(direction == LEFT ? -1 : 1, 0, facing)) return;
#if CANCEL_SHIFT
  timer = 0;
#endif
}

static void fall(void) {
  if (!fits(boxX, boxY + 1, facing)) {
    if (!soft && ++restCount < wait(LOCK_DELAY)) return;
    writePiece();
    armed = false;
    phase = LOCKED;
    return;
  }
  if (fallCount < 255) fallCount++;
  bool pulled = !timer && fallCount >= GRAVITIES[speedLevel()];
  bool pushed = soft && fallCount >= SOFT_DROP;
#if !CANCEL_DOWN
  if (timer) pushed = false;
#endif
  if (!pulled && !pushed) return;
  move(0, 1, facing);
  if (soft) {
    addScore(1);
    softDropTally++;
  }
}

static void (*const STEPS[3])(void) = {ORDER};

void stepFalling(void) {
  if (timer) timer--;
  for (uint8_t i = 0; i < 3 && phase == FALLING; i++) STEPS[i]();
  publishGravity();
}
