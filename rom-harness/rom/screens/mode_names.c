#include "screens/mode_names.h"

const char *const mode_names[MODE_COUNT] = {"MARATHON", "ULTRA   ", "40 LINES"};
