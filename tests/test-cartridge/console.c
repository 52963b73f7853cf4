// The hardware: the bank controller, the speed, the joypad and the passing of frames.

#include "cartridge.h"

#define PORT(address) AT(address, volatile uint8_t)
#define RAM_ENABLE PORT(0x0000)
#define ROM_BANK PORT(0x2000)
#define RAM_BANK PORT(0x4000)
#define BANK_MODE PORT(0x6000)
#define JOYPAD PORT(0xFF00)
#define INTERRUPT_FLAGS PORT(0xFF0F)
#define LCD_CONTROL PORT(0xFF40)
#define SPEED_SWITCH PORT(0xFF4D)
#define INTERRUPT_ENABLE PORT(0xFFFF)

enum { SELECT_BUTTONS = 0x10, SELECT_PAD = 0x20, SELECT_NONE = 0x30 };

uint8_t held, pressed;
static volatile uint8_t polled, frames;
static uint16_t randomState;

static uint8_t readKeys(uint8_t selection) {
  JOYPAD = selection;
  (void)JOYPAD; // The lines need time to settle.
  return (JOYPAD & 0x0F) ^ 0x0F;
}

static void poll(void) {
  polled = readKeys(SELECT_PAD);
  polled |= readKeys(SELECT_BUTTONS) << 4;
  JOYPAD = SELECT_NONE;
}

void onVBlank(void) {
#if POLL_IN_VBLANK
  poll();
#endif
  frames++;
}

void startConsole(void) {
  RAM_ENABLE = 0x0A;
  // STOP changes the speed cleanly only with no interrupt enabled and no key selected.
  INTERRUPT_ENABLE = 0;
  JOYPAD = SELECT_NONE;
  SPEED_SWITCH = 1;
  __asm__("stop\n nop");
  LCD_CONTROL = 0x80;
  INTERRUPT_FLAGS = 0;
  INTERRUPT_ENABLE = 1; // VBlank
  __asm__("ei");
}

/** Gives 0 to 7. Every frame rolls too, so the pieces depend on how many have passed. */
uint8_t roll(void) {
  randomState = randomState * 0x4E6D + 12345;
  return randomState >> 13;
}

void nextFrame(void) {
  uint8_t last = frames;
  while (frames == last) __asm__("halt\n nop");
#if !POLL_IN_VBLANK
  poll();
#endif
  pressed = polled & ~held;
  held = polled;
  roll();

  // With 8 KiB of RAM and all the code in bank 0, none of these changes what the program sees.
  BANK_MODE = 0;
  RAM_BANK = 1;
  if (frames % 8 == 0) ROM_BANK = frames / 8;
}
