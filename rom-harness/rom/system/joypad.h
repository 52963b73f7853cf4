#ifndef JOYPAD_H
#define JOYPAD_H

#include <stdint.h>

// The BUTTON_ bits that are held now.
uint8_t joypad_read(void);

#endif
