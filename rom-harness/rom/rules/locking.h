// From a piece's lock to the entry delay of the next.
#ifndef LOCKING_H
#define LOCKING_H

void lock(void);

// The end of the line-clear delay.
void clearing_finish(void);

#endif
