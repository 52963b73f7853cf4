// The active piece: how it is chosen, steered and dropped.

#include "cartridge.h"

static const uint8_t GRAVITIES[] = {GRAVITY};
static const uint8_t SPAWN_ROTATION[PIECES] = {0, 2, 0, 0, 2, 2, 0};
static const uint8_t SPAWN_Y[PIECES] = {0, 0, 1, 1, 0, 0, 0};
/** By piece, the rotation that it leaves, and A or B. No kick is 0, 0, which has just failed. */
static const int8_t KICK_TABLE[PIECES][4][2][2] = {KICKS};

/** What `restarts` and `cancels` may hold, as bits. */
enum { BY_SHIFT = 1, BY_TURN = 2, BY_KICK = 4, BY_FALL = 8, BY_DOWN = 16 };

static uint8_t lastPiece, rerollCount;
static uint8_t direction, das, timer, fallCount, restCount, dropped;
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
  direction = das = dropped = 0;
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
  soft = armed && held & DOWN && (DROP_WHILE_SHIFTING || !direction);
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
  if (!DAS_CHARGES) das = DAS_DELAY;
  publishGravity();
  return fits(boxX, boxY, facing);
}

static bool move(uint8_t kind, int8_t dx, int8_t dy, uint8_t turned) {
  if (!fits(boxX + dx, boxY + dy, turned)) return false;
  boxX += dx;
  boxY += dy;
  facing = turned;
  if (kind & (BY_KICK | BY_FALL)) timer = fallCount = 0;
  if (kind & (RESTARTS)) restCount = 0;
  if (kind & (CANCELS)) timer = 0;
  return true;
}

static void turn(void) {
  if (!(pressed & (BUTTON_A | BUTTON_B))) return;
  bool clockwise = pressed & BUTTON_A;
  uint8_t turned = (facing + (clockwise ? 1 : 3)) & 3;
  if (move(BY_TURN, 0, 0, turned)) return;
  const int8_t *kick = KICK_TABLE[piece][(facing + 2) & 3][clockwise ? 0 : 1];
  move(BY_KICK, kick[0], kick[1], turned);
}

static void shift(void) {
  if (!shiftAsked) return;
  move(BY_SHIFT, direction == LEFT ? -1 : 1, 0, facing);
  if (FAULT_MOVE && piece == J && direction == LEFT) move(BY_SHIFT, -1, 0, facing);
}

static void scoreDrop(uint8_t rows) {
  addScore(rows);
  softDropTally += rows;
}

static void lock(void) {
  writePiece();
  if (dropped) scoreDrop(dropped);
  dropped = 0;
  if (DROP_ANEW) armed = false;
  phase = LOCKED;
}

static void countFall(void) {
  if (fallCount < 255) fallCount++;
}

static bool locksNow(void) {
  if (soft) {
    if (!LOCK_ON_STEP) return true;
    countFall();
    if (fallCount >= SOFT_DROP) return true;
  }
  return ++restCount >= wait(LOCK_DELAY);
}

static void fall(void) {
  if (!soft) dropped = 0;
  if (!fits(boxX, boxY + 1, facing)) {
    if (locksNow()) lock();
    return;
  }
  countFall();
  bool pulled = !timer && fallCount >= GRAVITIES[speedLevel()];
  bool pushed = soft && fallCount >= SOFT_DROP && (!timer || (CANCELS) & BY_DOWN);
  if (!pulled && !pushed) return;
  move(BY_FALL, 0, 1, facing);
  if (!soft) return;
  if (!POINTS_AT_LOCK) scoreDrop(1);
  else if (dropped < 255) dropped++;
}

static void (*const STEPS[3])(void) = {ORDER};

void stepFalling(void) {
  if (timer) timer--;
  for (uint8_t i = 0; i < 3 && phase == FALLING; i++) STEPS[i]();
  publishGravity();
}
