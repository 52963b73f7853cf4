#ifndef FALLING_H
#define FALLING_H

// Call once the set-up's timing is in place.
void falling_take_timing(void);

void falling_step(void);

#endif
