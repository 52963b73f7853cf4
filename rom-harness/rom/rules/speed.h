// What the level decides (docs/dx-rules.md, "Timing").
#ifndef SPEED_H
#define SPEED_H

// Works out `speed_level`, `gravity` and both waits. Call it whenever `level` changes.
void speed_follow_level(void);

#endif
