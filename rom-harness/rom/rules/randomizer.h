#ifndef RANDOMIZER_H
#define RANDOMIZER_H

// From the set-up's pieces while they last, and then from the randomizer.
void deal_preview(void);

#endif
