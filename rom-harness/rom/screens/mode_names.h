#ifndef MODE_NAMES_H
#define MODE_NAMES_H

#include "codes.h"

// Each is eight characters wide.
extern const char *const mode_names[MODE_COUNT];

#endif
